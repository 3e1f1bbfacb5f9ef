use std::fmt;

use unicode_segmentation::UnicodeSegmentation;

use crate::split::draft_of;
use crate::syntax::Draft;
use crate::table::{Columns, Table};
use crate::{Document, Head, Scheme, Sentence, SplitError, Token, Tokens, Word, WordError, word};

/// A piece of content that could be a sentence: either a valid tree with UD v2 labels and UPOS
/// tags, or plain words.
///
/// A fragment holds no sentence id, position or coreference, so a model cannot see where it
/// came from. [`Display`](fmt::Display) gives its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fragment {
    pub(crate) table: Table,
}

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
    /// If the sentence has no tree, or is too long.
    pub fn from_sentence(sentence: &Sentence, scheme: Scheme) -> Result<Self, SplitError> {
        Ok(Self::from_draft(&draft_of(sentence, 0, scheme)?))
    }

    /// Takes each sentence of a document as one fragment, and detects their label scheme.
    ///
    /// # Errors
    /// If a sentence has no tree, or is too long.
    pub fn from_document(document: &Document) -> Result<Vec<Self>, SplitError> {
        let scheme = Scheme::detect(document.sentences());
        let sentences = document.sentences().iter().enumerate();
        sentences
            .map(|(index, sentence)| Ok(Self::from_draft(&draft_of(sentence, index, scheme)?)))
            .collect()
    }

    /// Takes plain text as one fragment, split into tokens by Unicode's rules for words.
    ///
    /// ```
    /// let fragment = sentplan_fragments::Fragment::from_text("Otters  swim.")?;
    /// assert_eq!((fragment.tokens().len(), fragment.to_string()), (3, "Otters swim.".into()));
    /// # Ok::<(), sentplan_fragments::WordError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is larger than 64 MiB.
    pub fn from_text(text: &str) -> Result<Self, WordError> {
        let words = text.split_whitespace().flat_map(|chunk| {
            let pieces = chunk.split_word_bound_indices();
            pieces.map(|(at, piece)| Word::new(piece).space_after(at + piece.len() == chunk.len()))
        });
        match word::tabulate(words) {
            Err(WordError::NoWords) => Ok(Self { table: Table::default() }),
            table => Ok(Self { table: table? }),
        }
    }

    /// The same text, without tags or tree.
    #[must_use]
    pub fn to_plain(&self) -> Self {
        Self::from_text(&self.to_string()).unwrap_or_else(|_| self.clone())
    }

    /// The tokens, in order.
    pub fn tokens(&self) -> Tokens<'_> {
        self.table.tokens()
    }

    /// The token that has no governor. Plain words have none.
    pub fn root(&self) -> Option<Token<'_>> {
        self.tokens().find(|token| token.head() == Head::Root)
    }

    pub(crate) fn from_draft(draft: &Draft<'_>) -> Self {
        let mut table = Table::default();
        for (index, node) in draft.nodes().iter().enumerate() {
            let spaced = node.space_after || index + 1 == draft.len();
            let columns = Columns {
                form: &*node.form,
                lemma: node.lemma,
                upos: node.upos.as_str(),
                xpos: node.xpos,
                features: node.features,
                relation: node.label(),
                enhanced: "",
                misc: if spaced { "" } else { "SpaceAfter=No" },
            };
            table.push(columns, node.head.map_or(Head::Root, Head::Token));
        }
        Self { table }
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
