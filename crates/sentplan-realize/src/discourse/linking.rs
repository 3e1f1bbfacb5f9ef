//! Gives every mention its entity, in one pass in reading order.

use itertools::{Itertools, izip};
use sentplan_english::Class;
use sentplan_syntax::{Copied, Relation, Upos};

use super::anaphora::{Anaphor, Prominence, Read, Resolution, Seen};
use super::description::{description, name_key, words};
use super::entity::{Entity, Pronoun};
use super::leaning::link_back;
use super::mention::{Form, Mention, mentions};
use super::register::{Notes, Register};
use super::setting;
use crate::clause::{Clause, Link, Timing};

/// How many sentences back a common noun may reach.
const REACH: usize = 12;

/// What a repeated phrase shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Genre {
    /// Running text, where "a worker" and "a worker" are two.
    Prose,
    /// The pieces of one sentence, where a phrase is repeated because it was copied.
    Fragments,
    /// Clauses made from data, whose entities are given, and which hold in any order.
    Facts,
}

/// Sets the entity of each mention, and returns the entities.
pub(crate) fn link(clauses: &mut [Clause<'_>], genre: Genre) -> Vec<Entity> {
    let mut linker =
        Linker { genre, register: Register::default(), read: Vec::new(), findings: Vec::new() };
    for clause in &*clauses {
        linker.read(clause);
    }
    let Linker { register, read, findings, .. } = linker;
    let entities = register.into_entities();
    let seen = read.into_iter().map(|read| read.seen).collect_vec();
    for (clause, seen, findings) in izip!(&mut *clauses, seen, findings) {
        clause.annotate(|words| {
            seen.iter().for_each(|seen| words[seen.noun].entity = Some(seen.entity));
            findings.copied.iter().for_each(|&(word, part)| words[word].copied = Some(part));
        });
        (clause.anchors, clause.next) = (findings.anchors, findings.next);
        clause.leans_back = findings.leans_back;
    }
    if genre == Genre::Prose {
        setting::mark(clauses);
    }
    entities
}

/// What reading shows of a sentence, for its [`Clause`].
#[derive(Default)]
struct Findings {
    /// The words that only point back.
    copied: Vec<(usize, Copied)>,
    anchors: Vec<usize>,
    next: Link,
    leans_back: bool,
}

struct Linker<'c, 'a> {
    genre: Genre,
    register: Register<'c>,
    read: Vec<Read<'c, 'a>>,
    /// Beside each sentence, the one being read too.
    findings: Vec<Findings>,
}

impl<'c, 'a> Linker<'c, 'a> {
    fn read(&mut self, clause: &'c Clause<'a>) {
        let mut here = Read { clause, seen: Vec::new() };
        let link = link_back(clause);
        if let Some(previous) = self.findings.last_mut() {
            previous.next = link;
        }
        self.findings.push(Findings { leans_back: link != Link::None, ..Findings::default() });
        for mention in mentions(clause) {
            let Mention { noun, form } = mention;
            let is_quoted = clause.speech_around(noun).is_some();
            let known = match form {
                Form::Name => self.register.named(clause, noun).or_else(|| {
                    // "the Cup" after "the UEFA Cup"
                    let is_short = clause.core(noun).len() == 2 && clause.has_word(noun, "the");
                    is_short.then(|| self.by_description(clause, noun, None)).flatten()
                }),
                _ if self.genre == Genre::Fragments && !mention.points_back(clause) => {
                    self.by_copy(clause, mention).or_else(|| self.by_form(&here, mention))
                }
                _ if is_quoted && self.genre == Genre::Prose => None,
                _ => self.by_form(&here, mention),
            };
            if let (Some(entity), Some(findings)) = (known, self.findings.last_mut()) {
                findings.copied.extend(copied_words(clause, noun, &self.register.notes[entity]));
                self.register.learn(entity, clause, mention);
            }
            let entity = known.unwrap_or_else(|| {
                self.register.introduce(clause, mention, owner(&here, noun, form))
            });
            here.seen.push(Seen::new(clause, mention, entity));
        }
        self.read.push(here);
    }

    fn by_form(&mut self, here: &Read<'c, 'a>, mention: Mention) -> Option<usize> {
        let Mention { noun, form } = mention;
        match form {
            Form::Pronoun(pronoun) => self.by_pronoun(here, noun, pronoun),
            Form::Participant(class) => self.register.participants.get(&class).copied(),
            Form::Definite => self
                .by_misspelt_name(here.clause, noun)
                .or_else(|| self.by_description(here.clause, noun, None))
                .or_else(|| self.by_last_words(here.clause, noun)),
            Form::Owned(owner) => {
                self.by_description(here.clause, noun, Some(entity_at(here, owner)?))
            }
            Form::Bare => self
                .by_misspelt_name(here.clause, noun)
                .or_else(|| self.by_kind(here.clause, noun))
                .or_else(|| self.by_last_words(here.clause, noun)),
            Form::Name | Form::Indefinite | Form::Vague => None,
        }
    }

    fn by_pronoun(&mut self, here: &Read<'c, 'a>, word: usize, pronoun: Pronoun) -> Option<usize> {
        if self.genre == Genre::Fragments
            && let Some(copied) = self.by_copied_pronoun(here.clause, word)
        {
            return Some(copied);
        } else if let Some(owner) = self.by_repeated_owner(here.clause, word) {
            return Some(owner);
        }
        let is_in_subject = here.clause.branch(word).is_subject();
        let link =
            if is_in_subject || pronoun != Pronoun::It { Link::Pronoun } else { Link::Connective };
        match (Anaphor {
            pronoun,
            word,
            here,
            before: &self.read,
            entities: &self.register.entities,
        })
        .resolve()
        {
            // In "He met Byron", he is not Byron.
            Resolution::Sure(entity) => {
                // A thing's pronoun holds only while its sentence stays right after the last.
                let may_reach_back = here.clause[word].relation() == Relation::Subject
                    || here.seen.iter().all(|seen| seen.entity != entity);
                let is_tied = !pronoun.is_personal() && may_reach_back;
                if let [.., previous, _] = &mut self.findings[..]
                    && is_tied
                {
                    previous.next = previous.next.max(link);
                }
                Some(entity).filter(|&entity| !self.is_named_in(here.clause, word, entity))
            }
            Resolution::Doubtful(candidates) => {
                if let [.., previous, this] = &mut self.findings[..] {
                    previous.anchors.extend(candidates);
                    previous.next = previous.next.max(link);
                    this.leans_back = true;
                }
                None
            }
        }
    }

    /// Whether the entity's name follows a pronoun that is the subject of the sentence.
    fn is_named_in(&self, clause: &'c Clause<'a>, pronoun: usize, entity: usize) -> bool {
        let mut names = mentions(clause)
            .filter(|mention| mention.form == Form::Name && mention.noun != clause.root());
        clause.subject(clause.root()) == Some(pronoun)
            && names.any(|name| self.register.named(clause, name.noun) == Some(entity))
    }

    /// After "Ann came with her mother", an opening "Her mother" is not the mother's mother.
    fn by_repeated_owner(&self, clause: &Clause<'_>, word: usize) -> Option<usize> {
        let owned = clause[word]
            .head
            .filter(|_| word == 0 && clause[0].relation() == Relation::Possessor)?;
        let Read { clause: last, seen } = self.read.last()?;
        let is_same = |seen: &&Seen| {
            let other = &last[seen.noun];
            other.key() == clause[word].key()
                && other.relation() == Relation::Possessor
                && other.head.is_some_and(|head| {
                    (head + 1 == last.len() || seen.noun == 0)
                        && last[head].key() == clause[owned].key()
                })
        };
        seen.iter().find(is_same).map(|seen| seen.entity)
    }

    /// Among fragments, a pronoun that is repeated is one pronoun.
    fn by_copied_pronoun(&self, clause: &Clause<'_>, word: usize) -> Option<usize> {
        let is_copy = |context: &Read<'_, '_>, seen: &Seen| {
            let other = &context.clause[seen.noun];
            other.key() == clause[word].key() && other.relation() == clause[word].relation()
        };
        let last = self.read.last()?;
        last.seen.iter().find(|seen| is_copy(last, seen)).map(|seen| seen.entity)
    }

    /// The latest phrase with these words or, failing that, with more or fewer of them.
    fn by_copy(&self, clause: &'c Clause<'a>, mention: Mention) -> Option<usize> {
        let Mention { noun, form } = mention;
        let ours = words(clause, clause.phrase_start(noun)..clause.extent(noun).end);
        let copies = self.recent().filter_map(|(context, seen)| {
            let other = context.clause;
            (other[seen.noun].key() == clause[noun].key()).then_some(())?;
            let theirs = words(other, other.phrase_start(seen.noun)..other.extent(seen.noun).end);
            let holds = |all: &[&str], part: &[&str]| part.iter().all(|word| all.contains(word));
            let is_same = seen.form == form || matches!(form, Form::Bare | Form::Owned(_));
            (is_same && (holds(&theirs, &ours) || holds(&ours, &theirs)))
                .then_some((theirs != ours, seen.entity))
        });
        copies.min_by_key(|&(is_reworded, _)| is_reworded).map(|(_, entity)| entity)
    }

    /// "the mill" after "an old mill", "her degree" after "she holds a degree".
    fn by_description(
        &self,
        clause: &'c Clause<'a>,
        noun: usize,
        owner: Option<usize>,
    ) -> Option<usize> {
        let ours = description(clause, noun);
        let fits = |seen: &Seen| {
            let notes = &self.register.notes[seen.entity];
            // After "a little jam", "the jam" may be all of it.
            let is_sample = notes.words.iter().any(|word| Class::Portion.contains(word));
            !is_sample
                && notes.kinds.contains(&clause[noun].key())
                && ours.iter().all(|word| notes.words.contains(word))
                && (owner.is_none() || owner == notes.owner)
                && (seen.prominence > Prominence::None || seen.form == Form::Definite)
        };
        let recent = self.read.iter().rev().take(REACH).enumerate();
        let mut found = recent
            .flat_map(|(age, context)| context.seen.iter().map(move |seen| (age, seen)))
            .filter(|(_, seen)| fits(seen));
        let (age, &Seen { entity, .. }) = found.next()?;
        let rival = found.find(|(_, seen)| seen.entity != entity);
        let is_clear = rival.is_none_or(|(rival_age, _)| age == 0 && rival_age > 0);
        (is_clear && (owner.is_some() || self.scene_holds(age))).then_some(entity)
    }

    /// Whether the last `age` sentences only dwell on the one before them. After a new crash, "the
    /// driver" is a new driver.
    fn scene_holds(&self, age: usize) -> bool {
        let [opening, since @ ..] = &self.read[self.read.len() - age - 1..] else { return true };
        let mut scene = opening.seen.iter().map(|seen| seen.entity).collect_vec();
        since.iter().all(|context| {
            let subject = context.seen.iter().find(|seen| seen.prominence == Prominence::Subject);
            let dwells = subject.is_some_and(|seen| scene.contains(&seen.entity))
                || context.clause.is_command() && opening.clause.is_command();
            scene.extend(context.seen.iter().map(|seen| seen.entity));
            dwells
        })
    }

    /// "Otters" or "tea" as a subject names the same kind as before.
    fn by_kind(&self, clause: &'c Clause<'a>, noun: usize) -> Option<usize> {
        (clause[noun].relation() == Relation::Subject).then_some(())?;
        let ours = description(clause, noun);
        self.recent().find_map(|(context, seen)| {
            let is_generic =
                seen.prominence == Prominence::Subject || clause.timing() <= Timing::Present;
            (seen.form == Form::Bare
                && is_generic
                && description(context.clause, seen.noun) == ours)
                .then_some(seen.entity)
        })
    }

    /// "Norvik hospital" after "Norvik Hospital".
    fn by_misspelt_name(&self, clause: &'c Clause<'a>, noun: usize) -> Option<usize> {
        let has_capital = clause.core(noun).any(|word| clause[word].is_capitalized());
        has_capital.then(|| self.register.with_whole_name(clause, noun)).flatten()
    }

    /// A subject that takes up the singular that ended the sentence before: "… is allergic to
    /// penicillin. Penicillin …", "The cause was a leak. The leak …".
    fn by_last_words(&self, clause: &'c Clause<'a>, noun: usize) -> Option<usize> {
        let Read { clause: last, seen } =
            self.read.last().filter(|_| self.genre == Genre::Prose)?;
        let seen = seen.last().filter(|seen| matches!(seen.form, Form::Bare | Form::Indefinite))?;
        let (ours, theirs) = (description(clause, noun), description(last, seen.noun));
        let fits = clause.subject(clause.root()) == Some(noun)
            && !clause[noun].is_plural()
            && seen.noun + 1 == last.len()
            && !last.is_listed(seen.noun)
            && !last.has_node(|word| word.is_negator())
            && theirs.ends_with(&ours);
        fits.then_some(seen.entity)
    }

    fn recent(&self) -> impl Iterator<Item = (&Read<'c, 'a>, &Seen)> {
        let contexts = self.read.iter().rev().take(REACH);
        contexts.flat_map(|context| context.seen.iter().map(move |seen| (context, seen)))
    }
}

/// The words of a later mention that its entity was known by already.
fn copied_words(clause: &Clause<'_>, noun: usize, known: &Notes<'_>) -> Vec<(usize, Copied)> {
    let is_whole_name = clause.noun_phrase(noun) == clause.core(noun)
        && name_key(&words(clause, clause.core(noun)))
            == name_key(&known.words[..known.name_length]);
    let is_known = |word: &usize| {
        let word = &clause[*word];
        is_whole_name
            || known.words.contains(&word.key().trim_end_matches('.'))
            || word.is_any(&[Class::Article, Class::Demonstrative])
            || word.is("'s")
    };
    let modifiers = clause
        .words(clause.noun_phrase(noun))
        .filter(|&word| word != noun && clause[word].upos != Upos::Pron);
    modifiers
        .filter(is_known)
        .map(|word| (word, Copied::Modifier))
        .chain([(noun, Copied::Head)])
        .collect()
}

fn entity_at(context: &Read<'_, '_>, noun: usize) -> Option<usize> {
    context.seen.iter().find(|seen| seen.noun == noun).map(|seen| seen.entity)
}

/// The entity that has the one at `noun`: "her" in "her degree", "she" in "she holds a degree".
fn owner(here: &Read<'_, '_>, noun: usize, form: Form) -> Option<usize> {
    if let Form::Owned(owner) = form {
        return entity_at(here, owner);
    }
    let verb =
        here.clause[noun].head.filter(|_| here.clause[noun].relation() == Relation::Object)?;
    here.clause[verb].is_form_of(Class::HavingVerb).then_some(())?;
    entity_at(here, here.clause.subject(verb)?)
}
