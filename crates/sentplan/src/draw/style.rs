//! Colours, and the tags that tell sentences apart without them.

use std::fmt;

use crate::{Plan, PlannedSentence};

pub(super) const INK: &str = "#1f2328";
pub(super) const GREY: &str = "#6e7781";
pub(super) const FAINT: &str = "#e1e4e8";
pub(super) const PAPER: &str = "#ffffff";

/// Each is dark enough to carry white text.
pub(super) const COLOURS: [&str; 8] =
    ["#0064a8", "#b84a00", "#007a5a", "#a23b80", "#7d6400", "#5b4bb5", "#00727f", "#b3263a"];

/// A sentence's index in its plan. It displays as `S0`, `S1` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SentenceTag(pub(super) usize);

impl SentenceTag {
    pub(super) fn colour(self) -> &'static str {
        COLOURS[self.0 % COLOURS.len()]
    }
}

impl fmt::Display for SentenceTag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "S{}", self.0)
    }
}

pub(super) fn tagged(plan: &Plan) -> impl Iterator<Item = (SentenceTag, &PlannedSentence)> {
    (0..).map(SentenceTag).zip(plan.sentences())
}

/// The sentence of each fact or fragment.
pub(super) fn tags_of_items(plan: &Plan) -> Vec<SentenceTag> {
    plan.labels().into_iter().map(SentenceTag).collect()
}
