//! Finds what a pronoun stands for, where only one reading is likely.

use itertools::Itertools;
use sentplan_english::{Animacy, Class, noun};
use sentplan_syntax::{Inflection, Relation, Upos};

use super::entity::{Entity, Pronoun};
use super::mention::{Form, Mention};
use crate::clause::{Clause, Timing};

/// How many sentences back "he" or "she" may reach. Other pronouns reach one.
const REACH: usize = 6;

/// A mention that has its entity, as a later pronoun sees it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seen {
    pub(crate) entity: usize,
    pub(crate) noun: usize,
    pub(crate) form: Form,
    pub(crate) prominence: Prominence,
}

impl Seen {
    pub(crate) fn new(clause: &Clause<'_>, mention: Mention, entity: usize) -> Self {
        let Mention { noun, form } = mention;
        let is_idle = mention.is_predicative(clause);
        // "Its capital is …" keeps to its topic.
        let is_topic =
            matches!(form, Form::Pronoun(_)) && clause[noun].head == clause.subject(clause.root());
        let prominence = match (is_idle, is_topic) {
            (true, _) => Prominence::None,
            (_, true) => Prominence::Subject,
            _ => Prominence::of(clause, noun),
        };
        Self { entity, noun, form, prominence }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Prominence {
    /// A time, an amount or a predicate, which no pronoun takes up.
    None,
    Oblique,
    Object,
    Subject,
}

impl Prominence {
    fn of(clause: &Clause<'_>, noun: usize) -> Self {
        let word = &clause[noun];
        let first = word.head.filter(|_| word.relation() == Relation::Conjunct).unwrap_or(noun);
        let is_amount = clause.has(noun, Relation::Number) && word.is_form_of(Class::Unit);
        match clause[first].relation() {
            Relation::Subject if clause[first].head == Some(clause.root()) => Self::Subject,
            _ if clause.is_time(noun) || is_amount => Self::None,
            Relation::Subject | Relation::Object | Relation::IndirectObject => Self::Object,
            _ => Self::Oblique,
        }
    }
}

/// A sentence that has been read.
pub(crate) struct Read<'c, 'a> {
    pub(crate) clause: &'c Clause<'a>,
    pub(crate) seen: Vec<Seen>,
}

pub(crate) enum Resolution {
    Sure(usize),
    /// It may stand for any of these, or for something else.
    Doubtful(Vec<usize>),
}

pub(crate) struct Anaphor<'r, 'c, 'a> {
    pub(crate) pronoun: Pronoun,
    pub(crate) word: usize,
    /// Its own sentence, as far as it has been read.
    pub(crate) here: &'r Read<'c, 'a>,
    pub(crate) before: &'r [Read<'c, 'a>],
    pub(crate) entities: &'r [Entity],
}

impl Anaphor<'_, '_, '_> {
    pub(crate) fn resolve(&self) -> Resolution {
        let own = self.candidates(self.here);
        let reach = if self.pronoun.is_personal() { REACH } else { 1 };
        // A sentence that is not understood may have named anyone.
        let is_understood = |read: &&Read<'_, '_>| read.clause.is_sure();
        let mut earlier =
            (self.before.iter().rev().take(reach).take_while_inclusive(is_understood))
                .map(|context| (context, self.candidates(context)))
                .filter(|(_, candidates)| !candidates.is_empty());
        let nearest = earlier.next();
        let is_known = |seen: &Seen| self.entities[seen.entity].pronoun == Some(self.pronoun);

        let (chosen, candidates) = match nearest {
            _ if !own.is_empty() => {
                let rivals = nearest.map_or(Vec::new(), |(_, candidates)| candidates);
                (self.within_sentence(&own, &rivals), own)
            }
            // In "The Tenant shall keep its keys", the Tenant may be a firm.
            Some((_, candidates)) if self.may_be_subjects_own() => (None, candidates),
            Some((context, candidates)) => {
                // A name of which nothing is known displaces neither a person nor someone already
                // called "she".
                let is_person =
                    |seen: &Seen| self.entities[seen.entity].animacy == Some(Animacy::Person);
                let mut is_upstaged = |seen: &Seen| {
                    let upstages =
                        |other: &Seen| is_known(other) || !is_person(seen) && is_person(other);
                    !is_known(seen)
                        && earlier.any(|(_, others)| {
                            others
                                .iter()
                                .any(|other| other.entity != seen.entity && upstages(other))
                        })
                };
                let chosen = self.across_sentences(context, &candidates);
                (chosen.filter(|seen| !is_upstaged(seen)), candidates)
            }
            None => (None, Vec::new()),
        };
        match chosen {
            Some(seen) => Resolution::Sure(seen.entity),
            None => Resolution::Doubtful(candidates.iter().map(|seen| seen.entity).collect()),
        }
    }

