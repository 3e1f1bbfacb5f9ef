//! Mends the commas, brackets and quotation marks around the seams of an edited tree.

use std::collections::HashSet;

use crate::tree::Place;
use crate::{Edit, Node, Relation, Tree, Upos};

impl<'a> Tree<'a> {
    /// The tree without the marks that edits have left with nothing to separate or enclose.
    #[must_use]
    pub fn without_stray_marks(self) -> Self {
        let kept = if is_untouched(&self) { return self } else { kept_nodes(&self) };
        if kept.len() == self.len() {
            self
        } else {
            Edit::keeping(&self, kept, self.root()).finish()
        }
    }
}

fn is_untouched(tree: &Tree<'_>) -> bool {
    tree[0].token() == Some(0)
        && tree[tree.len() - 1].original.is_last
        && tree.nodes().windows(2).all(|pair| pair[1].followed(&pair[0]))
}

fn kept_nodes(tree: &Tree<'_>) -> Vec<usize> {
    let marks = tree.nodes().iter().filter(|node| node.original.counterpart.is_some());
    let present: HashSet<Place> = marks.filter_map(|node| node.original.place).collect();
    let is_stranded = |index: usize| {
        index != tree.root()
            && old_counterpart(&tree[index]).is_some_and(|mark| !present.contains(&mark))
    };
    // A colon at the very end introduces the next sentence.
    let is_loose = |index: usize| {
        let node = &tree[index];
        index != tree.root() && node.is_separator() && !(node.is(":") && node.original.is_last)
    };
    let encloses_nothing = |open: usize, close: usize| {
        old_counterpart(&tree[open]).is_some_and(|mark| tree[close].original.place == Some(mark))
            && tree[open].opens()
            && !tree[close].followed(&tree[open])
            && ![open, close].contains(&tree.root())
    };

    let mut kept: Vec<usize> = Vec::new();
    for index in (0..tree.len()).filter(|&index| !is_stranded(index)) {
        let node = &tree[index];
        kept.pop_if(|&mut previous| {
            let is_closed = node.closes() && (node.is_bracket() || tree[previous].is_supplied());
            let ends_phrase = is_loose(index) || node.is_terminator() || is_closed;
            ends_phrase && is_loose(previous) && !node.followed(&tree[previous])
        });
        match kept.last() {
            Some(&last) if encloses_nothing(last, index) => drop(kept.pop()),
            Some(&last) if is_loose(index) && tree[last].opens() && !is_sign(tree, index) => {}
            None if is_loose(index) && !is_sign(tree, index) => {}
            _ => kept.push(index),
        }
    }
    // What trails the last word may hold a separator inside quotation marks, or before a citation.
    let last_word = kept.iter().rposition(|&index| !tree[index].is_punctuation());
    let last_letter =
        kept.iter().rposition(|&index| tree[index].form().contains(char::is_alphabetic));
    let is_idle = |place: usize, index: usize| {
        let is_cited = tree[index].is_supplied()
            && tree.nodes().get(index + 1).is_some_and(|next| next.is("["));
        is_loose(index) && (Some(place) > last_word || is_cited && Some(place) > last_letter)
    };
    kept.into_iter()
        .enumerate()
        .filter(|&(place, index)| !is_idle(place, index))
        .map(|(_, index)| index)
        .collect()
}

fn old_counterpart(node: &Node<'_>) -> Option<Place> {
    Some(Place { token: node.original.counterpart?, ..node.original.place? })
}

/// The "-" of "-5".
fn is_sign(tree: &Tree<'_>, index: usize) -> bool {
    let node = &tree[index];
    let is_number =
        |next: &Node<'_>| next.followed(node) && next.form().starts_with(char::is_numeric);
    node.original.joins_next
        && !node.original.joins_previous
        && tree.nodes().get(index + 1).is_some_and(is_number)
}

/// Ends the nodes with a full stop, unless they have a final mark or no word.
pub(super) fn close(nodes: &mut Vec<Node<'_>>, root: usize) {
    let ends_in_citation = nodes.last().is_some_and(|last| last.is("]"));
    let is_footnote = |node: &Node<'_>| {
        node.upos == Upos::Num && node.relation() == Relation::Other
            || ends_in_citation && node.form().bytes().all(|byte| byte.is_ascii_digit())
    };
    let trailing = (0..nodes.len())
        .rev()
        .take_while(|&at| nodes[at].is_punctuation() || is_footnote(&nodes[at]));
    // The dots of "[...]" end nothing.
    let mut stops =
        trailing.filter(|&at| nodes[at].is_terminator() && !(at > 0 && nodes[at - 1].opens()));
    let last = nodes.iter().rfind(|node| !node.closes() || node.is_bracket());
    let is_closed =
        stops.next().is_some() || last.is_some_and(|last| last.form().ends_with(['.', ':']));
    if is_closed || !nodes.iter().any(|node| node.form().contains(char::is_alphanumeric)) {
        return;
    }
    let end = nodes.len() - 1;
    if matches!(nodes[end].form(), "," | ";") && nodes.iter().all(|node| node.head != Some(end)) {
        nodes.pop();
    }
    let mut stop = Node::with_lemma(".", Some("."), Upos::Punct);
    stop.xpos = ".";
    stop.attach(root, Relation::Punctuation);
    nodes.push(stop);
}
