//! N-Triples and Turtle.

mod lists;
mod names;

use std::collections::HashSet;

use oxrdf::Term;
use oxttl::{NTriplesParser, TurtleParser, TurtleSyntaxError};

use self::names::{Names, local_name};
use super::{Format, ReadError, ReadErrorKind};
use crate::{Triple, TripleSet};

/// Lets Turtle use relative IRIs, such as `<#mill>`, with no `@base`.
const BASE_IRI: &str = "relative://base/document";

pub(super) fn read_n_triples(document: &str) -> Vec<Result<TripleSet, ReadError>> {
    read(NTriplesParser::new().for_slice(document), Format::NTriples)
}

pub(super) fn read_turtle(document: &str) -> Vec<Result<TripleSet, ReadError>> {
    let parser = TurtleParser::new().with_base_iri(BASE_IRI).unwrap_or_default();
    read(parser.for_slice(document), Format::Turtle)
}

/// One set, or none if the graph is empty.
fn read(
    statements: impl Iterator<Item = Result<oxrdf::Triple, TurtleSyntaxError>>,
    format: Format,
) -> Vec<Result<TripleSet, ReadError>> {
    match statements.collect::<Result<Vec<_>, _>>() {
        Ok(statements) if statements.is_empty() => Vec::new(),
        Ok(statements) => vec![Ok(to_set(statements))],
        Err(error) => {
            let line = error.location().start.line as usize + 1;
            vec![Err(ReadError::new(line, ReadErrorKind::syntax(format, error.message())))]
        }
    }
}

fn to_set(statements: Vec<oxrdf::Triple>) -> TripleSet {
    let statements: Vec<_> =
        statements.into_iter().map(|s| (Term::from(s.subject), s.predicate, s.object)).collect();
    let statements = lists::flatten(&statements);
    let names = Names::new(statements.iter().flat_map(|(subject, _, object)| [subject, object]));
    let triples = statements.iter().map(|(subject, predicate, object)| {
        Triple::new(names.of(subject), local_name(predicate.as_str()), names.of(object))
    });
    // A graph is a set, and one value in two languages may be spelled the same.
    let mut seen = HashSet::new();
    TripleSet::new(triples.filter(|triple| seen.insert(triple.clone())))
}
