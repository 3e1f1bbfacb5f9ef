use rustc_hash::FxHashSet;
use sentplan_fragments::Fragment;
use serde::{Deserialize, Serialize};

use super::syntax::{self, Clause, Group};
use super::{merging, plain, prose};

/// Merging takes cubic time in the clauses that it compares, which this bounds.
const MAX_COMPARED: usize = 24;

/// A fragment with more tokens is said as it stands.
const MAX_TOKENS: usize = 250;

/// Says a group of fragments as one sentence: the inverse of splitting.
///
/// What the fragments share is said once, in a list, an apposition or a relative clause. Where no
/// merge is safe, whole clauses are joined or stay separate sentences. No content word is dropped,
/// no negation comes to cover more than it did, and no verb changes unless its form is certain.
///
/// Parsed fragments merge in more ways than plain ones. A name or noun phrase that two fragments
/// repeat is taken to mean the same thing in both.
///
/// ```
/// use sentplan_fragments::Fragment;
/// use sentplan_realize::Fuser;
///
/// let fragments = [
///     Fragment::from_text("Bacteria are unicellular.")?,
///     Fragment::from_text("Bacteria are prokaryotic.")?,
/// ];
/// assert_eq!(Fuser::new().fuse(&fragments), "Bacteria are unicellular and prokaryotic.");
/// # Ok::<(), sentplan_fragments::WordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[must_use]
pub struct Fuser {
    max_words: usize,
}

impl Default for Fuser {
    fn default() -> Self {
        Self { max_words: 100 }
    }
}

impl Fuser {
    /// A fuser for English.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes no sentence longer than this by merging; the default is 100.
    pub fn max_words(self, max_words: usize) -> Self {
        Self { max_words }
    }

    /// One sentence, or several where that is not safe. A repeated fragment is said once.
    pub fn fuse<'a>(&self, fragments: impl IntoIterator<Item = &'a Fragment>) -> String {
        let mut seen = FxHashSet::default();
        let texts = fragments.into_iter().map(|fragment| (fragment, fragment.to_string()));
        let distinct: Vec<_> =
            texts.filter(|(_, text)| !text.is_empty() && seen.insert(text.clone())).collect();
        if let [(_, text)] = &distinct[..] {
            return prose::verbatim(text);
        }

        let mut sentences = Vec::new();
        for batch in distinct.chunks(MAX_COMPARED) {
            let group = Group(batch.iter().map(|(_, text)| text.as_str()).collect());
            let clauses = batch.iter().map(|(fragment, text)| clause(fragment, text, &group));
            let clauses: Vec<_> = clauses.zip(&group.0).collect();
            for run in clauses.chunk_by(|(a, _), (b, _)| a.is_some() && b.is_some()) {
                if let [(_, text)] = run {
                    sentences.push(prose::verbatim(text));
                } else {
                    let run = run.iter().filter_map(|(clause, _)| clause.clone()).collect();
                    let merged = merging::merge_all(run, self.max_words);
                    sentences.extend(prose::sentences(&merged, self.max_words));
                }
            }
        }
        sentences.join(" ")
    }
}

fn clause<'a>(fragment: &'a Fragment, text: &'a str, group: &Group<'_>) -> Option<Clause<'a>> {
    match fragment.root() {
        _ if fragment.tokens().len() > MAX_TOKENS => None,
        Some(_) => syntax::from_tree(fragment, group),
        None => plain::sketch(text, group),
    }
}
