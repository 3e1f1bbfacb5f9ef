//! What a realizer tells a planner of each fact, and what it hands back.

use std::ops::Range;

/// Where a fact belongs in a text, as far as its meaning shows. The default is anywhere.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FactRole {
    /// Another fact that says this one too, if they share a sentence: a date of birth says the year.
    pub implied_by: Option<usize>,
    /// An earlier fact that it reads best beside: the place of a birth, beside its date.
    pub goes_with: Option<usize>,
    /// When it is said, among the facts of its subject.
    pub stage: Stage,
    /// For a dated event, a number that grows with its date.
    pub time: Option<u64>,
    /// Whether it answers the context's question, if that is clearer than their common words show.
    pub is_answer: Option<bool>,
    /// Its sentence and its place, both counted through the text, if the realizer has an outline of
    /// its own. A planner follows that where its model does not know the predicates.
    pub outline: Option<[usize; 2]>,
}

/// The parts of a description, in their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// What the subject is.
    Definition,
    /// Its birth or founding.
    Beginning,
    /// Anything else.
    #[default]
    Middle,
    /// What is said of one of its attributes, and not of itself: "its owner is Ann".
    Detail,
    /// Its death or closure.
    End,
}

/// The wording of one group of facts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wording {
    /// The sentence.
    pub text: String,
    /// What its stretches stand for, in order. One that says two facts at once is there for each.
    pub spans: Vec<FactSpan>,
}

impl From<String> for Wording {
    /// A sentence with no spans.
    fn from(text: String) -> Self {
        Self { text, spans: Vec::new() }
    }
}

/// A stretch of a [`Wording`], and the stretch of a fact that it stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FactSpan {
    /// Its bytes in the sentence.
    pub output: Range<usize>,
    /// The index of the fact in its set.
    pub fact: usize,
    /// Bytes of the fact as it displays: one of its [`parts`](crate::Triple::parts).
    pub input: Range<usize>,
}