    fn candidates(&self, context: &Read<'_, '_>) -> Vec<Seen> {
        let Read { clause, seen } = context;
        let word = &self.here.clause[self.word];
        let is_own = std::ptr::eq(&raw const context.seen, &raw const self.here.seen);
        let conjunct = word.head.filter(|&verb| {
            is_own
                && clause[verb].relation() == Relation::Conjunct
                && clause.subject(verb).is_none()
        });
        let shared_subject = conjunct.and_then(|verb| clause.subject(clause[verb].head?));
        // "Ann called her" is not about Ann.
        let is_bound = |seen: &Seen| {
            is_own
                && (clause[seen.noun].head == word.head || Some(seen.noun) == shared_subject)
                && word.relation() != Relation::Possessor
                && !word.is_a(Class::Reflexive)
        };
        let fits = |seen: &Seen| {
            let is_listed = clause.has(seen.noun, Relation::Conjunct);
            self.entities[seen.entity].may_be(self.pronoun)
                || self.pronoun.is_personal() && clause[seen.noun].is_a(Class::Animal)
                || self.pronoun == Pronoun::They && is_listed
        };
        let prominent = seen.iter().filter(|seen| seen.prominence > Prominence::None);
        prominent.filter(|seen| fits(seen) && !is_bound(seen)).copied().collect()
    }

    /// "Ann lost her keys"
    fn within_sentence(&self, own: &[Seen], earlier: &[Seen]) -> Option<Seen> {
        let first = own[0];
        let is_only = |all: &[Seen]| all.iter().all(|seen| seen.entity == first.entity);
        let entity = &self.entities[first.entity];
        let is_subject = first.prominence == Prominence::Subject;
        let is_sure = if entity.pronoun == Some(self.pronoun) && is_subject {
            let is_object = self.here.clause[self.word].relation() == Relation::Object;
            own.iter()
                .all(|seen| seen.entity == first.entity || !is_object && !self.is_rival(seen, true))
        } else {
            // "bought a car and sold it"
            let is_parallel = first.prominence == Prominence::Object
                && self.here.clause[self.word].relation() == Relation::Object;
            // Nobody takes "it" for the foil in "wrap the fish in foil and bake it".
            let is_idle =
                |seen: &Seen| seen.prominence == Prominence::Oblique && seen.form == Form::Bare;
            is_parallel && own.iter().all(|seen| seen.entity == first.entity || is_idle(seen))
                || is_only(own) && is_only(earlier)
        };
        (is_sure && self.stands_alone(self.here, &first)).then_some(first)
    }

