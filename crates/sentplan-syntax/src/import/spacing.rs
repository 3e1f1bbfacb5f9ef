//! Records where a sentence had spaces, and so which way its straight quotation marks face.

use std::ops::Range;

use crate::sentence::attribute;
use crate::sentence::table::Span;
use crate::surface::is_joined_by_custom;
use crate::tree::mark::{Enclosure, Mark};
use crate::{Node, Sentence, Token};

/// Takes the spacing from the sentence, or from English custom if it records none.
pub(super) fn complete(nodes: &mut [Node<'_>], sentence: &Sentence) {
    let recorded = recorded_joins(sentence);
    let mut joins_next = recorded.clone().unwrap_or_else(|| vec![false; nodes.len()]);
    join_multiwords(&mut joins_next, sentence);
    turn_quotes(nodes, &joins_next);
    if recorded.is_none() {
        // Where spaces were not kept, nor were the marks: Penn spells them `` and ''.
        nodes
            .iter_mut()
            .filter(|node| matches!(node.form(), "``" | "''"))
            .for_each(|node| node.set_form("\""));
        for (joins, pair) in joins_next.iter_mut().zip(nodes.windows(2)) {
            *joins |= is_joined_by_custom(&pair[0], &pair[1]);
        }
    }
    for (index, node) in nodes.iter_mut().enumerate() {
        node.original.joins_previous = index > 0 && joins_next[index - 1];
        node.original.joins_next = joins_next[index];
    }
}

/// For each token, whether no space follows it: by `SpaceAfter`, or else by the `text` comment, or
/// else by the offsets that Stanza and UDPipe write.
fn recorded_joins(sentence: &Sentence) -> Option<Vec<bool>> {
    let is_marked =
        |misc: Span| attribute(misc.of(&sentence.table.text), "SpaceAfter") == Some("No");
    let mut joins: Vec<bool> = sentence.tokens().map(|token| !token.has_space_after()).collect();
    for row in &sentence.extras {
        row.covers.iter().for_each(|covers| joins[*covers.end()] = is_marked(row.columns.misc));
    }
    if sentence.has_own_spacing || joins.contains(&true) {
        return Some(joins);
    }
    let located = sentence.comment("text").and_then(|text| sentence.locate(text));
    let spans = located.or_else(|| sentence.tokens().map(offsets).collect())?;
    Some(spans.windows(2).map(|pair| pair[0].end == pair[1].start).chain([false]).collect())
}

fn offsets(token: Token<'_>) -> Option<Range<usize>> {
    let stanza = token.misc("start_char").zip(token.misc("end_char"));
    let (start, end) = stanza.or_else(|| token.misc("TokenRange")?.split_once(':'))?;
    Some(start.parse().ok()?..end.parse().ok()?)
}

/// "Don’t" is "do" and "n't" run together, but French "du" is not "de" and "le".
fn join_multiwords(joins_next: &mut [bool], sentence: &Sentence) {
    let text = &sentence.table.text;
    let folded = |form: &str| form.to_lowercase().replace(['’', 'ʼ', '´', '`'], "'");
    for row in &sentence.extras {
        let Some(covers) = &row.covers else { continue };
        let parts = sentence.table.rows[covers.clone()].iter();
        let spelled: String = parts.map(|part| part.columns.form.of(text)).collect();
        joins_next[*covers.start()..*covers.end()]
            .fill(folded(&spelled) == folded(row.columns.form.of(text)));
    }
}

/// Goes by the spaces around a mark, or else by its tag, or else by whether one is open.
fn turn_quotes(nodes: &mut [Node<'_>], joins_next: &[bool]) {
    let mut is_open = [false; 2];
    for index in 0..nodes.len() {
        let Some(Mark::Straight(kind)) = nodes[index].punctuation() else { continue };
        let is_open = &mut is_open[usize::from(kind == Enclosure::SingleQuotes)];
        let touches_left = index > 0 && joins_next[index - 1] && !nodes[index - 1].opens();
        let touches_right =
            joins_next[index] && nodes.get(index + 1).is_some_and(|next| !next.is_punctuation());
        *is_open = match nodes[index].xpos {
            _ if touches_left != touches_right => touches_right,
            "``" => true,
            "''" => false,
            _ => !*is_open,
        };
        nodes[index].mark = Some(if *is_open { Mark::Opening(kind) } else { Mark::Closing(kind) });
    }
}
