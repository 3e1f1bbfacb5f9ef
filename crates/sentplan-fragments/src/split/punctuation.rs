//! Mends the punctuation around a cut.

use std::ops::RangeInclusive;

use crate::Upos;
use crate::syntax::{Draft, Edit, Node, Relation};

const SEPARATORS: &str = ", ; : - -- – — /";
const OPENERS: &str = "( [ { -lrb- -lsb- “ ‘ ``";
const CLOSERS: &str = ") ] } -rrb- -rsb- ” ' ''";

pub(super) fn is_separator(node: &Node<'_>) -> bool {
    node.is_punctuation() && node.is(SEPARATORS)
}

pub(super) fn is_opening_bracket(node: &Node<'_>) -> bool {
    node.is("( [ -lrb- -lsb-")
}

fn is_terminator(node: &Node<'_>) -> bool {
    node.is_punctuation() && node.form.chars().all(|c| ".!?…。".contains(c))
}

/// For each bracket or quotation mark, the index of its counterpart.
pub(super) fn counterparts(draft: &Draft<'_>) -> Vec<Option<usize>> {
    let mut counterparts = vec![None; draft.len()];
    let mut open: Vec<usize> = Vec::new();
    for (index, node) in draft.nodes().iter().enumerate().filter(|(_, n)| is_paired_mark(n)) {
        let opener = open.iter().rposition(|&opener| closes(&draft[opener], node));
        if let Some(depth) = opener {
            (counterparts[index], counterparts[open[depth]]) = (Some(open[depth]), Some(index));
            open.truncate(depth);
        } else if node.is(OPENERS) || node.is("\" '") && node.xpos != "''" {
            open.push(index);
        }
    }
    counterparts
}

fn is_paired_mark(node: &Node<'_>) -> bool {
    node.is_punctuation() && (node.is(OPENERS) || node.is(CLOSERS) || node.is("\""))
}

fn closes(opener: &Node<'_>, closer: &Node<'_>) -> bool {
    let pairs = [
        ("( -lrb-", ") -rrb-"),
        ("[ -lsb-", "] -rsb-"),
        ("{", "}"),
        ("“ `` \"", "” '' \""),
        ("‘ '", "'"),
    ];
    pairs.iter().any(|(open, close)| opener.is(open) && closer.is(close))
}

/// The words of the phrase at `node`, with the quotation marks and brackets that belong to them.
/// Brackets around the whole phrase only set it off, and do not.
pub(super) fn extent(draft: &Draft<'_>, node: usize) -> RangeInclusive<usize> {
    let counterparts = counterparts(draft);
    let (mut first, mut last) = draft.span(node).into_inner();
    let only_marks =
        |range: std::ops::Range<usize>| range.into_iter().all(|i| draft[i].is_punctuation());
    for mark in draft.span(node).filter_map(|index| counterparts[index]) {
        if mark < first && only_marks(mark..first) {
            first = mark;
        } else if mark > last && only_marks(last + 1..mark) {
            last = mark;
        }
    }
    if let Some(before) = first.checked_sub(1)
        && let Some(after) = counterparts[before].filter(|&after| after > last)
        && !is_opening_bracket(&draft[before])
        && only_marks(last + 1..after)
    {
        return before..=after;
    }
    first..=last
}

/// The marks that set off the modifier of `noun` that covers `extent`, and go when it goes.
pub(super) fn delimiters(
    draft: &Draft<'_>,
    noun: usize,
    extent: &RangeInclusive<usize>,
) -> Vec<usize> {
    // Brackets need no care here, as `tidy` drops those that are left empty.
    let opening = extent.start().checked_sub(1).filter(|&before| is_separator(&draft[before]));
    let after = extent.end() + 1;
    let next_word = (after..draft.len()).find(|&i| !draft[i].is_punctuation());
    let mark = opening.map_or(",", |opening| &draft[opening].form);
    let closing = next_word.and_then(|next| {
        let closing = (after..next).find(|&i| draft[i].form == mark)?;
        (mark != "," || !needs_comma(draft, noun, next)).then_some(closing)
    });
    opening.into_iter().chain(closing).collect()
}

