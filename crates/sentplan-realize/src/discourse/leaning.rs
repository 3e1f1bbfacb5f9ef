//! Finds whether a sentence leans on the one before it as a whole.

use sentplan_english::Class;
use sentplan_syntax::{Relation, Upos};

use crate::clause::{Clause, Link};

pub(super) fn link_back(clause: &Clause<'_>) -> Link {
    let is_demonstrative = |subject: usize| {
        clause[subject].upos == Upos::Pron
            && clause[subject].is_a(Class::Demonstrative)
            && !clause[subject].has_feature("PronType", "Rel")
    };
    let root = clause.root();
    // "Bob does not.", "If you do not, …", "It does so."
    let is_elliptical = (0..clause.len()).any(|verb| {
        let mut rest = clause.words(verb + 1..clause.extent(verb).end);
        clause[verb].is_a(Class::FiniteAuxiliary)
            && !clause[verb].relation().is_auxiliary()
            && (clause.has_word(verb, "so")
                || rest.all(|word| clause[word].upos == Upos::Adv || clause[word].is_negator()))
    });
    let points_back = |word: usize| {
        is_demonstrative(word)
            || clause[word].is_a(Class::BackReference)
                && !clause[word].is_capitalized()
                && !clause.has_word(word, "as")
                && clause[word].relation() != Relation::Case
                && clause[word].relation() != Relation::Preconjunct
    };
    if is_elliptical || clause.subject(root).is_some_and(is_demonstrative) {
        Link::Demonstrative
    } else if clause.has_connective() || (0..clause.len()).any(points_back) {
        Link::Connective
    } else {
        Link::None
    }
}
