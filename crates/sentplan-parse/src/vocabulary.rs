//! What the networks see of a word: itself, its affixes, its shape, its entry in the lexicon and
//! the spaces around it. A word that training never saw still has most of these.

use std::ops::Range;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::key_map::KeyMap;
use crate::network::Input;
use crate::spelling;

/// A word to be parsed.
#[derive(Clone, Copy)]
pub(crate) struct Form<'a> {
    pub(crate) text: &'a str,
    /// Whether it touches the words before and after it. Ready tokens do not tell.
    pub(crate) touches: Option<[bool; 2]>,
}

/// The forms of some neighbouring tokens of a text.
pub(crate) fn forms<'a>(text: &'a str, tokens: &[Range<usize>]) -> Vec<Form<'a>> {
    let touches_next =
        |at: usize| tokens.get(at + 1).is_some_and(|next| next.start == tokens[at].end);
    let form = |(at, token): (usize, &Range<usize>)| Form {
        text: &text[token.clone()],
        touches: Some([at > 0 && touches_next(at - 1), touches_next(at)]),
    };
    tokens.iter().enumerate().map(form).collect()
}

/// The kinds of feature. Their numbers are part of the file format.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Word = 0,
    Stem = 1,
    Prefix = 2,
    Suffix = 3,
    Shape = 4,
    Readings = 5,
    Reading = 6,
    Spacing = 7,
}

/// FNV-1a, which unlike the standard hashers will never change.
pub(crate) fn key(kind: Kind, bytes: &[u8]) -> u32 {
    let step = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().fold(step(0x811c_9dc5, &(kind as u8)), step)
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Vocabulary {
    /// The keys of the features that were learnt. A key's rank is its row of the embeddings.
    pub(crate) features: KeyMap<()>,
    /// The lexicon as it was in training: each word's key and a bit for each reading.
    pub(crate) readings: KeyMap<u16>,
}

impl Vocabulary {
    pub(crate) fn input(&self, forms: &[Form<'_>]) -> Input {
        let mut input = Input::default();
        forms.iter().for_each(|&form| input.push(self.rows(form, |_| true)));
        input
    }

    /// The embedding rows of the form's features of some kinds.
    pub(crate) fn rows(
        &self,
        form: Form<'_>,
        is_seen: impl Fn(Kind) -> bool,
    ) -> impl Iterator<Item = u32> {
        let seen = self.keys(form).into_iter().filter(move |&(kind, _)| is_seen(kind));
        seen.filter_map(|(_, key)| self.features.rank(key))
    }

    /// Zero for a word that the lexicon lacked.
    pub(crate) fn readings_of(&self, lower: &str) -> u16 {
        self.readings.get(key(Kind::Word, lower.as_bytes())).copied().unwrap_or(0)
    }

    pub(crate) fn keys(&self, form: Form<'_>) -> Vec<(Kind, u32)> {
        let plain = spelling::plain(form.text);
        let lower = plain.to_lowercase().replace(|c: char| c.is_ascii_digit(), "0");
        let mut keys = Vec::with_capacity(20);
        let mut add = |kind, bytes: &[u8]| keys.push((kind, key(kind, bytes)));

        add(Kind::Word, lower.as_bytes());
        for (length, (end, _)) in lower.char_indices().enumerate().take(6) {
            match length {
                2 | 3 => add(Kind::Prefix, &lower.as_bytes()[..end]),
                5 => add(Kind::Stem, &lower.as_bytes()[..end]),
                _ => {}
            }
        }
        // "hunt" shares its stem with "hunts", as "attack" does with "attacks".
        if let 4 | 5 = lower.len() {
            add(Kind::Stem, lower.strip_suffix('s').unwrap_or(&lower).as_bytes());
        }
        for (start, _) in lower.char_indices().skip(1).tail(4) {
            add(Kind::Suffix, &lower.as_bytes()[start..]);
        }
        add(Kind::Shape, shape(&plain).as_bytes());

        let readings = self.readings_of(&lower);
        let [low, high] = readings.to_le_bytes();
        add(Kind::Readings, &[low, high, plain.starts_with(char::is_uppercase).into()]);
        (0..16).filter(|bit| readings >> bit & 1 == 1).for_each(|bit| add(Kind::Reading, &[bit]));
        if let Some(touches) = form.touches {
            add(Kind::Spacing, &touches.map(u8::from));
        }
        keys
    }
}

/// The classes of the characters, at most two of a class in a row: "McCoy-7" gives "XxXxx-d".
fn shape(word: &str) -> String {
    let class = |c: char| match c {
        _ if c.is_uppercase() => 'X',
        _ if c.is_alphabetic() => 'x',
        _ if c.is_numeric() => 'd',
        _ if c.is_ascii() => c,
        '¢'..='¥' | '₠'..='⃀' => '$',
        '–' | '—' => '-',
        _ => '*',
    };
    let runs = word.chars().map(class).dedup_with_count();
    let limit = |class| if class == 'd' { 4 } else { 2 };
    runs.flat_map(|(count, class)| std::iter::repeat_n(class, count.min(limit(class))))
        .take(8)
        .collect()
}
