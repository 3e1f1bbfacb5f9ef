//! Gathers what each mention shows of whether its entity is a person or a thing.

use sentplan_english::{Animacy, Class, noun};
use sentplan_syntax::{Inflection, Node, Relation, Upos};

use super::entity::Pronoun;
use crate::clause::Clause;

/// Of several clues to one entity, the strongest holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Strength {
    /// The shape of a name. It is enough for "who" or "which", and not for a pronoun.
    Shape,
    /// What is done to it, or by it.
    Context,
    /// A word that says what it is.
    Word,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Clue {
    pub(super) strength: Strength,
    pub(super) animacy: Animacy,
}

pub(super) fn clue(clause: &Clause<'_>, noun: usize) -> Option<Clue> {
    let with = |strength| move |animacy| Clue { strength, animacy };
    if !clause.is_name(noun) {
        return of_common_noun(&clause[noun]).map(with(Strength::Word));
    }
    // "The Tenant" is what a tenant is.
    if clause.core(noun) == (noun.saturating_sub(1)..noun + 1)
        && clause.has_word(noun, "the")
        && noun::is_known(clause[noun].key())
    {
        return noun::animacy(clause[noun].key()).map(with(Strength::Context));
    }
    (by_words(clause, noun).map(with(Strength::Word)))
        .or_else(|| by_context(clause, noun).map(with(Strength::Context)))
        .or_else(|| by_shape(clause, noun).map(with(Strength::Shape)))
}

/// The nouns that say what the phrase at `noun` is: its predicate, and those in apposition.
pub(super) fn descriptions<'c>(
    clause: &'c Clause<'_>,
    noun: usize,
) -> impl Iterator<Item = usize> + 'c {
    let is_classified = clause.subject(clause.root()) == Some(noun) && clause.is_classification();
    let described = clause[noun].head.filter(|_| clause[noun].relation() == Relation::Apposition);
    let all = clause.all(noun, Relation::Apposition).chain(described);
    all.chain(is_classified.then_some(clause.root())).filter(|&word| clause[word].is_noun())
}

/// The pronoun that a word such as "father" or "Mrs" calls for.
pub(super) fn gender(clause: &Clause<'_>, noun: usize) -> Option<Pronoun> {
    let is_name = clause.is_name(noun);
    let own = if is_name { clause.core(noun).start } else { noun };
    // "King Street" and "Stephen King" say nothing of it.
    let is_titled = !is_name || clause[own].form().ends_with('.') || clause[own].form().len() <= 3;
    let descriptions = descriptions(clause, noun).filter(|&word| !clause.is_name(word));
    is_titled.then_some(own).into_iter().chain(descriptions).find_map(|word| {
        let male = clause[word].is_a(Class::MaleNoun).then_some(Pronoun::He);
        male.or(clause[word].is_a(Class::FemaleNoun).then_some(Pronoun::She))
    })
}

fn by_words(clause: &Clause<'_>, noun: usize) -> Option<Animacy> {
    let name = &clause.nodes()[clause.core(noun)];
    let is_thing = |word: &Node<'_>| word.is_any(&[Class::ThingHead, Class::PlaceHead]);
    // "Ann is an asset" does not make her a thing, nor "Acme is a member" the firm a person.
    let is_given = name[0].is_a(Class::GivenName) && name[0].is_capitalized();
    if name.len() > 1 && name.iter().any(is_thing) && !name[0].is_a(Class::Title) {
        Some(Animacy::Thing)
    } else if name[0].is_a(Class::Title) || is_given && !is_located(clause, noun) {
        Some(Animacy::Person)
    } else {
        let mut common = descriptions(clause, noun).filter(|&word| !clause.is_name(word));
        common.find_map(|word| {
            let word = &clause[word];
            let says_little = word.is_form_of(Class::LightNoun) || word.is_form_of(Class::RoleNoun);
            of_common_noun(word).filter(|_| !says_little)
        })
    }
}

fn by_context(clause: &Clause<'_>, noun: usize) -> Option<Animacy> {
    let word = &clause[noun];
    let name = &clause.nodes()[clause.core(noun)];
    let verb = word.head.map(|head| &clause[head]).filter(|verb| verb.is_verb());
    let is_subject = word.relation() == Relation::Subject;
    let is_passive = word.head.is_some_and(|head| {
        clause[head].inflection == Inflection::Participle
            && clause.auxiliaries(head).any(|verb| clause[verb].is_be())
    });
    let is_acted_on = word.relation() == Relation::Object || is_subject && is_passive;
    let root = clause.root();
    let is_placed = clause.subject(root) == Some(noun)
        && clause.preposition(root) == Some("in")
        && clause.is_name(root);
    // "Creatinine has risen to 1.9"
    let is_measured = is_subject
        && word.head == Some(root)
        && (clause[root].is_form_of(Class::LevelWord)
            && (!clause[root].is_verb()
                || clause.has_node(|word| word.upos == Upos::Num && !word.is_date())
                    && name.len() == 1)
            || clause[root].upos == Upos::Num && clause[root].form().contains(['.', '/']));
    let is_thing = is_measured
        || is_located(clause, noun)
        || is_placed && name.len() == 1
        || clause.has(noun, Relation::Determiner)
        || matches!(word.relation(), Relation::NounModifier | Relation::Possessor)
            && word.head.is_some_and(|part| clause[part].is_form_of(Class::ThingAttribute))
        || name[0].opens()
        || name.iter().any(|part| {
            part.is_acronym() && !(part.form().ends_with('.') && name.len() > 1)
                || part.upos == Upos::Num
        })
        || word.upos == Upos::Noun && noun::animacy(word.key()) == Some(Animacy::Thing)
        || is_acted_on && verb.is_some_and(|verb| verb.is_form_of(Class::ThingVerb));
    if is_thing {
        return Some(Animacy::Thing);
    }
    let acts = is_subject && verb.is_some_and(|verb| verb.is_form_of(Class::HumanVerb));
    (acts || name.iter().any(|part| part.is_a(Class::GivenName))).then_some(Animacy::Person)
}

/// UD leaves personal names flat, and gives other names a structure.
fn by_shape(clause: &Clause<'_>, noun: usize) -> Option<Animacy> {
    if clause.has(noun, Relation::Flat) {
        return Some(Animacy::Person);
    }
    (clause.core(noun).len() > 1).then_some(Animacy::Thing)
}

fn is_located(clause: &Clause<'_>, noun: usize) -> bool {
    clause.has_class(noun, Class::EnclosingPreposition)
}

/// A noun that the lexicon lacks is a thing, unless it ends like "brewer" or "trustee".
fn of_common_noun(word: &Node<'_>) -> Option<Animacy> {
    if word.is_a(Class::IndefinitePronoun) {
        return Some(if word.is("something") { Animacy::Thing } else { Animacy::Person });
    } else if word.upos == Upos::Pron
        || word.is_capitalized() && !word.is_a(Class::Title) && !word.is_plural()
    {
        return None;
    } else if noun::is_known(word.key()) {
        return noun::animacy(word.key());
    }
    let singular = word.base_form();
    let names_agent = Class::AgentEnding.words().any(|ending| singular.ends_with(&ending[1..]));
    (!names_agent).then_some(Animacy::Thing)
}
