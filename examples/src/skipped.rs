//! Stops at a faulty document, or skips it.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::Path;

use sentplan::{Error, TripleReader, TripleSet, fragments, triples};

/// Stops at a faulty document, or else reports and skips it. Prints the count when dropped.
#[derive(Debug)]
pub struct Skipped {
    is_allowed: bool,
    /// Some programs read a file more than once, and meet its faults again.
    reported: HashSet<String>,
}

impl Skipped {
    /// Starts a count. Unless skipping `is_allowed`, every fault is an error.
    pub fn new(is_allowed: bool) -> Self {
        Self { is_allowed, reported: HashSet::new() }
    }

    /// Reports the error of one document.
    ///
    /// # Errors
    /// That error, if skipping was not asked for or the rest of the file is unreadable.
    pub fn report(&mut self, error: Error) -> Result<(), Error> {
        if self.skips(&error, &error.to_string()) { Ok(()) } else { Err(error) }
    }

    /// The sets of a reader, with an error only in a set's place. A faulty line that spares its set
    /// is reported here, if skipping was asked for.
    pub fn sets<'a>(
        &self,
        reader: TripleReader<'a>,
    ) -> impl Iterator<Item = Result<TripleSet, Error>> + use<'a> {
        let is_allowed = self.is_allowed;
        reader.filter_map(move |set| match set {
            Err(error) if is_allowed && error.spares_set() => {
                note(format_args!("skipped: {error} (only this line is lost)"));
                None
            }
            set => Some(set.map_err(Error::from)),
        })
    }

    /// What was made of the document with this number, or `None` if it is skipped.
    ///
    /// # Errors
    /// As for [`report`](Self::report).
    pub fn unless_bad<T>(
        &mut self,
        result: Result<T, impl Into<Error>>,
        file: &Path,
        number: usize,
    ) -> anyhow::Result<Option<T>> {
        result.map(Some).or_else(|error| {
            let error = error.into();
            let message = match error {
                Error::ReadFragments(_) | Error::ReadTriples(_) | Error::Split(_) => {
                    error.to_string()
                }
                _ => format!("{}: document {number}: {error}", file.display()),
            };
            if self.skips(&error, &message) { Ok(None) } else { Err(anyhow::Error::msg(message)) }
        })
    }

    fn skips(&mut self, error: &Error, message: &str) -> bool {
        let skips = self.is_allowed && !is_unreadable(error);
        if skips && self.reported.insert(message.into()) {
            let ends_file = matches!(error, Error::ReadTriples(error) if error.ends_file());
            let extent = if ends_file { " (nothing more is read from this file)" } else { "" };
            note(format_args!("skipped: {message}{extent}"));
        }
        skips
    }
}

impl Drop for Skipped {
    fn drop(&mut self) {
        if !self.reported.is_empty() {
            note(format_args!("documents skipped: {}", self.reported.len()));
        }
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic on a closed pipe.
pub fn note(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

fn is_unreadable(error: &Error) -> bool {
    match error {
        Error::ReadFragments(error) => matches!(error.kind(), fragments::ReadErrorKind::Io(_)),
        Error::ReadTriples(error) => matches!(error.kind(), triples::ReadErrorKind::Io(_)),
        _ => false,
    }
}
