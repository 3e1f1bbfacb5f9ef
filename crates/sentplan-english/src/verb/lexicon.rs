//! The listed verbs, found by any of their lower-case forms.

use std::borrow::Cow;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::entry::{Entry, entries};
use crate::{Aspect, VerbForm, spelling};

/// Inflected forms first, since "saw" and "found" are more often pasts than lemmas.
const FORMS: [VerbForm; 5] = [
    VerbForm::Past,
    VerbForm::PastParticiple,
    VerbForm::ThirdPerson,
    VerbForm::PresentParticiple,
    VerbForm::Base,
];

#[derive(Clone, Copy)]
pub(super) struct Verb(Entry);

type Index = FxHashMap<Cow<'static, str>, Verb>;

/// An index for each form.
static INDEXES: LazyLock<[Index; FORMS.len()]> = LazyLock::new(|| {
    let verbs: Vec<_> = verbs().collect();
    let empty = |_| Index::with_capacity_and_hasher(verbs.len(), Default::default());
    let mut indexes = FORMS.map(empty);
    for verb in verbs {
        for form in FORMS {
            verb.for_each_spelling(form, |word| {
                let owner = indexes[form as usize].entry(word).or_insert(verb);
                // "Routed" is more often of "route" than of "rout"; "enroll" is the American one.
                if spelling::ends_with_any(verb.lemma(), &["e", "ll"]) {
                    *owner = verb;
                }
            });
        }
    }
    indexes
});

pub(super) fn verbs() -> impl Iterator<Item = Verb> {
    entries(include_str!("../../data/verbs.txt")).map(Verb)
}

pub(super) fn find(word: &str, form: VerbForm) -> Option<Verb> {
    INDEXES[form as usize].get(word).copied()
}

/// The verb for each form that the word can be, the likeliest first.
pub(super) fn readings(word: &str) -> impl Iterator<Item = Verb> {
    FORMS.into_iter().filter_map(move |form| find(word, form))
}

/// A form that needs no mark.
pub(super) fn regular(lemma: &str, form: VerbForm, doubles: bool) -> Cow<'_, str> {
    let doubles = doubles || spelling::is_short_syllable(lemma);
    match form {
        VerbForm::Base => lemma.into(),
        VerbForm::ThirdPerson => spelling::add_s(lemma).into(),
        VerbForm::PresentParticiple => spelling::add_ing(lemma, doubles).into(),
        VerbForm::Past | VerbForm::PastParticiple => {
            spelling::add_e_ending(lemma, "ed", doubles).into()
        }
    }
}

impl Verb {
    pub(super) fn lemma(self) -> &'static str {
        self.0.word
    }

    pub(super) fn inflect(self, form: VerbForm) -> Cow<'static, str> {
        match self.listed(form).and_then(|mut words| words.next()) {
            Some(word) => word.into(),
            None => regular(self.lemma(), form, self.0.has("doubles")),
        }
    }

    pub(super) fn aspect(self) -> Option<Aspect> {
        self.0.choice(("event", Aspect::Event), ("state", Aspect::State))
    }

    fn listed(self, form: VerbForm) -> Option<impl Iterator<Item = &'static str>> {
        match form {
            VerbForm::Base => self.0.forms("base"),
            VerbForm::ThirdPerson => self.0.forms("third"),
            VerbForm::Past => self.0.forms("past"),
            VerbForm::PastParticiple => self.0.forms("participle").or_else(|| self.0.forms("past")),
            VerbForm::PresentParticiple => self.0.forms("ing"),
        }
    }

    fn for_each_spelling(self, form: VerbForm, mut visit: impl FnMut(Cow<'static, str>)) {
        if let Some(words) = self.listed(form) {
            return words.map(Cow::from).for_each(visit);
        }
        visit(regular(self.lemma(), form, self.0.has("doubles")));
        if self.0.has("may-double") {
            visit(regular(self.lemma(), form, true));
        }
    }
}
