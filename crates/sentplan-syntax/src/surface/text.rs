//! Text that knows where each of its words came from.

use std::fmt;
use std::ops::Range;

use crate::Source;

/// One or more written sentences, with the source of each word. Collecting texts joins them with
/// spaces.
///
/// ```
/// use sentplan_syntax::{Scheme, Sentence, Tree};
///
/// let sentence = Sentence::from_text("otters  swim")?;
/// let text = Tree::from_sentence(&sentence, Scheme::UdV2).to_text();
/// assert_eq!(text.as_str(), "Otters swim.");
/// let [_, swim, stop] = text.words() else { unreachable!() };
/// assert_eq!((swim.bytes.clone(), swim.source.clone().unwrap().bytes), (7..11, 8..12));
/// assert_eq!(stop.source, None);
/// # Ok::<(), sentplan_syntax::WordError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    string: String,
    words: Vec<WordSpan>,
}

/// A word or a punctuation mark of a [`Text`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WordSpan {
    /// Its bytes in the text.
    pub bytes: Range<usize>,
    /// The input that it stands for, or `None` if it was supplied.
    pub source: Option<Source>,
}

impl Text {
    /// The text itself.
    pub fn as_str(&self) -> &str {
        &self.string
    }

    /// Its words and marks, in order. Only spaces lie between them.
    pub fn words(&self) -> &[WordSpan] {
        &self.words
    }

    /// The same text with each source changed, as when its items are numbered anew.
    #[must_use]
    pub fn with_sources(mut self, change: impl FnMut(&mut Source)) -> Self {
        self.words.iter_mut().filter_map(|word| word.source.as_mut()).for_each(change);
        self
    }

    pub(super) fn push(&mut self, word: &str, has_space_before: bool, source: Option<Source>) {
        if has_space_before && !self.string.is_empty() {
            self.string.push(' ');
        }
        let start = self.string.len();
        self.string.push_str(word);
        self.words.push(WordSpan { bytes: start..self.string.len(), source });
    }
}

impl FromIterator<Text> for Text {
    fn from_iter<I: IntoIterator<Item = Text>>(texts: I) -> Self {
        let mut all = Self::default();
        for Text { string, words } in texts {
            let mut end = None;
            for WordSpan { bytes, source } in words {
                let has_space_before = end.replace(bytes.end) != Some(bytes.start);
                all.push(&string[bytes], has_space_before, source);
            }
        }
        all
    }
}

impl From<Text> for String {
    fn from(text: Text) -> Self {
        text.string
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.string)
    }
}
