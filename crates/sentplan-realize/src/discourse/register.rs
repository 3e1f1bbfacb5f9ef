//! Keeps what the mentions so far have shown of each entity.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use sentplan_english::{Animacy, Class, Number, noun};
use sentplan_syntax::Node;

use super::animacy::{self, Clue, Strength};
use super::description::{description, name_key, words};
use super::entity::{Entity, Pronoun};
use super::mention::{Form, Mention};
use crate::clause::Clause;

/// How many descriptions of one entity are kept, so that a long text takes linear time.
const MAX_KINDS: usize = 32;

#[derive(Default)]
pub(super) struct Register<'c> {
    pub(super) entities: Vec<Entity>,
    /// Beside each entity.
    pub(super) notes: Vec<Notes<'c>>,
    pub(super) participants: FxHashMap<Class, usize>,
    /// By their [keys](name_key).
    names: FxHashMap<String, usize>,
    /// The first and last words of names. `None` where two entities share one.
    name_parts: FxHashMap<&'c str, Option<usize>>,
}

/// What only linking needs to know of an entity.
#[derive(Default)]
pub(super) struct Notes<'c> {
    /// The words that it was introduced with, and those that say what it is.
    pub(super) words: Vec<&'c str>,
    /// The nouns that "the" may take it up by.
    pub(super) kinds: Vec<&'c str>,
    pub(super) owner: Option<usize>,
    clue: Option<Clue>,
    /// How many of its words are its name, if it has one.
    pub(super) name_length: usize,
    /// What to call it by, if it proves to be a person.
    surname: Option<String>,
    /// The word by which its short name picks it out.
    short_key: Option<&'c str>,
}

impl<'c> Register<'c> {
    /// The entity with this name, or the one person whose name holds it.
    pub(super) fn named(&self, clause: &'c Clause<'_>, noun: usize) -> Option<usize> {
        if let Some(entity) = self.with_whole_name(clause, noun) {
            return Some(entity);
        }
        let name = words(clause, clause.core(noun));
        let entity = (*self.name_parts.get(name.last()?)?)?;
        let notes = &self.notes[entity];
        let is_person = |clue: Option<Clue>| clue.map(|clue| clue.animacy == Animacy::Person);
        let is_surname = notes.words.iter().skip(1).contains(name.last()?);
        // "Leeds" is not "Leeds Harriers", so a first name needs more than the shape of the whole.
        let is_sure = is_surname || notes.clue.is_some_and(|clue| clue.strength > Strength::Shape);
        let fits = is_sure
            && is_person(notes.clue) == Some(true)
            && is_person(animacy::clue(clause, noun)) != Some(false)
            && name.iter().all(|word| notes.words.contains(word));
        fits.then_some(entity)
    }

    pub(super) fn with_whole_name(&self, clause: &Clause<'_>, noun: usize) -> Option<usize> {
        self.names.get(&name_key(&words(clause, clause.core(noun)))).copied()
    }

    /// A new entity, of which this is the first mention.
    pub(super) fn introduce(
        &mut self,
        clause: &'c Clause<'_>,
        mention: Mention,
        owner: Option<usize>,
    ) -> usize {
        let (Mention { noun, form }, index) = (mention, self.entities.len());
        let word = &clause[noun];
        let mut notes = Notes { words: description(clause, noun), owner, ..Notes::default() };
        let is_plural = word.is_plural()
            || word.is("both")
            || word.is_noun() && noun::number(word.key()) == Some(Number::Plural);
        let mut entity = Entity { is_plural, ..Entity::default() };
        match form {
            Form::Name => {
                notes.words = words(clause, clause.core(noun));
                (notes.kinds, notes.name_length) = (vec![word.key()], notes.words.len());
                notes.surname = surname(clause, noun);
                // Neither "singer" nor "young" is a first name.
                let own =
                    clause.core(noun).find(|&word| clause[word].is_capitalized()).unwrap_or(noun);
                self.add_name(&notes.words, &words(clause, own..clause.core(noun).end), index);

                entity.is_plural = word.is_plural() && clause.has_word(noun, "the");
            }
            Form::Participant(class) => {
                entity.is_participant = true;
                if clause.speech_around(noun).is_none() {
                    self.participants.insert(class, index);
                }
            }
            Form::Pronoun(_) | Form::Vague => {}
            Form::Owned(_) | Form::Definite | Form::Indefinite | Form::Bare => {
                notes.kinds = vec![word.key()];
            }
        }
        self.entities.push(entity);
        self.notes.push(notes);
        // After "The cause was a leak", "the leak" is not just another word for the cause.
        let is_role = matches!(form, Form::Definite | Form::Owned(_))
            && clause.subject(clause.root()) == Some(noun);
        if !is_role {
            self.learn_kinds(index, clause, noun);
        }
        self.learn_pronoun(index, clause, mention);
        index
    }

