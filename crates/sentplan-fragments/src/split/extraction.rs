//! Cuts a modifier from its sentence, and makes a sentence of it.

use sentplan_syntax::{Relation, Tree};

use super::modifier::Modifier;
use super::{predication, relative};

/// The tree without its outermost modifier, and that modifier as a sentence.
pub(super) fn extract<'a>(tree: &Tree<'a>, room: usize) -> Option<Vec<Tree<'a>>> {
    if room < 2 {
        return None;
    }
    tree.top_down().find_map(|head| {
        let modifier = Modifier::at(tree, head)?;
        let fact = match tree[head].relation() {
            Relation::RelativeClause => relative::as_sentence(tree, &modifier),
            _ => predication::as_sentence(tree, &modifier),
        }?;
        Some(vec![modifier.remainder(tree), fact])
    })
}
