//! Runs of sentences that belong together.

use super::{Sentence, comment};

/// The sentences from one `# newdoc` comment to the next.
#[derive(Clone, Debug)]
pub struct Document {
    sentences: Vec<Sentence>,
}

impl Document {
    /// Takes these sentences as one document.
    pub fn new(sentences: Vec<Sentence>) -> Self {
        Self { sentences }
    }

    /// The `newdoc id` comment.
    pub fn id(&self) -> Option<&str> {
        self.sentences.first()?.comments().rev().find_map(comment::document_id)
    }

    /// The sentences, in order.
    pub fn sentences(&self) -> &[Sentence] {
        &self.sentences
    }
}
