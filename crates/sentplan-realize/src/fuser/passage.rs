//! Parses the items of a text, once for all the groups that they may be tried in.

use std::borrow::Cow;

use itertools::Itertools;
use sentplan_fragments::Fragment;
use sentplan_parse::{Parser, is_english};
use sentplan_syntax::Sentence;

use super::names::{self, Reading};

/// How many items are enough to tell the language by.
const LANGUAGE_SAMPLE: usize = 50;

/// The items of a text in reading order, each with the trees of its sentences.
///
/// A plain item is parsed with the built-in parser, unless it is not English. It may hold several
/// sentences, and a list marker such as "-" or "2." before it is not taken for a word.
#[derive(Clone, Debug)]
pub struct Passage<'f> {
    pub(super) units: Vec<Unit<'f>>,
    items: usize,
    is_english: bool,
}

/// One sentence of an item.
#[derive(Clone, Debug)]
pub(super) struct Unit<'f> {
    pub(super) item: usize,
    /// The bytes of the item before the text that the sentence's spans are ranges of.
    pub(super) offset: usize,
    pub(super) sentence: Cow<'f, Sentence>,
    pub(super) reading: Option<Reading>,
}

/// An item that is waiting for the parser.
struct Plain<'f> {
    item: usize,
    unparsed: &'f Sentence,
    text: Cow<'f, str>,
}

impl<'f> Passage<'f> {
    /// Parses those of the fragments that are plain English.
    pub fn new(fragments: impl IntoIterator<Item = &'f Fragment>) -> Self {
        let sentences = fragments.into_iter().map(Fragment::as_sentence).collect_vec();
        let sample =
            sentences.iter().flatten().take(LANGUAGE_SAMPLE).map(|sentence| sentence.text());
        let is_english = is_english(&sample.collect_vec().join("\n"));

        let (mut units, mut single) = (Vec::new(), Vec::new());
        for (item, sentence) in sentences.iter().enumerate() {
            let Some(sentence) = *sentence else { continue };
            match is_english.then(|| Plain::new(item, sentence)).flatten() {
                None => units.push(Unit::as_given(item, sentence)),
                Some(plain) if may_be_several(plain.words()) => {
                    units.extend(plain.units(Parser::english().parse(plain.words())));
                }
                Some(plain) => single.push(plain),
            }
        }
        if !single.is_empty() {
            let parsed = Parser::english().parse_sentences(single.iter().map(Plain::words));
            let parsed = single.iter().zip(parsed);
            units.extend(parsed.flat_map(|(plain, tree)| plain.units(tree.into_iter().collect())));
        }
        units.sort_by_key(|unit| unit.item);
        let readings = names::reread(&units.iter().map(|unit| &*unit.sentence).collect_vec());
        units.iter_mut().zip(readings).for_each(|(unit, reading)| unit.reading = reading);
        Self { units, items: sentences.len(), is_english }
    }

    /// The number of items.
    pub fn len(&self) -> usize {
        self.items
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.items == 0
    }

    /// Whether the text as a whole is English. If not, its items are said as they stand.
    pub fn is_english(&self) -> bool {
        self.is_english
    }
}

impl<'f> Unit<'f> {
    fn as_given(item: usize, sentence: &'f Sentence) -> Self {
        Self { item, offset: 0, sentence: Cow::Borrowed(sentence), reading: None }
    }
}

impl<'f> Plain<'f> {
    fn new(item: usize, unparsed: &'f Sentence) -> Option<Self> {
        let text = (!unparsed.is_parsed()).then(|| unparsed.text())?;
        is_english(&text).then_some(Self { item, unparsed, text })
    }

    /// The text after any list marker.
    fn words(&self) -> &str {
        let parts = self.text.trim_start().split_once(char::is_whitespace);
        let marked = parts.filter(|(first, rest)| is_list_marker(first) && !rest.trim().is_empty());
        marked.map_or(&self.text, |(_, rest)| rest)
    }

    /// If the parser made nothing of the item, it stays as it is.
    fn units(&self, parsed: Vec<Sentence>) -> Vec<Unit<'f>> {
        let (item, offset) = (self.item, self.text.len() - self.words().len());
        if parsed.is_empty() {
            return vec![Unit::as_given(item, self.unparsed)];
        }
        parsed
            .into_iter()
            .map(|tree| Unit { item, offset, sentence: Cow::Owned(tree), reading: None })
            .collect()
    }
}

/// "A." is left alone, as it may be an initial.
fn is_list_marker(word: &str) -> bool {
    let is_number =
        |label: &str| (1..=3).contains(&label.len()) && label.bytes().all(|b| b.is_ascii_digit());
    let is_letter =
        |label: &str| matches!(label.as_bytes(), [letter] if letter.is_ascii_alphabetic());
    let bracketed = word.strip_suffix(')').map(|label| label.strip_prefix('(').unwrap_or(label));
    matches!(word, "-" | "*" | "+" | "•" | "‣" | "◦" | "▪" | "·" | "–" | "—")
        || word.strip_suffix('.').is_some_and(is_number)
        || bracketed.is_some_and(|label| is_number(label) || is_letter(label))
}

/// Whether a word before the last could end a sentence.
fn may_be_several(text: &str) -> bool {
    let ends = |word: &str| {
        word.trim_end_matches(['"', '”', '’', '\'', ')', ']']).ends_with(['.', '!', '?', '…'])
    };
    text.split_whitespace().rev().skip(1).any(ends) || text.trim().contains('\n')
}
