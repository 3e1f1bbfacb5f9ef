//! `subject | predicate | object` on each line, with a blank line between sets. A set may also be
//! a Markdown table.

use std::iter::{self, Peekable};

use super::fields::{self, FIELD_NAMES};
use super::lines::{Line, Lines};
use super::settings::{Sets, Settings};
use super::{Format, ReadError, ReadErrorKind};
use crate::{Triple, TripleSet};

pub(super) struct TextSets<'a> {
    lines: Peekable<Lines<'a>>,
    settings: Settings,
    /// What is left of the last block of lines. A table of records has many sets.
    sets: Sets<'static>,
    /// The rest of a faulty set must not pass for a set of its own.
    is_in_faulty_set: bool,
}

impl<'a> TextSets<'a> {
    pub(super) fn new(lines: Lines<'a>, settings: Settings) -> Self {
        Self {
            lines: lines.peekable(),
            settings,
            sets: Box::new(iter::empty()),
            is_in_faulty_set: false,
        }
    }

    /// The sets of the lines up to a blank one.
    fn read_block(&mut self) -> Result<Option<Sets<'static>>, ReadError> {
        let mut triples = Vec::new();
        while let Some(line) = self.lines.next() {
            let line = match line {
                Err(error) if self.is_in_faulty_set && !error.ends_file() => continue,
                line => line?,
            };
            if is_blank(&line.text) {
                self.is_in_faulty_set = false;
                if !triples.is_empty() {
                    break;
                }
            } else if !self.is_in_faulty_set && !is_comment(&line.text) {
                let is_ruled =
                    |next: &Result<Line, _>| next.as_ref().is_ok_and(|line| is_rule(&line.text));
                if triples.is_empty() && self.lines.peek().is_some_and(is_ruled) {
                    return self.read_table(line).map(Some);
                }
                let fault = |kind| ReadError::new(line.number, kind);
                let triple = parse(&line.text).map_err(fault)?;
                if !(triples.is_empty() && is_header(&triple)) {
                    self.settings.limits.check_triples(triples.len() + 1).map_err(fault)?;
                    triples.push(triple);
                }
            }
        }
        let has_triples = !triples.is_empty();
        Ok(has_triples.then(|| Box::new(iter::once(Ok(TripleSet::of(triples)))) as Sets<'_>))
    }

    #[cfg(feature = "markdown")]
    fn read_table(&mut self, header: Line) -> Result<Sets<'static>, ReadError> {
        let mut table = header.text.trim().to_owned();
        let is_row =
            |line: &Result<Line, _>| !line.as_ref().is_ok_and(|line| line.text.trim().is_empty());
        while let Some(line) = self.lines.next_if(is_row) {
            let Line { number, text } = line?;
            table.extend(["\n", text.trim()]);
            let size = self.settings.limits.check_document_bytes(table.len());
            size.map_err(|kind| ReadError::new(number, kind))?;
        }
        let mut sets =
            super::table::read_markdown(&table, header.number, self.settings.clone()).peekable();
        if sets.peek().is_none() {
            let message = "a table needs rows, and a rule with as many cells as its header";
            return Err(ReadError::new(
                header.number,
                ReadErrorKind::syntax(Format::Markdown, message),
            ));
        }
        Ok(Box::new(sets))
    }

    #[cfg(not(feature = "markdown"))]
    fn read_table(&mut self, header: Line) -> Result<Sets<'static>, ReadError> {
        Err(ReadError::new(header.number, ReadErrorKind::DisabledFormat { feature: "markdown" }))
    }
}

impl Iterator for TextSets<'_> {
    type Item = Result<TripleSet, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.sets.next().or_else(|| {
            let block = self.read_block();
            self.is_in_faulty_set = block.is_err();
            self.sets = block.transpose()?.unwrap_or_else(|error| Box::new(iter::once(Err(error))));
            self.sets.next()
        })
    }
}

/// The line under the header of a Markdown table.
fn is_rule(line: &str) -> bool {
    line.contains("--")
        && line.contains('|')
        && line.chars().all(|letter| " \t|:-".contains(letter))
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
