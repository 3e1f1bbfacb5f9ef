//! Edits that keep a tree a tree. A phrase is a tree too, with a root of its own.

use std::iter::successors;
use std::ops::Range;

use sentplan_syntax::Upos;

use crate::tagset::Tagset;
use crate::train::example::{Example, Gold};

pub(super) fn root(tree: &[Gold]) -> usize {
    (0..tree.len()).find(|&at| tree[at].head == at).unwrap_or(0)
}

/// The word and all that are under it, in order.
pub(super) fn subtree(tree: &[Gold], top: usize) -> Vec<usize> {
    let ancestors =
        |word| successors(Some(word), |&at: &usize| Some(tree[at].head).filter(|&head| head != at));
    (0..tree.len()).filter(|&word| ancestors(word).any(|at| at == top)).collect()
}

/// The tree of the `kept` words, which are in order. Only the head of `top` may be missing.
pub(super) fn extract(tree: &[Gold], kept: &[usize], top: usize) -> Example {
    let moved = |at: usize| kept.partition_point(|&other| other < at);
    let word = |&at: &usize| {
        let (head, label) =
            if at == top { (at, Tagset::ROOT) } else { (tree[at].head, tree[at].label) };
        let touches_next = tree[at].touches_next && kept.contains(&(at + 1));
        Gold { head: moved(head), label, touches_next, ..tree[at].clone() }
    };
    kept.iter().map(word).collect()
}

/// Removes words that no other word depends on.
pub(super) fn remove(tree: &mut Example, words: Range<usize>) {
    tree.iter_mut().filter(|word| word.head >= words.end).for_each(|word| word.head -= words.len());
    tree.drain(words);
}

/// Puts a phrase before the word at `at`, under the word that is now at `head`.
pub(super) fn insert(
    tree: &mut Example,
    at: usize,
    mut phrase: Example,
    head: usize,
    label: usize,
) {
    let (length, top) = (phrase.len(), root(&phrase));
    let moved = |word: usize| if word >= at { word + length } else { word };
    tree.iter_mut().for_each(|word| word.head = moved(word.head));
    phrase.iter_mut().for_each(|word| word.head += at);
    (phrase[top].head, phrase[top].label) = (moved(head), label);
    tree.splice(at..at, phrase);
}

/// Puts a phrase in the place of a word that is not the root. It takes over the word's dependents.
pub(super) fn replace(tree: &mut Example, at: usize, phrase: Example) {
    let (top, old) = (at + root(&phrase), at + phrase.len());
    insert(tree, at, phrase, tree[at].head, tree[at].label);
    tree.iter_mut().filter(|word| word.head == old).for_each(|word| word.head = top);
    remove(tree, old..old + 1);
}

pub(super) fn capitalized(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}

/// Each of these gives `None` if the treebank lacks the tag or the label.
impl Tagset {
    /// A phrase of one word.
    pub(super) fn word(&self, form: &str, upos: Upos, xpos: &str) -> Option<Example> {
        let (form, lemma, tag) = (form.into(), form.into(), self.tag(upos, xpos, &[])?);
        Some(vec![Gold { form, lemma, tag, head: 0, label: Self::ROOT, touches_next: false }])
    }

    /// Puts a dependent of the root first.
    pub(super) fn prepend(&self, tree: &mut Example, phrase: Example, label: &str) -> Option<()> {
        self.label(label).map(|label| insert(tree, 0, phrase, root(tree), label))
    }

    /// Puts a dependent of the root last.
    pub(super) fn append(&self, tree: &mut Example, phrase: Example, label: &str) -> Option<()> {
        self.label(label).map(|label| insert(tree, tree.len(), phrase, root(tree), label))
    }
}