/// Whether a comma belongs between the phrase that holds `noun` and the word `next` anyway.
fn needs_comma(draft: &Draft<'_>, noun: usize, next: usize) -> bool {
    let above = |low: usize, high: usize| draft.lineage(low).any(|node| node == high);
    let right = draft.lineage(next).take_while(|&node| !above(noun, node)).last();
    let left = draft.lineage(noun).take_while(|&node| !above(next, node)).last();
    let opens_sentence = left.is_some_and(|phrase| {
        let relation = draft[phrase].relation();
        draft[phrase].head > Some(phrase)
            && !relation.is_subject()
            && relation != Relation::Possessor
    });
    opens_sentence
        || right.is_some_and(|phrase| {
            let relation = draft[phrase].relation();
            let loose = matches!(relation, Relation::Conjunct | Relation::Apposition);
            draft[phrase].head < Some(phrase)
                && (loose || relation.is_clausal() && relation != Relation::OpenComplement)
        })
}

/// Drops the marks that a cut left with nothing to separate or enclose.
pub(super) fn tidy<'a>(part: &Draft<'a>, whole: &Draft<'a>) -> Draft<'a> {
    let in_whole = counterparts(whole);
    let counterpart = |index: usize| part[index].source.and_then(|source| in_whole[source]);
    let is_stranded = |index: usize| {
        counterpart(index).is_some_and(|mark| part.nodes().iter().all(|n| n.source != Some(mark)))
    };
    // A colon at the very end introduces the next sentence.
    let is_final_colon = |node: &Node<'_>| node.is(":") && node.source == Some(whole.len() - 1);
    let is_loose = |index: usize| {
        index != part.root() && is_separator(&part[index]) && !is_final_colon(&part[index])
    };
    let encloses_nothing = |open: usize, close: usize| {
        counterpart(open).is_some_and(|mark| part[close].source == Some(mark))
            && ![open, close].contains(&part.root())
    };

    let mut kept: Vec<usize> = Vec::new();
    for index in (0..part.len()).filter(|&index| index == part.root() || !is_stranded(index)) {
        let node = &part[index];
        let ends_phrase = is_loose(index) || is_terminator(node) || node.is(") ] -rrb- -rsb-");
        let is_new_seam = |&previous: &usize| part[previous].source.map(|s| s + 1) != node.source;
        if ends_phrase {
            kept.pop_if(|previous| is_loose(*previous) && is_new_seam(previous));
        }
        match kept.last() {
            Some(&last) if encloses_nothing(last, index) => drop(kept.pop()),
            Some(&last) if is_loose(index) && part[last].is(OPENERS) => {}
            None if is_loose(index) => {}
            _ => kept.push(index),
        }
    }
    // What trails the last word may hold a separator inside quotation marks.
    let trailing =
        kept.iter().rposition(|&index| !part[index].is_punctuation()).map_or(0, |at| at + 1);
    let tail: Vec<usize> = kept.drain(trailing..).filter(|&index| !is_loose(index)).collect();
    kept.extend(tail);
    Edit::keeping(part, kept, part.root()).finish()
}

/// Adds a full stop unless the draft ends with one, or with another final mark.
pub(super) fn close<'a>(draft: &Draft<'a>) -> Draft<'a> {
    let mut edit = Edit::of(draft);
    let is_footnote =
        |node: &Node<'_>| node.upos == Upos::Num && node.relation() == Relation::Other;
    let mut trailing =
        draft.nodes().iter().rev().take_while(|node| node.is_punctuation() || is_footnote(node));
    let last = draft.len() - 1;
    if !trailing.any(is_terminator) && !draft[last].form.ends_with(['.', ':']) {
        let stop = edit.add(Node::new(".", ".", Upos::Punct, "."), draft.root(), "punct");
        edit.put_after(last, &[stop]);
    }
    edit.finish()
}
