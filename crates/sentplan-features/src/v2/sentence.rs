//! What the features know of one sentence: its words, and a guess at where its subject ends.

use std::ops::{BitAnd, Sub};

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::class::Class;

/// Later words say nothing about whether a sentence joins the next, and would only cost time.
const MAX_WORDS: usize = 120;
const STEM_CHARS: usize = 6;

/// Numbers the words and stems of one document.
#[derive(Default)]
pub(crate) struct Vocabulary(FxHashMap<String, usize>);

impl Vocabulary {
    pub(crate) fn number(&mut self, word: &str) -> usize {
        self.0.get(word).copied().unwrap_or_else(|| {
            self.0.insert(word.into(), self.0.len());
            self.0.len() - 1
        })
    }
}

/// A set of stems of content words, ascending.
#[derive(Clone, Debug, Default)]
pub(super) struct Stems(Vec<usize>);

impl Stems {
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = usize> {
        self.0.iter().copied()
    }

    pub(super) fn contains(&self, stem: usize) -> bool {
        self.0.binary_search(&stem).is_ok()
    }

    /// How many stems the two sets share.
    pub(super) fn shared(&self, other: &Self) -> usize {
        self.iter().filter(|&stem| other.contains(stem)).count()
    }
}

impl FromIterator<usize> for Stems {
    fn from_iter<I: IntoIterator<Item = usize>>(stems: I) -> Self {
        Self(stems.into_iter().sorted_unstable().dedup().collect())
    }
}

impl BitAnd for &Stems {
    type Output = Stems;

    fn bitand(self, other: Self) -> Stems {
        Stems(self.iter().filter(|&stem| other.contains(stem)).collect())
    }
}

impl Sub for &Stems {
    type Output = Stems;

    fn sub(self, other: Self) -> Stems {
        Stems(self.iter().filter(|&stem| !other.contains(stem)).collect())
    }
}

/// A sentence of at least one word.
#[derive(Clone, Debug)]
pub(crate) struct ShallowSentence {
    pub(super) words: Vec<usize>,
    /// The index of the first word after the subject.
    pub(super) verb: usize,
    pub(super) opening: Class,
    pub(super) content: Stems,
    pub(super) subject_content: Stems,
    pub(super) predicate_content: Stems,
    pub(super) years: Stems,
    /// 1 if its verb is "be", and 2 for "is a".
    pub(super) copula: usize,
    has_participle: bool,
    pub(super) is_past: bool,
    pub(super) has_anaphor: bool,
    pub(super) commas: usize,
}

struct Word {
    lower: String,
    class: Class,
    is_lower_case: bool,
}

impl ShallowSentence {
    /// `None` if the text has no word.
    pub(crate) fn new(text: &str, vocabulary: &mut Vocabulary) -> Option<Self> {
        let words = words(text).take(MAX_WORDS).collect_vec();
        let (opening, verb) = (words.first()?.class, verb(&words));
        let mut stems = |words: &[Word], keeps: fn(&Word) -> bool| -> Stems {
            let kept = words.iter().filter(|word| keeps(word));
            kept.map(|word| vocabulary.number(stem(&word.lower))).collect()
        };
        let is_content = |word: &Word| word.class == Class::Content;
        let is_year = |word: &Word| word.lower.len() == 4 && word.lower.parse::<u16>().is_ok();
        Some(Self {
            verb,
            opening,
            content: stems(&words, is_content),
            subject_content: stems(&words[..verb], is_content),
            predicate_content: stems(&words[verb..], is_content),
            years: stems(&words, is_year),
            copula: match words[verb..].iter().take(2).map(|word| word.class).collect_vec()[..] {
                [Class::Be | Class::Was, Class::Indefinite] => 2,
                [Class::Be | Class::Was, ..] => 1,
                _ => 0,
            },
            has_participle: matches!(&words[verb..], [auxiliary, next, ..]
                if auxiliary.class.is_auxiliary() && next.lower.ends_with("ed")),
            is_past: words.get(verb).is_some_and(|word| match word.class {
                Class::Content => !word.lower.ends_with('s'),
                class => matches!(class, Class::Was | Class::Had),
            }),
            has_anaphor: words.iter().any(|word| word.class.is_anaphor()),
            commas: text.matches(',').count(),
            words: words.iter().map(|word| vocabulary.number(&word.lower)).collect(),
        })
    }

