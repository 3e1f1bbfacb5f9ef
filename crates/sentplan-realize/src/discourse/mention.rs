//! Finds the noun phrases of a clause that refer to something, and says in what way.

use sentplan_english::Class;
use sentplan_syntax::{Relation, Upos};

use super::entity::Pronoun;
use crate::clause::Clause;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Pronoun(Pronoun),
    /// "I", "we" or "you", by its class.
    Participant(Class),
    Name,
    /// "the mill", "this mill"
    Definite,
    /// "her mill", with the head of the owner.
    Owned(usize),
    /// "a mill", "two mills"
    Indefinite,
    /// "mills", "flour"
    Bare,
    /// "this", "one": it may stand for anything.
    Vague,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mention {
    pub(crate) noun: usize,
    pub(crate) form: Form,
}

/// In reading order, so that an owner comes before what it owns.
pub(crate) fn mentions<'c>(clause: &'c Clause<'_>) -> impl Iterator<Item = Mention> + 'c {
    let words = if clause.is_verbatim() { 0..0 } else { 0..clause.len() };
    words.filter_map(|noun| Some(Mention { noun, form: form(clause, noun)? }))
}

fn form(clause: &Clause<'_>, noun: usize) -> Option<Form> {
    use Relation::{Compound, Expletive, Fixed, Flat};
    let word = &clause[noun];
    // "Half" and "half" are two halves.
    let is_share = word.is("both") || word.is_noun() && word.is_a(Class::Share);
    if is_share && word.relation() == Relation::Subject && clause.extent(noun).len() == 1 {
        return Some(Form::Vague);
    }
    let is_nominal = word.is_noun() || word.upos == Upos::Pron;
    let is_relative = word.is_a(Class::RelativePronoun) && word.head != Some(clause.root());
    if !is_nominal || is_relative || matches!(word.relation(), Compound | Flat | Fixed | Expletive)
    {
        return None;
    }
    let participants = [Class::Speaker, Class::Speakers, Class::Hearer];
    let participant = participants.into_iter().find(|&class| word.is_a(class));
    let has = |class| clause.has_class(noun, class);
    Some(if word.upos == Upos::Pron {
        let named = Pronoun::of(word).map(Form::Pronoun).or(participant.map(Form::Participant));
        let is_vague = word.is_any(&[Class::Demonstrative, Class::IndefinitePronoun]);
        named.or(is_vague.then_some(Form::Vague))?
    } else if has(Class::NonReferringDeterminer) || is_narrowed(clause, noun) {
        return None;
    } else if clause.is_name(noun) {
        Form::Name
    } else if let Some(owner) = clause.find(noun, Relation::Possessor) {
        Form::Owned(owner)
    } else if has(Class::DefiniteDeterminer) {
        Form::Definite
    } else if has(Class::IndefiniteDeterminer)
        || has(Class::PartialQuantifier)
        || clause.has(noun, Relation::Number)
    {
        Form::Indefinite
    } else {
        Form::Bare
    })
}

/// "Only Ann" and "half the mills" say more than whom they are about.
fn is_narrowed(clause: &Clause<'_>, noun: usize) -> bool {
    let is_subject = clause[noun].relation() == Relation::Subject;
    let narrows = |word: usize| {
        let word = &clause[word];
        word.relation() == Relation::Adverb && is_subject
            || word.label() == "det:predet" && !word.is_a(Class::Universal)
    };
    clause.dependents(noun).any(|word| word < noun && narrows(word))
}

impl Mention {
    /// Whether it can only be understood from the text before it.
    pub(crate) fn points_back(self, clause: &Clause<'_>) -> bool {
        matches!(self.form, Form::Pronoun(_))
            || self.form == Form::Vague && clause[self.noun].is_a(Class::Demonstrative)
            || clause.has_class(self.noun, Class::Demonstrative)
    }

    /// Whether it only says what the subject is, as "a nurse" in "Ann is a nurse" does.
    pub(crate) fn is_predicative(self, clause: &Clause<'_>) -> bool {
        let word = &clause[self.noun];
        let first =
            word.head.filter(|_| word.relation() == Relation::Conjunct).unwrap_or(self.noun);
        self.form != Form::Name
            && (clause.has(first, Relation::Copula) && !clause.has(first, Relation::Case)
                || clause.preposition(first) == Some("as")
                || matches!(
                    clause[first].relation(),
                    Relation::OpenComplement | Relation::Apposition
                ))
    }
}
