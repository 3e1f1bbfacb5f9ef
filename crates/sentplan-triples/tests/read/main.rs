//! The readers, a module a format.

mod any_format;
mod files;
mod json_lines;
mod limits;
#[cfg(feature = "rdf")]
mod rdf;
mod skipping;
#[cfg(feature = "csv")]
mod table;
mod text;
#[cfg(feature = "xml")]
mod webnlg;

use sentplan_triples::{Format, ReadError, TripleReader, TripleSet};

fn sets(input: impl AsRef<[u8]>, format: Format) -> Vec<TripleSet> {
    TripleReader::new(input.as_ref(), format).collect::<Result<_, _>>().unwrap()
}

fn facts(input: &str, format: Format) -> Vec<String> {
    sets(input, format).iter().flat_map(TripleSet::triples).map(ToString::to_string).collect()
}

fn error(input: impl AsRef<[u8]>, format: Format) -> ReadError {
    TripleReader::new(input.as_ref(), format).find_map(Result::err).unwrap()
}

#[track_caller]
fn assert_refused(input: &str, format: Format, line: usize, cause: &str) {
    let error = error(input, format);
    assert!(error.line() == Some(line) && error.to_string().contains(cause), "{error}");
}
