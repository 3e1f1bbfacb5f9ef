//! Finds the marks that go with a phrase when it is cut out.

use std::ops::RangeInclusive;

use sentplan_syntax::{Node, Relation, Tree, Upos};

pub(super) fn is_opening_bracket(node: &Node<'_>) -> bool {
    node.opens() && node.is_bracket()
}

/// The words of the phrase at `node`, with the quotation marks and brackets that belong to them.
/// Brackets around the whole phrase only set it off, and do not.
pub(super) fn phrase(tree: &Tree<'_>, node: usize) -> RangeInclusive<usize> {
    let (mut first, mut last) = (tree.extent(node).start, tree.last_word(node));
    let only_marks =
        |range: std::ops::Range<usize>| range.into_iter().all(|i| tree[i].is_punctuation());
    for mark in tree.extent(node).filter_map(|index| tree.counterpart(index)) {
        if mark < first && only_marks(mark..first) {
            first = mark;
        } else if mark > last && only_marks(last + 1..mark) {
            last = mark;
        }
    }
    if let Some(before) = first.checked_sub(1)
        && let Some(after) = tree.counterpart(before).filter(|&after| after > last)
        && !is_opening_bracket(&tree[before])
        && only_marks(last + 1..after)
    {
        return before..=after;
    }
    first..=last
}

/// The marks that set off the modifier of `noun` that covers `extent`, and go when it goes.
pub(super) fn delimiters(
    tree: &Tree<'_>,
    noun: usize,
    extent: &RangeInclusive<usize>,
) -> Vec<usize> {
    // Brackets need no care here, as those that are left empty are never written.
    let opening = extent.start().checked_sub(1).filter(|&before| tree[before].is_separator());
    let after = extent.end() + 1;
    let next_word = (after..tree.len()).find(|&i| !tree[i].is_punctuation());
    let mark = opening.map_or(",", |opening| tree[opening].form());
    let closing = next_word.and_then(|next| {
        let closing = (after..next).find(|&i| tree[i].form() == mark)?;
        (mark != "," || !needs_comma(tree, noun, next)).then_some(closing)
    });
    opening.into_iter().chain(closing).collect()
}

/// Whether a comma belongs between the phrase that holds `noun` and the word `next` anyway.
fn needs_comma(tree: &Tree<'_>, noun: usize, next: usize) -> bool {
    let above = |low: usize, high: usize| tree.lineage(low).any(|node| node == high);
    let right = tree.lineage(next).take_while(|&node| !above(noun, node)).last();
    let left = tree.lineage(noun).take_while(|&node| !above(next, node)).last();
    let opens_sentence = left.is_some_and(|phrase| {
        let relation = tree[phrase].relation();
        tree[phrase].head > Some(phrase)
            && !relation.is_subject()
            && relation != Relation::Possessor
    });
    opens_sentence
        || right.is_some_and(|phrase| {
            let relation = tree[phrase].relation();
            let loose = matches!(relation, Relation::Conjunct | Relation::Apposition);
            tree[phrase].head < Some(phrase)
                && (loose || relation.is_clausal() && relation != Relation::OpenComplement)
        })
}

pub(super) fn comma() -> Node<'static> {
    let mut comma = Node::with_lemma(",", Some(","), Upos::Punct);
    comma.xpos = ",";
    comma
}
