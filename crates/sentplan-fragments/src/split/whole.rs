//! Takes whole sentences as fragments, within a splitter's limits.

use sentplan_syntax::{Document, Scheme, Sentence};

use super::{Split, SplitError, Splitter};
use crate::Fragment;

impl Fragment {
    /// Takes a whole parsed sentence as one fragment. `scheme` names the labels that it uses.
    ///
    /// ```
    /// use sentplan_fragments::{Fragment, Scheme, Sentence, Word};
    ///
    /// let sentence = Sentence::from_words([
    ///     Word::new("Otters").depends_on(1, "nsubj"),
    ///     Word::new("swim").root(),
    /// ])?;
    /// let fragment = Fragment::from_sentence(&sentence, Scheme::UdV2)?;
    /// assert_eq!(fragment.to_string(), "Otters swim");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the sentence has no tree, or passes the default limits of a [`Splitter`].
    pub fn from_sentence(sentence: &Sentence, scheme: Scheme) -> Result<Self, SplitError> {
        Ok(Self::from_tree(&Splitter::new().tree_of(sentence, 0, scheme)?))
    }

    /// Takes each sentence of a document as one fragment, and detects their label scheme.
    ///
    /// To allow longer sentences or name the scheme, use a [`Splitter`] that makes one fragment:
    ///
    /// ```
    /// use sentplan_fragments::{Document, Fragment, Sentence, Splitter, Word};
    ///
    /// let list = (0..3_000).map(|_| Word::new("rye").depends_on(0, "conj"));
    /// let words = [Word::new("oats").root()].into_iter().chain(list);
    /// let document = Document::new(vec![Sentence::from_words(words)?]);
    /// assert!(Fragment::from_document(&document).is_err());
    ///
    /// let whole = Splitter::new().max_fragments(1).max_sentence_tokens(5_000);
    /// assert_eq!(whole.split(&document)?.into_fragments().len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a sentence has no tree, or passes the default limits of a [`Splitter`].
    pub fn from_document(document: &Document) -> Result<Vec<Self>, SplitError> {
        Splitter::new().max_fragments(1).split(document).map(Split::into_fragments)
    }
}