    /// Takes in what a later mention shows of its entity.
    pub(super) fn learn(&mut self, index: usize, clause: &'c Clause<'_>, mention: Mention) {
        self.learn_kinds(index, clause, mention.noun);
        self.learn_pronoun(index, clause, mention);
        let core = clause.core(mention.noun);
        let name = words(clause, core.clone());
        if mention.form == Form::Name
            && !clause.has_word(mention.noun, "the")
            && self.with_whole_name(clause, mention.noun).is_none()
        {
            self.entities[index].short_name = Some(clause.spelling(core));
            self.notes[index].short_key = name.last().copied();
        }
    }

    /// Only the whole text shows which short names pick out one entity: "Holt", "the airport".
    pub(super) fn into_entities(mut self) -> Vec<Entity> {
        let uses = self.notes.iter().flat_map(|notes| notes.words.iter().unique()).counts();
        for (entity, notes) in self.entities.iter_mut().zip(&self.notes) {
            if notes.short_key.is_some_and(|key| self.name_parts.get(key) == Some(&None)) {
                entity.short_name = None;
            }
            let is_person = notes.clue.is_some_and(|clue| {
                clue.animacy == Animacy::Person && clue.strength > Strength::Shape
            });
            let is_own = notes.words[..notes.name_length]
                .last()
                .is_some_and(|last| uses.get(last) == Some(&1));
            if is_person && is_own && entity.short_name.is_none() {
                entity.short_name.clone_from(&notes.surname);
            }
            let head = notes
                .kinds
                .first()
                .filter(|_| notes.name_length > 0 && entity.animacy == Some(Animacy::Thing));
            if let Some(noun) =
                head.filter(|noun| Class::Institution.contains(noun) && uses.get(noun) == Some(&1))
            {
                entity.short_name.get_or_insert_with(|| format!("the {noun}"));
            }
        }
        self.entities
    }

    fn add_name(&mut self, phrase: &[&'c str], name: &[&'c str], entity: usize) {
        self.names.insert(name_key(phrase), entity);
        if let [first, .., last] = *name {
            for part in [first, last] {
                self.name_parts.entry(part).and_modify(|one| *one = None).or_insert(Some(entity));
            }
        }
    }

    fn learn_kinds(&mut self, index: usize, clause: &'c Clause<'_>, noun: usize) {
        let (entity, notes) = (&mut self.entities[index], &mut self.notes[index]);
        for kind in animacy::descriptions(clause, noun).filter(|&kind| !clause.is_name(kind)) {
            let phrase = words(clause, clause.phrase_start(kind)..kind + 1);
            if entity.kinds.len() < MAX_KINDS && !entity.kinds.iter().any(|known| *known == phrase)
            {
                entity.kinds.push(phrase.into_iter().map(String::from).collect());
                notes.kinds.push(clause[kind].key());
                notes.words.extend(words(clause, clause.core(kind)));
            }
        }
    }

    fn learn_pronoun(
        &mut self,
        index: usize,
        clause: &Clause<'_>,
        Mention { noun, form }: Mention,
    ) {
        let (entity, notes) = (&mut self.entities[index], &mut self.notes[index]);
        let clue = match form {
            Form::Pronoun(Pronoun::They) | Form::Participant(_) => None,
            Form::Pronoun(pronoun) => Some(Clue {
                strength: Strength::Word,
                animacy: if pronoun.is_personal() { Animacy::Person } else { Animacy::Thing },
            }),
            _ => animacy::clue(clause, noun),
        };
        if clue.map(|clue| clue.strength) > notes.clue.map(|clue| clue.strength) {
            notes.clue = clue;
            entity.animacy = clue.map(|clue| clue.animacy);
        }
        let is_thing = notes
            .clue
            .is_some_and(|clue| clue.animacy == Animacy::Thing && clue.strength > Strength::Shape);
        entity.pronoun = match form {
            Form::Pronoun(pronoun) => Some(pronoun),
            _ if entity.pronoun.is_some_and(|pronoun| pronoun != Pronoun::It) => entity.pronoun,
            Form::Participant(_) | Form::Vague => None,
            _ if entity.is_plural => Some(Pronoun::They),
            _ => animacy::gender(clause, noun).or(is_thing.then_some(Pronoun::It)),
        };
        entity.is_plural |= entity.pronoun == Some(Pronoun::They);
    }
}

/// The last word of a plain name that opens with a known first name. Other names may have the
/// family's first.
fn surname(clause: &Clause<'_>, noun: usize) -> Option<String> {
    let [given, last] = &clause.nodes()[clause.core(noun)] else { return None };
    let is_plain = |word: &Node<'_>| {
        word.is_capitalized() && !word.is_acronym() && word.form().chars().all(char::is_alphabetic)
    };
    let fits = given.is_a(Class::GivenName) && is_plain(last) && last.form().len() > 2;
    fits.then(|| last.form().into())
}
