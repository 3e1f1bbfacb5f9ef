//! `subject | predicate | object` on each line, with a blank line between sets.

use super::fields::{self, FIELD_NAMES};
use super::limits::Limits;
use super::lines::{Line, Lines};
use super::{Format, ReadError, ReadErrorKind};
use crate::{Triple, TripleSet};

pub(super) struct TextSets<'a> {
    lines: Lines<'a>,
    limits: Limits,
    /// The rest of a faulty set must not pass for a set of its own.
    is_in_faulty_set: bool,
}

impl<'a> TextSets<'a> {
    pub(super) fn new(lines: Lines<'a>, limits: Limits) -> Self {
        Self { lines, limits, is_in_faulty_set: false }
    }

    fn read_set(&mut self) -> Result<Option<TripleSet>, ReadError> {
        let mut triples = Vec::new();
        for line in &mut self.lines {
            let Line { number, text } = match line {
                Err(error) if self.is_in_faulty_set && !error.ends_file() => continue,
                line => line?,
            };
            if is_blank(&text) {
                self.is_in_faulty_set = false;
                if !triples.is_empty() {
                    break;
                }
            } else if !self.is_in_faulty_set && !is_comment(&text) {
                let fault = |kind| ReadError::new(number, kind);
                let triple = parse(&text).map_err(fault)?;
                if !(triples.is_empty() && is_header(&triple)) {
                    self.limits.check_triples(triples.len() + 1).map_err(fault)?;
                    triples.push(triple);
                }
            }
        }
        Ok((!triples.is_empty()).then(|| TripleSet::of(triples)))
    }
}

impl Iterator for TextSets<'_> {
    type Item = Result<TripleSet, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let set = self.read_set();
        self.is_in_faulty_set = set.is_err();
        set.transpose()
    }
}

/// A spreadsheet saves a blank row as its separators.
fn is_blank(line: &str) -> bool {
    line.chars().all(|letter| letter.is_whitespace() || letter == '|')
}

/// A subject may start with `#` too, so a comment has no bar.
fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with('#') && !line.contains('|')
}

fn is_header(triple: &Triple) -> bool {
    let fields = [triple.subject(), triple.predicate(), triple.object()];
    fields.iter().zip(FIELD_NAMES).all(|(field, name)| field.eq_ignore_ascii_case(name))
}

fn parse(line: &str) -> Result<Triple, ReadErrorKind> {
    if !line.contains('|') {
        let advice = "the line has no `|`; start a title with `#`, and give a table with other \
                      separators the extension .csv";
        return Err(ReadErrorKind::syntax(Format::Text, advice));
    }
    fields::triple(split(line.trim_end_matches(|c: char| c.is_whitespace() || c == '|')))
}

/// Splits at each bar, but for those inside the quotes that open a field.
fn split(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let line = rest?.trim_start();
        let quoted = line.strip_prefix('"').and_then(|rest| rest.find('"')).map_or(0, |at| at + 1);
        let bar = line[quoted..].find('|').map(|at| quoted + at);
        rest = bar.map(|bar| &line[bar + 1..]);
        Some(&line[..bar.unwrap_or(line.len())])
    })
}
