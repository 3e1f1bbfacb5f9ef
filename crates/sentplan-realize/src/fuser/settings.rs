//! The fuser: its settings, and the one call that says a group.

use std::collections::BTreeSet;
use std::ops::Not;

use sentplan_fragments::Fragment;
use sentplan_syntax::Text;
use serde::{Deserialize, Serialize};

use super::{Discourse, Passage};
use crate::aggregate::{Construction, Options};
use crate::discourse::Genre;

/// Says a group of fragments as one sentence: the inverse of splitting.
///
/// What the fragments share is said once, in a list, an apposition or a relative clause. Where no
/// merge is safe, whole clauses are joined or stay separate sentences. No content word is dropped,
/// no negation comes to cover more than it did, and no verb changes unless its form is certain.
///
/// Plain fragments are parsed first. Those that are not English are said as they stand.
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
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    without: BTreeSet<Construction>,
    #[serde(skip_serializing_if = "Not::not")]
    neighbours_only: bool,
    #[serde(skip_serializing_if = "Not::not")]
    serial_comma: bool,
}

impl Default for Fuser {
    fn default() -> Self {
        Self {
            max_words: 100,
            without: BTreeSet::new(),
            neighbours_only: false,
            serial_comma: false,
        }
    }
}

impl Fuser {
    /// A fuser for English.
    pub fn new() -> Self {
        Self::default()
    }

    /// A fuser for legal and medical text, which only coordinates neighbours. Nothing is moved,
    /// embedded, dropped as implied, or replaced by a pronoun.
    pub fn cautious() -> Self {
        let coordinates = |construction: &Construction| {
            matches!(construction, Construction::List | Construction::MainClauses)
        };
        let without = Construction::ALL.iter().copied().filter(|c| !coordinates(c)).collect();
        Self { without, neighbours_only: true, ..Self::default() }
    }

    /// Makes no sentence longer than this by merging; the default is 100.
    pub fn max_words(self, max_words: usize) -> Self {
        Self { max_words, ..self }
    }

    /// Switches a construction off.
    ///
    /// ```
    /// use sentplan_fragments::Fragment;
    /// use sentplan_realize::{Construction, Fuser};
    ///
    /// let texts = ["Ann lives in Oslo.", "Oslo is a busy port."];
    /// let fragments = texts.map(|text| Fragment::from_text(text).unwrap());
    /// assert_eq!(Fuser::new().fuse(&fragments), "Ann lives in Oslo, a busy port.");
    /// let fuser = Fuser::new().without(Construction::Apposition);
    /// assert_eq!(fuser.fuse(&fragments), "Ann lives in Oslo, which is a busy port.");
    /// ```
    pub fn without(mut self, construction: Construction) -> Self {
        self.without.insert(construction);
        self
    }

    /// Whether to write "tea, coffee, and milk". The default is not to.
    pub fn serial_comma(self, serial_comma: bool) -> Self {
        Self { serial_comma, ..self }
    }

    /// One sentence, or several where that is not safe. A repeated fragment is said once, unless it
    /// tells of an event that happens again after another.
    ///
    /// The fragments are taken for the pieces of one sentence, so a noun phrase that two of them
    /// repeat means the same thing in both. For running text, see [`read`](Self::read).
    pub fn fuse<'a>(&self, fragments: impl IntoIterator<Item = &'a Fragment>) -> String {
        self.fuse_with_spans(fragments).into()
    }

    /// The same text, with the source of each word: the index of a fragment among these, and bytes
    /// of the text or the sentence that the fragment was made from.
    ///
    /// ```
    /// use sentplan_fragments::Fragment;
    /// use sentplan_realize::Fuser;
    ///
    /// let texts = ["Ann likes tea.", "Bob likes tea."];
    /// let text = Fuser::new().fuse_with_spans(&texts.map(|text| Fragment::from_text(text).unwrap()));
    /// assert_eq!(text.as_str(), "Ann and Bob like tea.");
    /// let sources = text.words().iter().map(|word| {
    ///     word.source.as_ref().map_or("", |source| &texts[source.item][source.bytes.clone()])
    /// });
    /// assert!(sources.eq(["Ann", "", "Bob", "likes", "tea", ""]));
    /// ```
    pub fn fuse_with_spans<'a>(&self, fragments: impl IntoIterator<Item = &'a Fragment>) -> Text {
        let passage = Passage::new(fragments);
        let discourse = Discourse::new(&passage, self.options(Genre::Fragments));
        let all: Vec<usize> = (0..passage.len()).collect();
        discourse.write([&discourse.wording(&all)]).into_iter().collect()
    }

    /// Reads a passage as running text, where "a worker" and "a worker" are two people, "she" is
    /// whoever the sentences before make her, and events are told in their order.
    pub fn read<'p>(&self, passage: &'p Passage<'_>) -> Discourse<'p> {
        Discourse::new(passage, self.options(Genre::Prose))
    }

    pub(crate) fn options(&self, genre: Genre) -> Options {
        let Self { max_words, without, neighbours_only, serial_comma } = self.clone();
        Options { genre, max_words, without, neighbours_only, serial_comma, breaks_runs: false }
    }
}
