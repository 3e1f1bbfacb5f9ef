//! The forms, agreement and aspect of verbs.

use itertools::Itertools;
use sentplan_english::VerbForm::{self, *};
use sentplan_english::{Agreement, Aspect, verb};

const FORMS: [VerbForm; 5] = [Base, ThirdPerson, Past, PastParticiple, PresentParticiple];

#[test]
fn forms_are_made_and_undone() {
    for paradigm in [
        "be is was been being",
        "have has had had having",
        "Go Goes Went Gone Going",
        "RUN RUNS RAN RUN RUNNING",
        "carry carries carried carried carrying",
        "stop stops stopped stopped stopping",
        "visit visits visited visited visiting",
        "prefer prefers preferred preferred preferring",
        "die dies died died dying",
        "agree agrees agreed agreed agreeing",
        "panic panics panicked panicked panicking",
        "undergo undergoes underwent undergone undergoing",
        "found founds founded founded founding",
        // These are not listed.
        "outswim outswims outswam outswum outswimming",
        "blorp blorps blorped blorped blorping",
        "snib snibs snibbed snibbed snibbing",
        "gamify gamifies gamified gamified gamifying",
        "dockerize dockerizes dockerized dockerized dockerizing",
        "rosette rosettes rosetted rosetted rosetting",
    ] {
        let words = paradigm.split(' ').collect_vec();
        for (&word, form) in words.iter().zip_eq(FORMS) {
            assert_eq!(verb::inflect(words[0], form), word);
            assert_eq!(verb::lemma_of(word, form), words[0]);
        }
    }
}

#[test]
fn every_listed_form_is_read_back() {
    for (lemma, form) in verb::lemmas().flat_map(|lemma| FORMS.map(|form| (lemma, form))) {
        assert!(verb::can_be(&verb::inflect(lemma, form), form), "{lemma}, {form:?}");
    }
}

#[test]
fn both_spellings_are_read() {
    let words = ["travelled", "traveled", "learnt", "organises", "organizes", "are", "blorped"];
    let lemmas = ["travel", "travel", "learn", "organise", "organize", "be"];
    assert_eq!(words.into_iter().filter_map(verb::lemma).collect_vec(), lemmas);
}

#[test]
fn a_word_can_be_several_forms() {
    assert_eq!(FORMS.map(|form| verb::can_be("put", form)), [true, false, true, true, false]);
}

#[test]
fn finite_verbs_agree() {
    let subjects = ["she", "I", "you", "they"].map(Agreement::of);
    for forms in [
        ["is", "am", "are", "are"],
        ["Was", "Was", "Were", "Were"],
        ["has", "have", "have", "have"],
        ["does", "do", "do", "do"],
        ["doesn’t", "don’t", "don’t", "don’t"],
        ["wasn't", "wasn't", "weren't", "weren't"],
        ["carries", "carry", "carry", "carry"],
        ["needs", "need", "need", "need"],
        ["blorps", "blorp", "blorp", "blorp"],
    ] {
        for finite in forms {
            assert_eq!(subjects.map(|subject| verb::agree(finite, subject)), forms);
        }
    }
    for fixed in ["can", "won't", "couldn't", "ought", "liked", "took", "put", "had", "blorped"] {
        assert_eq!(subjects.map(|subject| verb::agree(fixed, subject)), [fixed; 4]);
    }
}

#[test]
fn states_are_told_from_events() {
    for (words, aspect) in [
        ("is has owned contains cost lives likes weighs", Some(Aspect::State)),
        ("opened exploded died founded won became", Some(Aspect::Event)),
        ("hold covers stood lay blorp", None),
    ] {
        for word in words.split(' ') {
            assert_eq!(verb::aspect(word), aspect, "{word}");
        }
    }
}