    fn across_sentences(&self, context: &Read<'_, '_>, candidates: &[Seen]) -> Option<Seen> {
        let best = *candidates.iter().rev().max_by_key(|seen| seen.prominence)?;
        // After "Its capital is Rome", "its mayor" is not the capital's.
        let goes_on = |seen: &Seen| {
            context.clause[best.noun].head == Some(seen.noun)
                && self.here.clause[self.word].relation() != Relation::Subject
        };
        // "It" picks no member out of a list.
        let is_out_of_reach = |seen: &Seen| {
            self.pronoun == Pronoun::It
                && best.prominence == Prominence::Subject
                && seen.form == Form::Bare
                && context.clause.is_listed(seen.noun)
        };
        let mut rivals = candidates
            .iter()
            .filter(|seen| seen.entity != best.entity && !goes_on(seen) && !is_out_of_reach(seen));
        let (clause, previous) = (self.here.clause, context.clause);
        let is_subject = clause.subject(clause.root()) == Some(self.word);
        // "Its capital is …" and "The capital of Italy is …" go on about it as a subject would.
        let owns_subject = clause[self.word].head == clause.subject(clause.root());
        let is_sure = if best.prominence == Prominence::Subject && (is_subject || owns_subject) {
            // A subject that several things were said of is the topic, and only the last is fresh.
            let last_predicate = previous.main_predicates().skip(1).last();
            let is_topic = matches!(best.form, Form::Pronoun(_)) || last_predicate.is_some();
            let fresh = last_predicate
                .filter(|_| !self.pronoun.is_personal())
                .map_or(0, |last| previous.extent(last).start);
            let [verb, earlier_verb] = [clause, previous].map(|clause| &clause[clause.root()]);
            let is_parallel = is_subject && verb.base_form() == earlier_verb.base_form();
            is_parallel
                || !rivals.any(|rival| rival.noun >= fresh && self.is_rival(rival, is_topic))
        } else {
            // In "The steering is vague. Families will like it.", it may be the car.
            let may_be_part = !self.pronoun.is_personal()
                && best.prominence == Prominence::Subject
                && best.form == Form::Definite
                && self.before.len() > 1;
            // Late in a text, "it" leaves the subject only for something that was just brought in.
            let is_given = !self.pronoun.is_personal()
                && is_subject
                && best.prominence < Prominence::Subject
                && matches!(best.form, Form::Definite | Form::Owned(_))
                && self.before.len() > 1;
            !may_be_part
                && !is_given
                && rivals
                    .all(|rival| !self.is_rival(rival, false) && best.prominence > rival.prominence)
        };
        (is_sure
            && !self.may_mean_another(previous, &best)
            && self.stands_alone(context, &best)
            && !self.may_be_impersonal()
            && !self.may_be_staff(&best)
            && !self.renames(previous, &best)
            && !self.may_skip_back(context, &best)
            && !self.may_return_to_topic(context, &best)
            && !self.is_behind_relative(previous, &best, candidates))
        .then_some(best)
    }

    /// Whether the sentence before leaves room for someone who is no candidate.
    fn may_mean_another(&self, previous: &Clause<'_>, best: &Seen) -> bool {
        let subject = previous.subject(previous.root());
        if !self.pronoun.is_personal() {
            // "The Supplier" may be a firm, and "shares in Acme" are not about Acme.
            return subject.filter(|&subject| subject != best.noun).is_some_and(|subject| {
                let is_buried =
                    previous[subject].is_plural() && previous.extent(subject).contains(&best.noun);
                is_buried || previous.is_name(subject) && previous.has_word(subject, "the")
            });
        }
        // After "The daughter reports confusion", "she" may be the one reported on.
        let mut others = self
            .before
            .iter()
            .rev()
            .take(REACH)
            .flat_map(|read| &read.seen)
            .filter(|seen| seen.entity != best.entity);
        let is_report = previous[previous.root()].is_form_of(Class::ReportingVerb)
            && !previous[previous.root()].is_form_of(Class::ThingVerb);
        may_hide_person(previous)
            || is_report
                && others.any(|seen| self.entities[seen.entity].pronoun == Some(self.pronoun))
    }

    /// Whether a reader might choose it over the subject, which may already be a pronoun.
    fn is_rival(&self, rival: &Seen, is_topic: bool) -> bool {
        let animacy = self.entities[rival.entity].animacy;
        let clause = self.here.clause;
        if self.pronoun.is_personal() {
            return animacy == Some(Animacy::Person) || rival.prominence >= Prominence::Object;
        }
        // In "It has a screen. It is bright.", the screen may be.
        let describes = !clause[clause.root()].is_verb() || clause.has_node(|word| word.is_be());
        let is_new = matches!(rival.form, Form::Indefinite | Form::Bare);
        match rival.prominence {
            Prominence::Subject => true,
            Prominence::Object => !is_topic || describes && is_new,
            _ => describes && is_new && !is_topic,
        }
    }

