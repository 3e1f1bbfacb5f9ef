use std::fmt;

use crate::syntax::Draft;
use crate::table::{Columns, DEFAULT_MAX_BYTES, Table};
use crate::{
    Document, Head, Scheme, Sentence, Split, SplitError, Splitter, Token, Tokens, WordError,
};
use crate::{unicode, word};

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
    /// If the sentence has no tree, or passes the default limits of a [`Splitter`].
    pub fn from_sentence(sentence: &Sentence, scheme: Scheme) -> Result<Self, SplitError> {
        Ok(Self::from_draft(&Splitter::new().draft_of(sentence, 0, scheme)?))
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
        let text = unicode::composed(text.trim_matches(unicode::is_invisible));
        Ok(Self { table: word::tabulate(word::tokenize(&text), DEFAULT_MAX_BYTES)? })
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
