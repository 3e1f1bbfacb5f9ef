//! Lemmas, by the rule for the longest known ending of a word with its tags.

use sentplan_syntax::Upos;
use serde::{Deserialize, Serialize};

use crate::key_map::KeyMap;
use crate::spelling;
use crate::tagset::Tag;
use crate::vocabulary::{Kind, Vocabulary, key};

/// How a word becomes its lemma. The default only puts it in lower case.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Rule {
    pub(crate) keeps_case: bool,
    /// In characters.
    pub(crate) strip: usize,
    pub(crate) append: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Lemmatizer {
    /// By the ending's key. Only what a shorter ending gets wrong is listed.
    pub(crate) rules: KeyMap<Rule>,
}

/// The keys of the word's endings from the empty one up, and last that of the whole word as such.
pub(crate) fn endings(lower: &str, tag: &Tag) -> Vec<u32> {
    const LONGEST: usize = 6;
    let mut bytes = [&[tag.part_of_speech as u8], tag.xpos.as_bytes(), b" "].concat();
    bytes.reserve(lower.len());
    let mut keys = Vec::with_capacity(LONGEST + 2);
    keys.push(key(Kind::Suffix, &bytes));
    for (length, byte) in lower.bytes().rev().enumerate() {
        bytes.push(byte);
        keys.extend((length < LONGEST).then(|| key(Kind::Suffix, &bytes)));
    }
    keys.push(key(Kind::Word, &bytes));
    keys
}

impl Lemmatizer {
    pub(crate) fn is_sound(&self) -> bool {
        self.rules
            .values()
            .all(|rule| rule.append.len() < 1000 && !rule.append.contains(char::is_control))
    }

    pub(crate) fn lemma(&self, form: &str, tag: &Tag, vocabulary: &Vocabulary) -> String {
        let plain = spelling::plain(form);
        let lower = plain.to_lowercase();
        let default = Rule::default();
        let rule = endings(&lower, tag)
            .into_iter()
            .rev()
            .find_map(|key| self.rules.get(key))
            .unwrap_or(&default);

        let is_acronym = tag.upos() == Upos::Noun
            && plain.chars().skip(1).any(char::is_uppercase)
            && vocabulary.readings_of(&lower) == 0;
        let word = if rule.keeps_case || is_acronym || tag.upos() == Upos::Propn {
            &plain
        } else {
            &lower
        };
        let kept = word.chars().count().saturating_sub(rule.strip);
        let lemma: String = word.chars().take(kept).chain(rule.append.chars()).collect();
        if lemma.is_empty() { form.to_owned() } else { lemma }
    }
}
