//! Everything that a text names, and what its facts establish about each.

use std::collections::HashMap;

use sentplan_english::{Agreement, Class, Number, Person};
use sentplan_triples::Triple;

use super::phrases::{noun, split_first_word, verb};
use super::predicates::{self, Kind};
use super::{predicate_name, term};

#[derive(Debug)]
pub(super) struct Entity {
    pub(super) name: String,
    pub(super) agreement: Agreement,
    pub(super) is_place: bool,
    seen_as_person: bool,
    seen_as_thing: bool,
}

impl Entity {
    pub(super) fn is_plural(&self) -> bool {
        self.agreement.number == Number::Plural
    }

    /// `None` without evidence, or with evidence both ways.
    fn kind(&self) -> Option<Kind> {
        match (self.seen_as_person, self.seen_as_thing) {
            (true, false) => Some(Kind::Person),
            (false, true) => Some(Kind::Thing),
            _ => None,
        }
    }

    pub(super) fn relative_pronoun(&self) -> Option<&'static str> {
        self.kind().map(|kind| if kind == Kind::Person { "who" } else { "which" })
    }

    /// Personal and possessive. One person has none, since those would tell a gender.
    pub(super) fn pronouns(&self) -> Option<(&'static str, &'static str)> {
        if self.agreement.person != Person::Third {
            None
        } else if self.is_plural() {
            Some(("they", "their"))
        } else {
            (self.kind() == Some(Kind::Thing)).then_some(("it", "its"))
        }
    }
}

/// An entity's place in the [`Entities`].
pub(super) type EntityId = usize;

#[derive(Debug, PartialEq, Eq, Hash)]
enum Role {
    Subject,
    /// With the predicate's key.
    ObjectOf(String),
}

/// The name in lower case, but for short words whose case is their meaning: "US", "Mg", "kWh".
fn caseless(name: &str) -> String {
    let words =
        name.split(' ').map(|word| match word.chars().filter(|c| c.is_alphabetic()).count() {
            0..=2 => word.into(),
            3 if word.chars().skip(1).any(char::is_uppercase) => word.into(),
            _ if word.contains(|c: char| c.is_ascii_digit() || c == '/') => word.into(),
            _ => word.to_lowercase(),
        });
    words.collect::<Vec<String>>().join(" ")
}

#[derive(Debug, Default)]
pub(super) struct Entities {
    entities: Vec<Entity>,
    /// By readable name, notes included, so that two spellings are one entity.
    ids: HashMap<String, EntityId>,
    /// By role and [`caseless`] name. The role keeps the Turkey that has a capital apart from the
    /// turkey that is eaten.
    ids_in_role: HashMap<(Role, String), EntityId>,
}

impl Entities {
    /// Enters the subject and the object of a fact.
    pub(super) fn add(&mut self, fact: &Triple) -> [EntityId; 2] {
        let key = predicate_name::key(predicate_name::local_name(fact.predicate()));
        let ids = [
            self.id(fact.subject(), Role::Subject),
            self.id(fact.object(), Role::ObjectOf(key.clone())),
        ];
        for (id, kind) in ids.into_iter().zip(predicates::kinds(&key, &self[ids[1]].name)) {
            self.entities[id].seen_as_person |= kind == Some(Kind::Person);
            self.entities[id].seen_as_thing |=
                matches!(kind, Some(Kind::Thing | Kind::One | Kind::Place));
            if kind == Some(Kind::One) && noun::may_be_title(noun::head(&self[id].name)) {
                self.entities[id].agreement = verb::SINGULAR;
            }
            self.entities[id].is_place |= kind == Some(Kind::Place);
        }
        // "Otters eat fish" shows a plural that the name alone, like "Peters", does not.
        let subject = &mut self.entities[ids[0]];
        let verb = split_first_word(&key).0;
        let is_plural_verb = verb::is_auxiliary(verb) && verb::singular(verb) != verb;
        let is_plural = if is_plural_verb && Class::Be.contains(verb) {
            subject.agreement.person == Person::Third
        } else {
            (is_plural_verb || verb::is_base_form(&key))
                && noun::is_plural(&subject.name.to_lowercase())
        };
        if is_plural {
            subject.agreement.number = Number::Plural;
        }
        ids
    }

    fn id(&mut self, term: &str, role: Role) -> EntityId {
        let readable = term::readable(term);
        let in_role = (role, caseless(&readable));
        let known = self.ids.get(&readable).or_else(|| self.ids_in_role.get(&in_role)).copied();
        let id = known.unwrap_or_else(|| self.enter(term, readable));
        self.ids_in_role.entry(in_role).or_insert(id);
        id
    }

    fn enter(&mut self, term: &str, readable: String) -> EntityId {
        *self.ids.entry(readable).or_insert_with_key(|readable| {
            let name = term::without_note(term, readable);
            let head = if name.contains(' ') { noun::head(name) } else { "" };
            let is_place = Class::PlaceHead.contains(head);
            self.entities.push(Entity {
                name: name.into(),
                agreement: noun::agreement_of_name(name),
                seen_as_person: false,
                seen_as_thing: is_place || Class::ThingHead.contains(head),
                is_place,
            });
            self.entities.len() - 1
        })
    }

    /// Gives namesakes their notes back: "Mercury (planet)" and "Mercury (element)".
    pub(super) fn tell_namesakes_apart(&mut self) {
        let mut bearers: HashMap<String, usize> = HashMap::new();
        for entity in &self.entities {
            *bearers.entry(entity.name.clone()).or_default() += 1;
        }
        for (readable, &id) in &self.ids {
            if bearers.get(&self.entities[id].name).is_some_and(|&count| count > 1) {
                self.entities[id].name.clone_from(readable);
            }
        }
    }
}

impl std::ops::Index<EntityId> for Entities {
    type Output = Entity;

    fn index(&self, id: EntityId) -> &Entity {
        &self.entities[id]
    }
}
