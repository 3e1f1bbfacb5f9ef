//! Decides where spaces go.

use crate::{Node, Tree, Upos};

impl Tree<'_> {
    /// Whether a space stands between `node` and the node before it. The first node counts as
    /// having one.
    pub fn has_space_before(&self, node: usize) -> bool {
        node == 0 || !is_joined(&self[node - 1], &self[node])
    }
}

pub(super) fn is_joined(left: &Node<'_>, right: &Node<'_>) -> bool {
    if right.followed(left) {
        right.original.joins_previous
    } else {
        is_joined_by_custom(left, right)
    }
}

pub(crate) fn is_joined_by_custom(left: &Node<'_>, right: &Node<'_>) -> bool {
    let opens = left.opens() || matches!(left.form(), "$" | "£" | "€");
    let closes = right.closes() || matches!(right.form(), "," | "." | ";" | ":" | "!" | "?" | "%");
    let is_clitic = !right.is_punctuation()
        && (is_contracted(right)
            || matches!(right.key(), "'" | "'s" | "'d")
            || right.upos == Upos::Part && right.xpos == "POS");
    let has_hyphen = [left, right].iter().any(|node| node.xpos == "HYPH" && node.is("-"));
    // A dash or an ellipsis that touched its old neighbour on that side touches the new one.
    let is_tight = right.is_punctuation()
        && right.original.joins_previous
        && (right.original.joins_next || right.is_terminator())
        && !right.opens();
    opens || closes || is_clitic || has_hyphen || is_tight
}

/// "'ll" or "n't", whose key has no apostrophe.
pub(super) fn is_contracted(node: &Node<'_>) -> bool {
    node.form().contains(['\'', '’']) && !node.key().contains('\'')
}
