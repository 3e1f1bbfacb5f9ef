//! Verbs: their forms, their agreement, and whether they name events or states.
//!
//! A word is looked up in `data/verbs.txt` first. One that is not there inflects as a listed verb
//! behind its prefix does, or else by the rules of spelling.
//!
//! ```
//! use sentplan_english::{VerbForm, verb};
//!
//! assert_eq!(verb::inflect("Take", VerbForm::Past), "Took");
//! assert_eq!(verb::inflect("co-write", VerbForm::PastParticiple), "co-written");
//! assert_eq!(verb::lemma("carries"), Some("carry"));
//! ```

mod agree;
mod guess;
mod lexicon;

use crate::{Aspect, VerbForm, case};
pub use agree::agree;

/// Whether the word is a form of a listed verb. Modals are in [`Class::Modal`](crate::Class::Modal).
///
/// ```
/// use sentplan_english::verb;
///
/// assert!(verb::is_known("sung") && !verb::is_known("otter"));
/// ```
pub fn is_known(word: &str) -> bool {
    lemma(word).is_some()
}

/// Every listed verb, in byte order.
///
/// ```
/// assert!(sentplan_english::verb::lemmas().any(|lemma| lemma == "whisk"));
/// ```
pub fn lemmas() -> impl Iterator<Item = &'static str> {
    lexicon::verbs().map(|verb| verb.lemma())
}

/// A form of any verb. Where British and American spelling differ, it is the American one.
///
/// ```
/// use sentplan_english::{VerbForm, verb};
///
/// assert_eq!(verb::inflect("admit", VerbForm::PresentParticiple), "admitting");
/// ```
pub fn inflect(lemma: &str, form: VerbForm) -> String {
    if form == VerbForm::Base || !lemma.ends_with(char::is_alphanumeric) {
        return lemma.into();
    }
    let key = case::lower(lemma);
    match lexicon::find(&key, VerbForm::Base) {
        Some(verb) => case::restore(lemma, &verb.inflect(form)),
        None => case::restore(lemma, &guess::inflect(&key, form)),
    }
}

/// The lemma of a listed verb's form, in lower case. A word that is both one verb's past and
/// another's lemma is taken for the past; [`lemma_of`] can tell them apart.
///
/// ```
/// assert_eq!(sentplan_english::verb::lemma("Found"), Some("find"));
/// ```
pub fn lemma(word: &str) -> Option<&'static str> {
    lexicon::readings(&case::lower(word)).next().map(|verb| verb.lemma())
}

/// Whether the word is that form of a listed verb. "Am" and "are" count as [`VerbForm::Base`].
///
/// ```
/// use sentplan_english::{VerbForm, verb};
///
/// assert!(verb::can_be("put", VerbForm::Past) && !verb::can_be("took", VerbForm::Base));
/// ```
pub fn can_be(word: &str, form: VerbForm) -> bool {
    lexicon::find(&case::lower(word), form).is_some()
}

/// The lemma of any verb whose form is known.
///
/// ```
/// use sentplan_english::{VerbForm, verb};
///
/// assert_eq!(verb::lemma_of("found", VerbForm::Past), "find");
/// assert_eq!(verb::lemma_of("found", VerbForm::Base), "found");
/// assert_eq!(verb::lemma_of("frobnicated", VerbForm::Past), "frobnicate");
/// ```
pub fn lemma_of(word: &str, form: VerbForm) -> String {
    let key = case::lower(word);
    match lexicon::find(&key, form).or_else(|| lexicon::readings(&key).next()) {
        Some(verb) => case::restore(word, verb.lemma()),
        None => case::restore(word, &guess::lemma(&key, form)),
    }
}

/// Whether a listed verb, in any form, names an event or a state, or `None` if it can name either.
/// This is the verb's own aspect: "eat" is an event even where it tells of a habit.
///
/// ```
/// use sentplan_english::{Aspect, verb};
///
/// assert_eq!(verb::aspect("owned"), Some(Aspect::State));
/// assert_eq!(verb::aspect("explodes"), Some(Aspect::Event));
/// assert_eq!(verb::aspect("hold"), None);
/// ```
pub fn aspect(word: &str) -> Option<Aspect> {
    let key = case::lower(word);
    let mut aspects = lexicon::readings(&key).map(|verb| verb.aspect());
    let first = aspects.next()?;
    first.filter(|_| aspects.all(|other| other == first))
}
