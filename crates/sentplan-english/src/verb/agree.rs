//! Makes a finite verb agree with its subject.

use std::sync::LazyLock;

use itertools::Itertools;

use super::{guess, lexicon};
use crate::{Agreement, Class, Number, Person, VerbForm, case, entry};

/// The forms after "she", "I" and "they".
static AUXILIARIES: LazyLock<Vec<[&str; 3]>> = LazyLock::new(|| {
    let lines = entry::lines(include_str!("../../data/auxiliaries.txt"));
    lines.filter_map(|line| line.split('\t').collect_array()).collect()
});

/// The finite verb as a subject needs it, in the same tense. Modals and pasts other than "was" are
/// unchanged, and so is a word that may be a past, such as "put". After "I", "isn't" is "am not".
///
/// ```
/// use sentplan_english::{Agreement, verb};
///
/// assert_eq!(verb::agree("likes", Agreement::of("Ann and Bob")), "like");
/// assert_eq!(verb::agree("is", Agreement::of("I")), "am");
/// assert_eq!(verb::agree("don't", Agreement::of("the news")), "doesn't");
/// ```
pub fn agree(finite: &str, subject: Agreement) -> String {
    let key = case::lower(finite).replace('’', "'");
    let column = match (subject.person, subject.number) {
        (Person::Third, Number::Singular) => 0,
        (Person::First, Number::Singular) => 1,
        _ => 2,
    };
    let agreeing = match AUXILIARIES.iter().find(|forms| forms.contains(&&*key)) {
        Some(forms) if finite.contains('’') => forms[column].replace('\'', "’"),
        Some(forms) => forms[column].into(),
        None => match present_lemma(&key) {
            Some(lemma) if column == 0 => super::inflect(&lemma, VerbForm::ThirdPerson),
            Some(lemma) => lemma,
            None => return finite.into(),
        },
    };
    case::restore(finite, &agreeing)
}

/// The lemma, if the word is surely in the present tense and is no modal or contraction.
fn present_lemma(word: &str) -> Option<String> {
    if Class::Modal.contains(word) || word.contains('\'') || !word.ends_with(char::is_alphabetic) {
        return None;
    }
    let form = if lexicon::readings(word).next().is_some() {
        let finite = [VerbForm::Past, VerbForm::ThirdPerson, VerbForm::Base];
        finite.into_iter().find(|&form| lexicon::find(word, form).is_some())?
    } else {
        guess::finite_form(word)
    };
    (form != VerbForm::Past).then(|| super::lemma_of(word, form))
}
