//! `subject | predicate | object` on each line, with a blank line between sets.

use std::iter;

use super::lines::{Line, Lines};
use super::{ReadError, fields};
use crate::TripleSet;

pub(super) fn read(mut lines: Lines<'_>) -> impl Iterator<Item = Result<TripleSet, ReadError>> {
    iter::from_fn(move || next_set(&mut lines))
}

fn next_set(lines: &mut Lines<'_>) -> Option<Result<TripleSet, ReadError>> {
    let is_blank = |line: &Result<Line, _>| line.as_ref().is_ok_and(|l| l.text.trim().is_empty());
    let mut block = lines
        .filter(|line| !line.as_ref().is_ok_and(|line| is_comment(&line.text)))
        .skip_while(is_blank)
        .take_while(|line| !is_blank(line))
        .fuse()
        .peekable();
    block.peek()?;
    let triples = block.by_ref().map(|line| {
        let Line { number, text } = line?;
        fields::triple(&split(&text)).map_err(|kind| ReadError::new(number, kind))
    });
    let set = triples.collect::<Result<Vec<_>, _>>().map(TripleSet::new);
    // The rest of a faulty set must not pass for a set of its own.
    let unreadable = block.find_map(Result::err);
    Some(unreadable.map_or(set, Err))
}

/// A subject may start with `#` too, so a comment has no bar.
fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with('#') && !line.contains('|')
}

/// Splits at each bar, but for those inside the quotes that open a field.
fn split(mut line: &str) -> Vec<&str> {
    let mut fields = Vec::new();
    loop {
        line = line.trim_start();
        let quoted = line.strip_prefix('"').and_then(|rest| rest.find('"')).map_or(0, |at| at + 1);
        let Some(bar) = line[quoted..].find('|').map(|at| quoted + at) else {
            fields.push(line);
            return fields;
        };
        fields.push(&line[..bar]);
        line = &line[bar + 1..];
    }
}
