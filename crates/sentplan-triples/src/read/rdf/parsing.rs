//! Parses Turtle whole, and N-Triples a line at a time.

use std::iter;

use oxttl::{NTriplesParser, TurtleParser};

use super::statements::Statements;
use crate::read::lines::{Line, LineCounter, Lines};
use crate::read::settings::{Sets, Settings};
use crate::read::{Format, ReadError, ReadErrorKind, nesting};

/// Lets Turtle use relative IRIs, such as `<#mill>`, with no `@base`.
const BASE_IRI: &str = "relative://base/document";

/// So many faulty lines with no good one show a file in some other format.
const MAX_LEADING_FAULTS: usize = 20;

pub(in crate::read) fn read_turtle(
    document: &str,
    settings: Settings,
) -> Result<Sets<'static>, ReadError> {
    for (offset, depth) in nesting::turtle_depths(document) {
        let at_line = |kind| ReadError::new(LineCounter::new(document).line_at(offset), kind);
        settings.limits.check_depth(depth).map_err(at_line)?;
    }
    let parser = TurtleParser::new().with_base_iri(BASE_IRI).unwrap_or_default();
    let mut statements = Statements::new(settings.limits);
    for statement in parser.for_slice(document) {
        statements.push(statement.map_err(|error| {
            let line = error.location().start.line as usize + 1;
            ReadError::new(line, ReadErrorKind::syntax(Format::Turtle, error.message()))
        })?)?;
    }
    Ok(Box::new(statements.into_set(&settings)?.into_iter().map(Ok)))
}

/// An error for each faulty line, and then the set of all the others.
pub(in crate::read) fn read_n_triples(mut lines: Lines<'_>, settings: Settings) -> Sets<'_> {
    let (mut unfinished, mut faults, mut bytes) = (Some(Statements::new(settings.limits)), 0, 0);
    let mut read_on = move || {
        let Some(mut statements) = unfinished.take() else { return Ok(None) };
        for line in lines.by_ref() {
            if let Ok(Line { number, text }) = &line {
                let size = settings.limits.check_document_bytes(bytes + text.len());
                size.map_err(|kind| ReadError::new(*number, kind).ending_file())?;
                bytes += text.len() + 1;
            }
            match line.and_then(|line| parse_line(&line, &settings)) {
                Ok(parsed) => {
                    parsed.into_iter().try_for_each(|statement| statements.push(statement))?
                }
                Err(error) => {
                    faults += 1;
                    if error.ends_file() || faults == MAX_LEADING_FAULTS && statements.is_empty() {
                        return Err(error.ending_file());
                    }
                    unfinished = Some(statements);
                    return Err(error.sparing_set());
                }
            }
        }
        statements.into_set(&settings)
    };
    Box::new(iter::from_fn(move || read_on().transpose()))
}

fn parse_line(
    Line { number, text }: &Line,
    settings: &Settings,
) -> Result<Vec<oxrdf::Triple>, ReadError> {
    let mut depths = nesting::turtle_depths(text);
    let statements =
        depths.try_for_each(|(_, depth)| settings.limits.check_depth(depth)).and_then(|()| {
            let statements: Result<_, _> = NTriplesParser::new().for_slice(text).collect();
            statements.map_err(|error| ReadErrorKind::syntax(Format::NTriples, error.message()))
        });
    statements.map_err(|kind| ReadError::new(*number, kind))
}
