//! Gathers the statements of a graph, and makes a set of them.

use std::collections::HashMap;

use oxrdf::{NamedNode, Term};

use super::lists::{self, Statement};
use super::names::Names;
use crate::key::Key;
use crate::read::limits::Limits;
use crate::read::settings::Settings;
use crate::read::{ReadError, ReadErrorKind};
use crate::resource::{Graph, NodeId, Object, iri};
use crate::spelling::nfc;
use crate::{Fact, ToTriple, TripleSet, Value};

pub(super) struct Statements {
    all: Vec<(Term, NamedNode, Term)>,
    tally: Tally,
}

impl Statements {
    pub(super) fn new(limits: Limits) -> Self {
        Self { all: Vec::new(), tally: Tally::new(limits) }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub(super) fn push(&mut self, statement: oxrdf::Triple) -> Result<(), ReadError> {
        let oxrdf::Triple { subject, predicate, object } = statement;
        let subject = Term::from(subject);
        self.tally.add((&subject, &predicate, &object))?;
        self.all.push((subject, predicate, object));
        Ok(())
    }

    /// `None` if the graph is empty.
    pub(super) fn into_set(self, settings: &Settings) -> Result<Option<TripleSet>, ReadError> {
        let (statements, mut tally) = (lists::flatten(&self.all), Tally::new(settings.limits));
        statements.iter().try_for_each(|&statement| tally.add(statement))?;
        let set = (!statements.is_empty()).then(|| to_set(&statements, settings));
        set.transpose().map_err(ReadError::of_whole_input)
    }
}

/// Measures statements as written out in full. A long prefix or subject that is used many times
/// makes a small file into a vast graph.
struct Tally {
    limits: Limits,
    statements: usize,
    bytes: usize,
}

impl Tally {
    fn new(limits: Limits) -> Self {
        Self { limits, statements: 0, bytes: 0 }
    }

    fn add(&mut self, (subject, predicate, object): Statement<'_>) -> Result<(), ReadError> {
        let bytes = |term: &Term| match term {
            Term::NamedNode(node) => node.as_str().len(),
            Term::BlankNode(node) => node.as_str().len(),
            Term::Literal(literal) => literal.value().len() + literal.datatype().as_str().len(),
            #[allow(unreachable_patterns, reason = "another crate can switch on RDF 1.2's terms")]
            other => other.to_string().len(),
        };
        self.statements += 1;
        self.bytes =
            self.bytes.saturating_add(bytes(subject) + predicate.as_str().len() + bytes(object));
        (self.limits.check_triples(self.statements))
            .and_then(|()| self.limits.check_document_bytes(self.bytes))
            .map_err(ReadError::of_whole_input)
    }
}

fn to_set(statements: &[Statement<'_>], settings: &Settings) -> Result<TripleSet, ReadErrorKind> {
    let names = Names::new(statements.iter().flat_map(|&(subject, _, object)| [subject, object]));
    let (mut facts, mut places) = (Vec::new(), HashMap::new());
    let mut graph = Graph::new(settings.limits.capacity());
    for &(subject, predicate, object) in statements {
        let key = Key::new(iri::local_name(predicate.as_str()));
        let (value, language) = match object {
            Term::Literal(literal) => (
                iri::literal(literal.value(), Some(literal.datatype().as_str())),
                literal.language(),
            ),
            resource => (Value::from(names.of(resource)), None),
        };
        let fact = Fact::new(names.of(subject), &key.name, value.clone());
        // A graph is a set, and one value in two languages may be spelled the same.
        let place = *places.entry(fact.to_triple()).or_insert(facts.len());
        if place < facts.len() {
            graph.statements[place].languages.extend(language.map(String::from));
            continue;
        }
        facts.push(fact);
        let subject = node(&mut graph, subject);
        let object = if object.is_literal() {
            Object::Value(value)
        } else {
            Object::Node(node(&mut graph, object))
        };
        graph.add(subject, key, object)?;
        graph.statements[place].languages.extend(language.map(String::from));
        let predicate = graph.resource(&nfc(predicate.as_str()));
        graph.set_predicate(place, predicate);
    }
    settings.restate(TripleSet::new(facts), graph)
}

fn node(graph: &mut Graph, term: &Term) -> NodeId {
    match term {
        Term::NamedNode(node) => graph.resource(&nfc(node.as_str())),
        Term::BlankNode(node) => graph.resource(&node.to_string()),
        other => graph.resource(&format!("_:{other}")),
    }
}
