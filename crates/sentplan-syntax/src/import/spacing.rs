//! Records where a sentence had spaces, and so which way its straight quotation marks face.

use crate::sentence::attribute;
use crate::surface::is_joined_by_custom;
use crate::tree::mark::{Enclosure, Mark};
use crate::{Node, Sentence};

/// Takes the spacing from the sentence, or from English custom if it records none.
pub(super) fn complete(nodes: &mut [Node<'_>], sentence: &Sentence) {
    let mut joins_next = recorded_joins(sentence);
    turn_quotes(nodes, &joins_next);
    let is_recorded = sentence.has_own_spacing
        || sentence.comment("text").is_some()
        || joins_next.contains(&true);
    if !is_recorded {
        for (joins, pair) in joins_next.iter_mut().zip(nodes.windows(2)) {
            *joins = is_joined_by_custom(&pair[0], &pair[1]);
        }
    }
    for (index, node) in nodes.iter_mut().enumerate() {
        node.original.joins_previous = index > 0 && joins_next[index - 1];
        node.original.joins_next = joins_next[index];
    }
}

/// For each token, whether no space follows it.
fn recorded_joins(sentence: &Sentence) -> Vec<bool> {
    let text = &sentence.table.text;
    let mut joins: Vec<bool> = sentence.tokens().map(|token| !token.has_space_after()).collect();
    for row in &sentence.extras {
        let Some(covers) = row.covers.clone() else { continue };
        // "don't" is "do" and "n't" run together, but French "du" is not "de" and "le".
        let parts = sentence.table.rows[covers.clone()].iter();
        let spelled: String = parts.map(|part| part.columns.form.of(text)).collect();
        joins[covers.clone()].fill(spelled == row.columns.form.of(text));
        joins[*covers.end()] = attribute(row.columns.misc.of(text), "SpaceAfter") == Some("No");
    }
    joins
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
