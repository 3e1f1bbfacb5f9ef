//! Decides whether the capital of a sentence's first word belongs to a name.

use sentplan_english::Class;

use crate::{Node, Upos};

const NATIONALITY_ENDINGS: [&str; 6] = ["ian", "can", "ean", "ese", "ish", "man"];

pub(super) fn flag_opening(nodes: &mut [Node<'_>]) {
    let Some(first) = nodes.iter().position(|node| !node.is_punctuation()) else { return };
    let word = &nodes[first];
    let has_own_capitals = word.form().chars().skip(1).any(char::is_uppercase)
        || word.is("i")
        || word.key().starts_with("i'");
    nodes[first].has_opening_capital =
        word.is_capitalized() && !has_own_capitals && !is_name(word, nodes.get(first + 1));
}

fn is_name(word: &Node<'_>, next: Option<&Node<'_>>) -> bool {
    if word.upos == Upos::Propn || word.is_a(Class::VagueQuantity) {
        return word.upos == Upos::Propn;
    }
    let continues_title = matches!(word.upos, Upos::Adj | Upos::Noun)
        && next.is_some_and(|next| next.upos != Upos::Pron && next.is_capitalized());
    let is_nationality = word.upos == Upos::Adj
        && (word.is_a(Class::Nationality)
            || word.key().len() > 5
                && NATIONALITY_ENDINGS.iter().any(|end| word.key().ends_with(end)));
    word.lemma
        .map_or(is_nationality || continues_title, |lemma| lemma.starts_with(char::is_uppercase))
}