    /// Whether the mention is no part of a list or of someone's words, and not only like a person.
    fn stands_alone(&self, context: &Read<'_, '_>, seen: &Seen) -> bool {
        let clause = context.clause;
        !clause.is_listed(seen.noun)
            && clause.speech_around(seen.noun).is_none()
            && self.entities[seen.entity].may_be(self.pronoun)
            && (seen.form != Form::Vague || clause[seen.noun].upos != Upos::Pron)
    }

    fn may_be_subjects_own(&self) -> bool {
        let clause = self.here.clause;
        let is_owner =
            matches!(clause[self.word].relation(), Relation::Possessor | Relation::NounModifier);
        let is_named = |subject: usize| {
            clause.extent(subject).end <= self.word
                && clause.is_name(subject)
                && clause.has_word(subject, "the")
        };
        is_owner && clause.subject(clause.root()).is_some_and(is_named)
    }

    /// An "it" or a "they" leaves the subject before it only where that plainly cannot be meant, and no
    /// subject of the sentence before that can: "Cells were zero. This skewed averages. They …".
    fn may_skip_back(&self, context: &Read<'_, '_>, best: &Seen) -> bool {
        let clause = self.here.clause;
        // What "there is" may be only a detail of the subject before.
        let is_topic = best.prominence == Prominence::Subject
            && !context.clause.has(context.clause.root(), Relation::Expletive);
        if self.pronoun.is_personal()
            || is_topic
            || clause.subject(clause.root()) != Some(self.word)
        {
            return false;
        }
        let previous = context.clause;
        let is_unclear = previous.subject(previous.root()).is_some_and(|subject| {
            let has_number = previous[subject].is_plural() == (self.pronoun == Pronoun::They);
            has_number && context.seen.iter().all(|seen| seen.noun != subject)
        }) || Pronoun::of(&previous[0]) == Some(self.pronoun);
        let could_be = |seen: &Seen| {
            seen.entity != best.entity
                && seen.prominence == Prominence::Subject
                && self.entities[seen.entity].may_be(self.pronoun)
        };
        is_unclear
            || self
                .before
                .iter()
                .rev()
                .nth(1)
                .is_some_and(|earlier| earlier.seen.iter().any(could_be))
    }

    fn is_seen_twice(&self, best: &Seen) -> bool {
        let recent = self.before.iter().rev().take(REACH).flat_map(|read| &read.seen);
        recent.filter(|seen| seen.entity == best.entity).count() > 1
    }

    /// In "The gym is open late. The equipment is new. It is packed.", it may be the gym: a text comes
    /// back to what it is about.
    fn may_return_to_topic(&self, context: &Read<'_, '_>, best: &Seen) -> bool {
        let (clause, previous) = (self.here.clause, context.clause);
        let is_event =
            |clause: &Clause<'_>| clause.is_in_past() && clause.timing() >= Timing::Passing;
        let is_subject = best.prominence == Prominence::Subject;
        let is_verdict =
            |clause: &Clause<'_>| clause.is_remark() || clause.evaluation(clause.root()).is_some();
        // A review goes back and forth between a thing and its parts.
        let is_aside = previous.is_remark()
            || matches!(previous[previous.root()].upos, Upos::Num | Upos::Sym)
                && !clause[clause.first_verb(clause.root())].is_be()
            || is_verdict(previous) && !is_event(clause)
            || best.form == Form::Indefinite && !previous.is_in_past();
        let stays = is_subject && !is_aside;
        let is_new =
            !matches!(best.form, Form::Pronoun(_) | Form::Name) && !self.is_seen_twice(best);
        let [opening, .., _] = self.before else { return false };
        let may_be_topic = |read: &Read<'_, '_>, seen: &Seen| {
            let entity = &self.entities[seen.entity];
            let is_topic = if self.pronoun.is_personal() {
                seen.form == Form::Name
                    && seen.prominence == Prominence::Subject
                    && entity.animacy != Some(Animacy::Thing)
            } else {
                let is_in_hand = seen.form != Form::Name
                    && read.clause.has_class(seen.noun, Class::Demonstrative);
                let is_presented = seen.prominence == Prominence::Subject && !stays
                    || is_in_hand && !(stays && is_event(clause));
                seen.form == Form::Pronoun(self.pronoun) && !stays
                    || std::ptr::eq(read.clause, opening.clause)
                        && is_presented
                        && entity.animacy != Some(Animacy::Person)
                        && !(seen.form == Form::Name
                            && read.clause.has_word(seen.noun, "the")
                            && entity.kinds.is_empty())
            };
            is_topic && seen.entity != best.entity && entity.may_be(self.pronoun)
        };
        let mut recent = self.before.iter().rev().take(REACH).skip(1);
        let is_told =
            self.entities[best.entity].pronoun == Some(self.pronoun) && self.pronoun.is_personal();
        is_new
            && !is_told
            && clause.subject(clause.root()) == Some(self.word)
            && recent.any(|read| read.seen.iter().any(|seen| may_be_topic(read, seen)))
    }