    pub(super) fn subject(&self) -> &[usize] {
        &self.words[..self.verb]
    }

    pub(super) fn predicate(&self) -> &[usize] {
        &self.words[self.verb..]
    }

    /// The verb, with the word after it if that seems to be a participle.
    fn main_verb(&self) -> &[usize] {
        &self.predicate()[..self.predicate().len().min(1 + usize::from(self.has_participle))]
    }

    /// How many words both sentences start with.
    pub(super) fn prefix(&self, other: &Self) -> usize {
        common_length(self.words.iter(), other.words.iter())
    }

    /// How far that runs past this one's subject.
    pub(super) fn prefix_past_subject(&self, other: &Self) -> usize {
        self.prefix(other).saturating_sub(self.verb)
    }

    /// How many of its words are in a start or an end that the other has too.
    pub(super) fn frame(&self, other: &Self) -> usize {
        let suffix = common_length(self.words.iter().rev(), other.words.iter().rev());
        (self.prefix(other) + suffix).min(self.words.len())
    }
}

/// How many of the sentences have a verb that no earlier one has, and repeat no earlier predicate's
/// content word.
pub(crate) fn unlike_predicates(sentences: &[&ShallowSentence]) -> usize {
    let is_like = |a: &ShallowSentence, b: &ShallowSentence| {
        a.main_verb() == b.main_verb() || a.predicate_content.shared(&b.content) > 0
    };
    let is_unlike = |&index: &usize| {
        !sentences[..index].iter().any(|earlier| is_like(earlier, sentences[index]))
    };
    (0..sentences.len()).filter(is_unlike).count()
}

pub(super) fn common_length<T: Eq>(
    a: impl Iterator<Item = T>,
    b: impl Iterator<Item = T>,
) -> usize {
    a.zip(b).take_while(|(a, b)| a == b).count()
}

pub(crate) fn opens_with_pronoun(text: &str) -> bool {
    words(text).next().is_some_and(|word| word.class.is_third_person())
}

fn words(text: &str) -> impl Iterator<Item = Word> {
    let words = without_marker(text).split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(|word| {
        let lower = word.to_lowercase();
        Word {
            class: Class::of(&lower),
            is_lower_case: word.starts_with(char::is_lowercase),
            lower,
        }
    })
}

/// The text after a list's "1." or "(b)". Bullets are no words anyway.
fn without_marker(text: &str) -> &str {
    let is_marker = |chunk: &str| {
        let label = chunk.trim_start_matches('(').trim_end_matches(['.', ')']);
        let is_number = label.len() <= 3 && label.parse::<u16>().is_ok();
        chunk.ends_with(['.', ')']) && (is_number || label.len() == 1 && chunk.ends_with(')'))
    };
    text.split_once(' ').filter(|(first, _)| is_marker(first)).map_or(text, |(_, rest)| rest)
}

/// The index of what looks like the first verb after the first word.
fn verb(words: &[Word]) -> usize {
    let opening = words[0].class;
    if opening.is_third_person() || opening == Class::Speaker {
        return 1;
    }
    let looks_like_verb = |&index: &usize| {
        let (before, word) = (&words[index - 1], &words[index]);
        let is_before_auxiliary =
            words.get(index + 1).is_some_and(|next| next.class.is_auxiliary());
        let is_inflected = word.lower.ends_with("ed") || word.lower.ends_with('s');
        let follows_noun = word.is_lower_case && [before.class, word.class] == [Class::Content; 2];
        word.class.is_auxiliary()
            || follows_noun && !is_before_auxiliary && (is_inflected || !before.is_lower_case)
    };
    let otherwise = if opening == Class::Content { 1 } else { words.len().min(2) };
    (1..words.len()).find(looks_like_verb).unwrap_or(otherwise)
}

fn stem(word: &str) -> &str {
    let cut = |word, ending| str::strip_suffix(word, ending).filter(|rest| rest.len() >= 3);
    let word = ["ing", "ed", "s"].into_iter().find_map(|ending| cut(word, ending)).unwrap_or(word);
    let word = cut(word, "e").unwrap_or(word);
    let end = word.char_indices().nth(STEM_CHARS).map_or(word.len(), |(end, _)| end);
    // Codes and numbers differ in their last characters.
    if word.contains(char::is_numeric) { word } else { &word[..end] }
}
