//! N-Triples and Turtle.
//!
//! A file is one set. [`names`] makes each term a plain name, so that `ex:Mill ex:grinds "rye"@en`
//! is `Mill | grinds | rye`, and [`lists`] gives each member of a list a statement of its own.

mod lists;
mod names;

use itertools::Itertools;
use oxrdf::Term;
use oxrdf::vocab::xsd;
use oxttl::{NTriplesParser, TurtleParser, TurtleSyntaxError};

use self::lists::Statement;
use self::names::{Names, local_name};
use super::document::Document;
use super::limits::Limits;
use super::{Format, ReadError, ReadErrorKind, nesting};
use crate::{Datatype, Triple, TripleSet};

/// Lets Turtle use relative IRIs, such as `<#mill>`, with no `@base`.
const BASE_IRI: &str = "relative://base/document";

/// Where DBpedia keeps its units and currencies.
const UNITS: &str = "http://dbpedia.org/datatype/";

pub(super) fn read_n_triples(document: &str, limits: Limits) -> Document {
    check_nesting(document, limits)?;
    read(NTriplesParser::new().for_slice(document), Format::NTriples, limits)
}

pub(super) fn read_turtle(document: &str, limits: Limits) -> Document {
    check_nesting(document, limits)?;
    let parser = TurtleParser::new().with_base_iri(BASE_IRI).unwrap_or_default();
    read(parser.for_slice(document), Format::Turtle, limits)
}

fn check_nesting(document: &str, limits: Limits) -> Result<(), ReadError> {
    nesting::turtle_depths(document).try_for_each(|(offset, depth)| {
        limits.check_depth(depth).map_err(|kind| {
            let line_ends = document.bytes().take(offset).filter(|&byte| byte == b'\n');
            ReadError::new(line_ends.count() + 1, kind)
        })
    })
}

/// One set, or none if the graph is empty.
fn read(
    parsed: impl Iterator<Item = Result<oxrdf::Triple, TurtleSyntaxError>>,
    format: Format,
    limits: Limits,
) -> Document {
    let (mut statements, mut tally) = (Vec::new(), Tally::new(limits));
    for statement in parsed {
        let oxrdf::Triple { subject, predicate, object } = statement.map_err(|error| {
            let line = error.location().start.line as usize + 1;
            ReadError::new(line, ReadErrorKind::syntax(format, error.message()))
        })?;
        let subject = Term::from(subject);
        tally.add((&subject, &predicate, &object))?;
        statements.push((subject, predicate, object));
    }
    let (statements, mut tally) = (lists::flatten(&statements), Tally::new(limits));
    statements.iter().try_for_each(|&statement| tally.add(statement))?;
    Ok(Vec::from_iter((!statements.is_empty()).then(|| Ok(to_set(&statements)))))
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

fn to_set(statements: &[Statement<'_>]) -> TripleSet {
    let names = Names::new(statements.iter().flat_map(|&(subject, _, object)| [subject, object]));
    let facts = statements.iter().map(|(subject, predicate, object)| {
        (
            Triple::new(names.of(subject), local_name(predicate.as_str()), names.of(object)),
            datatype(object),
        )
    });
    // A graph is a set, and one value in two languages may be spelled the same.
    let (triples, datatypes): (Vec<_>, Vec<_>) =
        facts.unique_by(|(triple, _)| triple.clone()).unzip();
    let typed =
        datatypes.into_iter().enumerate().filter_map(|(fact, datatype)| Some((fact, datatype?)));
    typed.fold(TripleSet::of(triples), |set, (fact, datatype)| set.with_datatype(fact, datatype))
}

/// The type of a literal, where its spelling would not show it.
fn datatype(object: &Term) -> Option<Datatype> {
    let Term::Literal(literal) = object else { return None };
    match literal.datatype() {
        xsd::BOOLEAN => Some(Datatype::Boolean),
        xsd::ANY_URI => Some(Datatype::Identifier),
        other if other.as_str().starts_with(UNITS) => {
            Some(Datatype::Quantity(local_name(other.as_str())))
        }
        _ => None,
    }
}