    /// After "Bats make calls, which bounce off insects", "they" has drifted from the bats.
    fn is_behind_relative(&self, previous: &Clause<'_>, best: &Seen, candidates: &[Seen]) -> bool {
        let has_relative = |seen: &Seen| {
            seen.noun > best.noun
                && seen.entity != best.entity
                && previous.has(seen.noun, Relation::RelativeClause)
        };
        !self.pronoun.is_personal() && candidates.iter().any(has_relative)
    }

    /// After "The pork melted", "It is the best ramen in town" is about something else.
    fn renames(&self, previous: &Clause<'_>, best: &Seen) -> bool {
        let (clause, root) = (self.here.clause, self.here.clause.root());
        // After "The cause was a bug", it is the bug.
        let is_role = best.form == Form::Definite
            && previous.is_classification()
            && previous.is_in_past()
            && !clause.is_in_past();
        self.pronoun == Pronoun::It && is_role
            || self.pronoun == Pronoun::It
                && clause.subject(root) == Some(self.word)
                && clause.is_classification()
                && clause.has_word(root, "the")
                && matches!(best.form, Form::Definite | Form::Owned(_) | Form::Bare)
                && previous[best.noun].key() != clause[root].key()
    }

    /// In "The pastries are fresh. They take cards.", they are the people of the shop.
    fn may_be_staff(&self, best: &Seen) -> bool {
        let clause = self.here.clause;
        let verb = &clause[clause.root()];
        let is_active = verb.is_verb()
            && !clause
                .auxiliaries(clause.root())
                .any(|word| clause[word].is_be() && verb.inflection == Inflection::Participle);
        self.pronoun == Pronoun::They
            && clause.subject(clause.root()) == Some(self.word)
            && is_active
            && self.entities[best.entity].animacy == Some(Animacy::Thing)
            && (verb.is_form_of(Class::ServiceVerb)
                || verb.is_form_of(Class::HumanVerb) && !verb.is_form_of(Class::Activity))
    }

    /// "It rained", "It took a week", "It was a mistake".
    fn may_be_impersonal(&self) -> bool {
        let clause = self.here.clause;
        let root = clause.root();
        let follows_event = self.before.last().is_some_and(|Read { clause, .. }| {
            clause[clause.root()].is_verb()
                && (clause.timing() > Timing::Present || clause[0].upos == Upos::Pron)
        });
        self.pronoun == Pronoun::It
            && clause.subject(root) == Some(self.word)
            && (clause[root].is_form_of(Class::EventPredicate)
                || clause[root].is_form_of(Class::Consequence)
                    && (follows_event || clause.has(root, Relation::OpenComplement))
                || clause.has(root, Relation::ClausalSubject)
                || clause.has(root, Relation::ClausalComplement) && !clause[root].is_verb()
                || clause.is_classification()
                    && clause.is_in_past()
                    && (follows_event || clause.has(root, Relation::Possessor)))
    }
}

/// A parser may take "gave the patient aspirin" for a gift of "patient aspirin".
fn may_hide_person(clause: &Clause<'_>) -> bool {
    clause.has_node(|word| {
        let is_in_object = word.head.is_some_and(|head| {
            clause[head].relation() == Relation::Object && clause.has_word(head, "the")
        });
        is_in_object
            && word.relation().is_attribute()
            && word.confidence.is_some()
            && !word.is_capitalized()
            && noun::animacy(word.key()) == Some(Animacy::Person)
    })
}
