//! The readers, a module a format.

mod any_format;
mod files;
mod json;
mod json_lines;
mod limits;
#[cfg(feature = "markdown")]
mod markdown;
#[cfg(feature = "rdf")]
mod rdf;
#[cfg(feature = "csv")]
mod record_table;
mod skipping;
#[cfg(feature = "csv")]
mod table;
mod text;
#[cfg(feature = "xml")]
mod webnlg;

use itertools::Itertools;
use sentplan_triples::{Datatype, Format, ReadError, TripleReader, TripleSet};

fn sets(input: impl AsRef<[u8]>, format: Format) -> Vec<TripleSet> {
    TripleReader::new(input.as_ref(), format).collect::<Result<_, _>>().unwrap()
}

fn facts(input: &str, format: Format) -> Vec<String> {
    sets(input, format).iter().flat_map(TripleSet::triples).map(ToString::to_string).collect()
}

/// The facts that a text would say, each once and with any unit.
fn said(set: &TripleSet) -> Vec<String> {
    let restated = set.restated();
    assert_eq!(restated.triples().len(), set.triples().len());
    let facts =
        restated.triples().iter().enumerate().map(|(fact, triple)| match restated.datatype(fact) {
            Some(Datatype::Quantity(unit)) => format!("{triple} [{unit}]"),
            _ => triple.to_string(),
        });
    facts.unique().collect()
}

/// Those of each set, on a line.
fn lines(input: &str, format: Format) -> Vec<String> {
    sets(input, format).iter().map(|set| said(set).join("; ")).collect()
}

fn error(input: impl AsRef<[u8]>, format: Format) -> ReadError {
    TripleReader::new(input.as_ref(), format).find_map(Result::err).unwrap()
}

#[track_caller]
fn assert_refused(input: &str, format: Format, line: usize, cause: &str) {
    let error = error(input, format);
    assert!(error.line() == Some(line) && error.to_string().contains(cause), "{error}");
}
