//! The two ways to word a fragment.

use sentplan_syntax::{Copied, Edit, Relation, Tree, Upos};
use serde::{Deserialize, Serialize};

use super::punctuation;

/// How fragments are worded. Both styles split at the same places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Style {
    /// English sentences: "The old mill is built of red brick." The noun is copied with its
    /// determiner and modifiers, a copula is supplied, and verbs are made to agree.
    #[default]
    Sentence,
    /// The paper's style: "mill built of red brick". Only the noun or name is copied, and it
    /// heads the extracted modifier.
    Bare,
}

impl Style {
    /// Finishes a `part` of the sentence `whole`.
    pub(super) fn apply<'a>(self, part: Tree<'a>, whole: &Tree<'a>) -> Tree<'a> {
        match self {
            Self::Sentence => part.finished(),
            Self::Bare => as_bare(&part, whole).without_stray_marks(),
        }
    }
}

fn as_bare<'a>(part: &Tree<'a>, whole: &Tree<'a>) -> Tree<'a> {
    let mut edit = Edit::of(part);
    let root = part.root();
    for (index, node) in part.nodes().iter().enumerate() {
        if let Some(original) = node.token().map(|token| &whole[token]) {
            edit[index] = original.clone();
            edit[index].attach_like(node);
        }
    }
    edit.remove((0..part.len()).filter(|&i| part[i].copied == Some(Copied::Modifier) && i != root));

    let supplied = part.auxiliaries(root).find(|&verb| part[verb].is_supplied());
    if let Some((copula, noun)) = supplied.zip(part.find(root, Relation::Subject)) {
        let relation = match part[root].upos {
            Upos::Verb => Relation::NounClause,
            Upos::Adj => Relation::Adjective,
            _ => Relation::Apposition,
        };
        if relation == Relation::Apposition {
            let comma = edit.add(punctuation::comma(), root, Relation::Punctuation);
            edit.put_after(copula, &[comma]);
        }
        edit.remove([copula]);
        edit[root].attach(noun, relation);
        edit.set_root(noun);
    }
    edit.finish()
}
