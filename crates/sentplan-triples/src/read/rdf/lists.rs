//! Turns RDF lists into one statement for each member.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use itertools::Itertools;
use oxrdf::vocab::rdf;
use oxrdf::{Literal, NamedNode, Term};

pub(super) type Statement<'a> = (&'a Term, &'a NamedNode, &'a Term);

/// What stands for the members of an empty list.
static NO_MEMBERS: LazyLock<Term> = LazyLock::new(|| Literal::new_simple_literal("nothing").into());

/// The statements, with each list that is an object replaced by its members, in order.
pub(super) fn flatten(statements: &[(Term, NamedNode, Term)]) -> Vec<Statement<'_>> {
    let cells = cells(statements);
    let mut spent = HashSet::new();
    let mut flat = Vec::new();
    for (subject, predicate, object) in statements {
        let is_link = *predicate == rdf::FIRST || *predicate == rdf::REST;
        let list = if is_link { None } else { List::at(object, &cells) };
        let objects = list.map_or_else(
            || vec![object],
            |list| {
                spent.extend(list.cells);
                list.members
            },
        );
        flat.extend(objects.into_iter().map(|object| (subject, predicate, object)));
    }
    flat.retain(|(subject, ..)| !spent.contains(subject));
    flat
}

/// A blank node that has an `rdf:first`, an `rdf:rest` and nothing else.
struct Cell<'a> {
    first: &'a Term,
    rest: &'a Term,
}

/// The cells that are an object exactly once, so that no walk into a list meets one twice.
fn cells(statements: &[(Term, NamedNode, Term)]) -> HashMap<&Term, Cell<'_>> {
    let properties = statements
        .iter()
        .filter(|(subject, ..)| subject.is_blank_node())
        .map(|(subject, predicate, object)| (subject, (predicate, object)))
        .into_group_map();
    let objects = statements.iter().map(|(.., object)| object);
    let mentions = objects.filter(|object| object.is_blank_node()).counts();
    let cells = properties.into_iter().filter_map(|(node, properties)| {
        let value = |name| properties.iter().find(|(p, _)| p.as_ref() == name).map(|&(_, o)| o);
        let cell = Cell { first: value(rdf::FIRST)?, rest: value(rdf::REST)? };
        (properties.len() == 2 && mentions.get(node) == Some(&1)).then_some((node, cell))
    });
    cells.collect()
}

struct List<'a> {
    cells: Vec<&'a Term>,
    /// Those of nested lists included. Never empty.
    members: Vec<&'a Term>,
}

impl<'a> List<'a> {
    /// The list that starts at `head`, if it is one and is well formed.
    fn at(head: &'a Term, cells: &HashMap<&Term, Cell<'a>>) -> Option<Self> {
        let is_list = |term: &Term| {
            cells.contains_key(term) || matches!(term, Term::NamedNode(node) if *node == rdf::NIL)
        };
        if !is_list(head) {
            return None;
        }
        let mut list = Self { cells: Vec::new(), members: Vec::new() };
        let mut pending = vec![head];
        while let Some(term) = pending.pop() {
            match cells.get(term) {
                Some(cell) if is_list(cell.rest) => {
                    list.cells.push(term);
                    pending.extend([cell.rest, cell.first]);
                }
                Some(_) => return None,
                None if is_list(term) => {}
                None => list.members.push(term),
            }
        }
        if list.members.is_empty() {
            list.members.push(&NO_MEMBERS);
        }
        Some(list)
    }
}
