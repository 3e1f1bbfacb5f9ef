//! The unit that fragment planners group.

use std::fmt;

use sentplan_syntax::{Head, Sentence, Token, Tokens, Tree, WordError};

/// A piece of content that could be a sentence: either a valid tree with UD v2 labels and UPOS
/// tags, or plain words.
///
/// Its tokens hold no sentence id, position or coreference, so a model that reads them cannot see
/// where it came from. Fragments with the same tokens are equal. [`Display`](fmt::Display) gives its
/// text.
#[derive(Clone, Debug)]
pub struct Fragment {
    /// `None` for blank text.
    pub(crate) sentence: Option<Sentence>,
}

impl PartialEq for Fragment {
    fn eq(&self, other: &Self) -> bool {
        self.tokens().eq(other.tokens())
    }
}

impl Eq for Fragment {}

impl Fragment {
    /// Takes plain text as one fragment, in Unicode's normal form C and split into tokens by
    /// its rules for words.
    ///
    /// ```
    /// let fragment = sentplan_fragments::Fragment::from_text("Otters  swim.")?;
    /// assert_eq!((fragment.tokens().len(), fragment.to_string()), (3, "Otters swim.".into()));
    /// # Ok::<(), sentplan_fragments::WordError>(())
    /// ```
    ///
    /// # Errors
    /// If the tokens take more than 64 MiB.
    pub fn from_text(text: &str) -> Result<Self, WordError> {
        match Sentence::from_text(text) {
            Err(WordError::NoWords) => Ok(Self { sentence: None }),
            sentence => Ok(Self { sentence: Some(sentence?) }),
        }
    }

    /// The same text, without tags or tree.
    #[must_use]
    pub fn to_plain(&self) -> Self {
        Self::from_text(&self.to_string()).unwrap_or_else(|_| self.clone())
    }

    /// The tokens, in order.
    pub fn tokens(&self) -> Tokens<'_> {
        self.sentence.as_ref().map(Sentence::tokens).unwrap_or_default()
    }

    /// The token that has no governor. Plain words have none.
    pub fn root(&self) -> Option<Token<'_>> {
        self.tokens().find(|token| token.head() == Head::Root)
    }

    /// The tokens as a sentence, unless there is none. Its [spans](Sentence::spans) point into the
    /// text or the sentence that the fragment was made from.
    pub fn as_sentence(&self) -> Option<&Sentence> {
        self.sentence.as_ref()
    }

    pub(crate) fn from_tree(tree: &Tree<'_>) -> Self {
        Self { sentence: Some(tree.to_sentence()) }
    }
}

impl fmt::Display for Fragment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        let mut space = "";
        for token in self.tokens() {
            text.extend([space, token.form()]);
            space = if token.has_space_after() { " " } else { "" };
        }
        f.pad(&text)
    }
}
