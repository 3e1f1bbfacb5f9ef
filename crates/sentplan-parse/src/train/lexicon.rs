//! Every form of every word in `sentplan-english`. A model keeps its own copy of what it takes
//! from here, so a later lexicon cannot change its results.

use std::collections::BTreeMap;

use sentplan_english::{Animacy, Countability, VerbForm, adjective, adverb, noun, verb};

use crate::key_map::KeyMap;
use crate::vocabulary::{Kind, key};

/// The Penn tags of the forms. Each has the bit of its index in a word's readings.
const PENN_TAGS: [&str; 10] = ["NN", "NNS", "VB", "VBZ", "VBD", "VBN", "VBG", "JJ", "RB", "VBP"];
const PERSON: u16 = 1 << PENN_TAGS.len();
const MASS: u16 = PERSON << 1;

const VERB_FORMS: [(&str, VerbForm); 6] = [
    ("VB", VerbForm::Base),
    ("VBP", VerbForm::Base),
    ("VBZ", VerbForm::ThirdPerson),
    ("VBD", VerbForm::Past),
    ("VBN", VerbForm::PastParticiple),
    ("VBG", VerbForm::PresentParticiple),
];

pub(super) struct Entry {
    pub(super) form: String,
    pub(super) lemma: &'static str,
    pub(super) xpos: &'static str,
}

pub(super) fn entries() -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut add = |form: &str, lemma, xpos| entries.push(Entry { form: form.into(), lemma, xpos });
    for lemma in noun::lemmas() {
        let plural = noun::plural(lemma);
        if noun::number(lemma) == Some(sentplan_english::Number::Plural) {
            add(lemma, lemma, "NNS");
        } else {
            add(lemma, lemma, "NN");
            if noun::countability(lemma) != Some(Countability::Mass) {
                add(&plural, lemma, "NNS");
            }
        }
    }
    for lemma in verb::lemmas().filter(|&lemma| lemma != "be") {
        VERB_FORMS.iter().for_each(|&(xpos, form)| add(&verb::inflect(lemma, form), lemma, xpos));
    }
    adjective::lemmas().for_each(|lemma| add(lemma, lemma, "JJ"));
    adverb::lemmas().for_each(|lemma| add(lemma, lemma, "RB"));
    entries
}

/// The verb's form for a Penn tag.
pub(super) fn inflect(lemma: &str, xpos: &str) -> Option<String> {
    VERB_FORMS.iter().find(|form| form.0 == xpos).map(|form| verb::inflect(lemma, form.1))
}

/// What a [`Vocabulary`](crate::vocabulary::Vocabulary) keeps of the entries.
pub(super) fn readings(entries: &[Entry]) -> KeyMap<u16> {
    let mut readings = BTreeMap::new();
    for Entry { form, lemma, xpos } in entries {
        let bits = readings.entry(key(Kind::Word, form.to_lowercase().as_bytes())).or_insert(0);
        *bits |= PENN_TAGS.iter().position(|tag| tag == xpos).map_or(0, |bit| 1 << bit);
        if xpos.starts_with("NN") {
            *bits |= if noun::animacy(lemma) == Some(Animacy::Person) { PERSON } else { 0 };
            *bits |= if noun::countability(lemma) == Some(Countability::Mass) { MASS } else { 0 };
        }
    }
    readings.into_iter().collect()
}
