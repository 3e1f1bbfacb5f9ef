//! The splitter's settings, and the order of its steps.

use std::collections::VecDeque;

use itertools::Itertools;
use sentplan_syntax::{Document, Node, Scheme, Sentence, Tree};
use serde::{Deserialize, Serialize};

use super::{Split, SplitError, SplitErrorKind, Style, extraction, juxtaposition, reduction};

/// What becomes of coordinations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Conjuncts {
    /// They stay whole: the paper's KeepConj.
    #[default]
    Keep,
    /// Each conjunct gets its own copy of the sentence: the paper's SplitConj.
    Split,
    /// As `Split`, but "or" stays whole, since its parts are not facts.
    SplitExceptOr,
}

/// Splits sentences at appositions, relative clauses, long modifiers and coordinations.
///
/// ```
/// use sentplan_fragments::{Conjuncts, Sentence, Splitter, Word};
///
/// let sentence = Sentence::from_words([
///     Word::new("Otters").xpos("NNS").depends_on(1, "nsubj"),
///     Word::new("eat").xpos("VBP").root(),
///     Word::new("crabs").xpos("NNS").depends_on(1, "obj"),
///     Word::new("and").xpos("CC").depends_on(4, "cc"),
///     Word::new("eels").xpos("NNS").depends_on(2, "conj"),
/// ])?;
/// let split = Splitter::new().conjuncts(Conjuncts::Split).split_sentence(&sentence)?;
/// let texts: Vec<_> = split.fragments().iter().map(ToString::to_string).collect();
/// assert_eq!(texts, ["Otters eat crabs.", "Otters eat eels."]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// When serialized, each key is the name of the method that sets it, and may be left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[must_use]
pub struct Splitter {
    conjuncts: Conjuncts,
    style: Style,
    scheme: Option<Scheme>,
    max_fragments: usize,
    max_sentence_tokens: usize,
    max_tree_depth: usize,
}

impl Default for Splitter {
    fn default() -> Self {
        Self {
            conjuncts: Conjuncts::Keep,
            style: Style::Sentence,
            scheme: None,
            max_fragments: 16,
            max_sentence_tokens: 2_000,
            max_tree_depth: 500,
        }
    }
}

impl Splitter {
    /// Keeps conjuncts, writes the sentence style and detects the label scheme.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets what becomes of coordinations.
    pub fn conjuncts(self, conjuncts: Conjuncts) -> Self {
        Self { conjuncts, ..self }
    }

    /// Sets how fragments are worded.
    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Names the label scheme, in place of detecting it.
    pub fn scheme(self, scheme: Scheme) -> Self {
        Self { scheme: Some(scheme), ..self }
    }

    /// Caps the fragments of one sentence; the default is 16. A construction that would pass
    /// the cap stays whole, so no word is lost and every sentence gives at least one fragment.
    pub fn max_fragments(self, max_fragments: usize) -> Self {
        Self { max_fragments, ..self }
    }

    /// Refuses longer sentences, as time can grow with the square of the length. The default is
    /// 2,000.
    pub fn max_sentence_tokens(self, max_sentence_tokens: usize) -> Self {
        Self { max_sentence_tokens, ..self }
    }

    /// Refuses trees with a token more arcs than this below the root. The default is 500.
    pub fn max_tree_depth(self, max_tree_depth: usize) -> Self {
        Self { max_tree_depth, ..self }
    }

    /// Splits one sentence.
    ///
    /// # Errors
    /// If it has no tree, or passes a limit.
    pub fn split_sentence(&self, sentence: &Sentence) -> Result<Split, SplitError> {
        self.split_all(std::slice::from_ref(sentence))
    }

    /// Splits every sentence of a document.
    ///
    /// # Errors
    /// If one has no tree, or passes a limit.
    pub fn split(&self, document: &Document) -> Result<Split, SplitError> {
        self.split_all(document.sentences())
    }

    fn split_all(&self, sentences: &[Sentence]) -> Result<Split, SplitError> {
        let scheme = self.scheme.unwrap_or_else(|| Scheme::detect(sentences));
        let mut split = Split::default();
        for (index, sentence) in sentences.iter().enumerate() {
            let whole = self.tree_of(sentence, index, scheme)?;
            let may_split = self.max_fragments > 1 && !is_marked_foreign(sentence);
            let parts = if may_split { self.parts_of(whole.clone()) } else { Vec::new() };
            if parts.len() <= 1 {
                split.push(&whole, index);
            } else {
                for part in parts {
                    split.push(&self.style.apply(part, &whole), index);
                }
            }
        }
        Ok(split)
    }

    /// The tree of the sentence at `index` in its document.
    pub(super) fn tree_of<'a>(
        &self,
        sentence: &'a Sentence,
        index: usize,
        scheme: Scheme,
    ) -> Result<Tree<'a>, SplitError> {
        let tokens = sentence.tokens().len();
        let kind = if tokens > self.max_sentence_tokens {
            SplitErrorKind::TooManyTokens { tokens, limit: self.max_sentence_tokens }
        } else if !sentence.is_parsed() {
            SplitErrorKind::NoTree
        } else if tokens > self.max_tree_depth && sentence.depth() > self.max_tree_depth {
            SplitErrorKind::TreeTooDeep { depth: sentence.depth(), limit: self.max_tree_depth }
        } else {
            return Ok(Tree::from_sentence(sentence, scheme));
        };
        Err(SplitError::new(sentence, index, kind))
    }

    fn parts_of<'a>(&self, whole: Tree<'a>) -> Vec<Tree<'a>> {
        let mut parts = self.exhaust(vec![whole], extraction::extract);
        if self.conjuncts != Conjuncts::Keep {
            parts = self.exhaust(parts, juxtaposition::split);
            let split_or = self.conjuncts == Conjuncts::Split;
            parts = self.exhaust(parts, |tree, room| reduction::split(tree, room, split_or));
        }
        parts.sort_by_cached_key(|part| {
            let own = part.nodes().iter().filter(|n| n.copied.is_none() && !n.is_punctuation());
            own.filter_map(Node::token).sorted_unstable().collect_vec()
        });
        parts
    }

    /// Takes `step` wherever it applies, breadth first, so that the cap spares outer splits.
    /// `step` is told how many parts it may make.
    fn exhaust<'a>(
        &self,
        trees: Vec<Tree<'a>>,
        step: impl Fn(&Tree<'a>, usize) -> Option<Vec<Tree<'a>>>,
    ) -> Vec<Tree<'a>> {
        let mut waiting = VecDeque::from(trees);
        let mut done = Vec::new();
        while let Some(tree) = waiting.pop_front() {
            let room = self.max_fragments.saturating_sub(waiting.len() + done.len());
            match step(&tree, room) {
                Some(parts) => waiting.extend(parts),
                None => done.push(tree),
            }
        }
        done
    }
}

/// The rules supply English words, which must not enter a sentence with `# lang = de`.
fn is_marked_foreign(sentence: &Sentence) -> bool {
    let tag = sentence.comment("lang").or_else(|| sentence.comment("language"));
    tag.is_some_and(|tag| !tag.is_empty() && !tag.to_ascii_lowercase().starts_with("en"))
}
