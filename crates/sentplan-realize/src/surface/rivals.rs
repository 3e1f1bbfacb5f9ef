//! Looks for what else an "it" or a "they" could be taken for.
//!
//! Writing one needs more care than reading one, since a reader who is misled has lost the noun.

use sentplan_english::Class;
use sentplan_syntax::{Node, Relation, Upos};

use crate::clause::Clause;
use crate::discourse::Pronoun;

/// "any breach" names nothing in particular, and a later "it" may take it up all the same.
pub(super) fn follows_unlinked<'a>(
    previous: Option<&Clause<'a>>,
    clause: &Clause<'a>,
    noun: usize,
    pronoun: Pronoun,
) -> bool {
    let mut objects = since_last_mention(previous, clause, noun).filter(|word| {
        word.relation() == Relation::Object && word.is_noun() && word.entity.is_none()
    });
    !pronoun.is_personal() && objects.any(|word| word.is_plural() == (pronoun == Pronoun::They))
}

/// "Fry the tofu and add them" has lost the noodles. After "Acme will close its plant", "it" is Acme.
pub(super) fn has_nearer<'a>(
    previous: Option<&Clause<'a>>,
    clause: &Clause<'a>,
    noun: usize,
    pronoun: Pronoun,
) -> bool {
    let entity = clause[noun].entity;
    match (clause[noun].relation(), previous) {
        _ if pronoun.is_personal() => false,
        (Relation::IndirectObject, _) => true,
        (Relation::Object, _) => since_last_mention(previous, clause, noun)
            .any(|word| word.relation() == Relation::Object && word.is_noun()),
        (Relation::Subject, Some(previous)) => {
            let is_nearer = |word: &Node<'_>| {
                word.upos == Upos::Noun
                    && word.entity.is_some()
                    && !word.is_time()
                    && word.is_plural() == (pronoun == Pronoun::They)
            };
            let is_rival = |subject: usize| {
                previous[subject].entity != entity
                    && previous.is_name(subject)
                    && !previous.has_class(subject, Class::Title)
                    && !previous[subject].is_any(&[Class::Title, Class::GivenName])
            };
            !clause.nodes()[..noun].iter().any(|word| word.entity == entity)
                && (previous.subject(previous.root()).is_some_and(is_rival)
                    || previous.topic() != entity
                        && since_last_mention(Some(previous), clause, noun).any(is_nearer))
        }
        _ => false,
    }
}

/// In "Lay the fish in the pan and cook it", two verbs in a row have one object. That is not so after
/// "Rub the butter into the flour", which makes something new of both.
pub(super) fn repeats_object(clause: &Clause<'_>, noun: usize, pronoun: Pronoun) -> bool {
    let is_object = |word: usize| clause[word].relation() == Relation::Object;
    let Some(last) = (0..noun).rfind(|&word| is_object(word)) else { return false };
    let is_partner = |word: usize| {
        let combines =
            matches!(clause.preposition(word), Some("into" | "onto" | "over" | "to" | "with"));
        combines && clause.has_word(word, "the") && !clause[word].is_a(Class::Vessel)
    };
    let since = || last + 1..noun;
    !pronoun.is_personal()
        && is_object(noun)
        && clause[last].entity == clause[noun].entity
        && !clause.is_listed(last)
        && clause[last].head.is_some_and(|verb| !clause[verb].is_form_of(Class::Blending))
        && since().filter(|&word| clause[word].upos == Upos::Verb).count() == 1
        && !since().any(|word| is_partner(word) || clause[word].relation().is_subject())
}

fn since_last_mention<'c, 'a>(
    previous: Option<&'c Clause<'a>>,
    clause: &'c Clause<'a>,
    noun: usize,
) -> impl Iterator<Item = &'c Node<'a>> {
    let before =
        previous.map_or(&[][..], |previous| previous.nodes()).iter().chain(&clause.nodes()[..noun]);
    before.rev().take_while(move |word| word.entity != clause[noun].entity)
}
