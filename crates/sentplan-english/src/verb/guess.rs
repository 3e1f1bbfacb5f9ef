//! Inflects an unlisted lower-case verb, and finds its lemma.

use std::sync::LazyLock;

use super::lexicon::{self, Verb};
use crate::{VerbForm, entry, noun, spelling};

static PREFIXES: LazyLock<Vec<&str>> =
    LazyLock::new(|| entry::lines(include_str!("../../data/verb-prefixes.txt")).collect());

/// A prefix, and the listed verb behind it: "out" and "swim", "hand-" and "build".
fn split_prefix(word: &str, form: VerbForm) -> Option<(&str, Verb)> {
    if let Some(hyphen) = word.rfind('-') {
        let (prefix, rest) = word.split_at(hyphen + 1);
        return Some((prefix, lexicon::find(rest, form)?));
    }
    PREFIXES.iter().find_map(|&prefix| {
        // Too many words end in "be" and "do" by chance.
        let verb = lexicon::find(word.strip_prefix(prefix)?, form)?;
        (verb.lemma().len() > 2).then_some((prefix, verb))
    })
}

pub(super) fn inflect(lemma: &str, form: VerbForm) -> String {
    match split_prefix(lemma, VerbForm::Base) {
        Some((prefix, verb)) => [prefix, &verb.inflect(form)].concat(),
        None => lexicon::regular(lemma, form, false).into(),
    }
}

/// The listed noun that serves as this verb: "silhouette" in "silhouetted".
fn noun_as_verb(word: &str, form: VerbForm) -> Option<String> {
    // An ending has at most four letters, with its doubled consonant.
    let stems = (1..=4).filter_map(|ending| word.get(..word.len().checked_sub(ending)?));
    let mut lemmas = stems.flat_map(|stem| [stem.into(), format!("{stem}e")]);
    lemmas.find(|lemma| {
        let gives_word = |doubles| lexicon::regular(lemma, form, doubles) == word;
        (gives_word(false) || gives_word(true)) && noun::is_known(lemma)
    })
}

pub(super) fn lemma(word: &str, form: VerbForm) -> String {
    if let Some(noun) = noun_as_verb(word, form) {
        return noun;
    }
    if let Some((prefix, verb)) = split_prefix(word, form) {
        return [prefix, verb.lemma()].concat();
    }
    let stem = |ending| word.strip_suffix(ending).filter(|stem| stem.len() > 1);
    let lemma = match form {
        VerbForm::Base => None,
        VerbForm::ThirdPerson => spelling::has_added_s(word).then(|| spelling::remove_s(word)),
        VerbForm::PresentParticiple => stem("ing").map(spelling::restore_stem),
        VerbForm::Past | VerbForm::PastParticiple => match stem("ied") {
            Some(stem) => Some([stem, "y"].concat()),
            None => stem("ed").map(spelling::restore_stem),
        },
    };
    lemma.unwrap_or_else(|| word.into())
}

/// The finite form that the word looks like.
pub(super) fn finite_form(word: &str) -> VerbForm {
    if split_prefix(word, VerbForm::Past).is_some()
        || word.ends_with("ed") && !word.ends_with("eed")
    {
        VerbForm::Past
    } else if spelling::has_added_s(word) {
        VerbForm::ThirdPerson
    } else {
        VerbForm::Base
    }
}
