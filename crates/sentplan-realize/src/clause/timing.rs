//! Tells what happens from what holds, since events keep their order and states may move.

use sentplan_english::{Aspect, Class, verb};
use sentplan_syntax::{Inflection, Relation, Upos};

use super::tree::Clause;

/// How far a clause depends on its place in the text, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Timing {
    /// What a thing is or how it began: "is a port", "was built in 1850".
    Permanent,
    /// A present state or a habit: "is open", "otters dive".
    Present,
    /// A state at some point of a story: "was open".
    Passing,
    /// "opened", "will open", "open it"
    Event,
}

impl Clause<'_> {
    pub(crate) fn timing(&self) -> Timing {
        if self.is_verbatim() {
            return Timing::Event;
        }
        self.main_predicates().map(|head| self.timing_of(head)).max().unwrap_or(Timing::Event)
    }

    /// The timing of one predicate, which may share the root's subject and auxiliaries.
    pub(crate) fn timing_of(&self, head: usize) -> Timing {
        let word = &self[head];
        let tensed = [head, self.root()].map(|head| &self[self.first_verb(head)]);
        let tense = tensed.into_iter().find(|verb| verb.is_finite());
        let Some(tense) = tense else {
            return if word.is_verb() { Timing::Event } else { Timing::Permanent };
        };
        let is_passive = word.inflection == Inflection::Participle && tense.is_be();
        let state =
            if tense.inflection == Inflection::Past { Timing::Passing } else { Timing::Present };
        let lasting = [Class::OriginVerb, Class::NamingParticiple, Class::LocatingParticiple];
        if word.is_noun() && !self.has(head, Relation::Case)
            || is_passive && word.is_any(&lasting)
            || self.is_nationality(head)
        {
            Timing::Permanent
        } else if !word.is_verb()
            || word.is_be()
            || is_passive && word.is_a(Class::LastingParticiple) && state == Timing::Present
            || is_passive && word.is_a(Class::ConditionParticiple) && self.last_word(head) == head
            || word.inflection == Inflection::Gerund && tense.is_be()
            || verb::aspect(&word.base_form()) == Some(Aspect::State)
        {
            state
        } else if state == Timing::Passing || tense.is("will") {
            Timing::Event
        } else if tense.inflection == Inflection::Modal || self.is_habit(head) {
            Timing::Present
        } else {
            Timing::Event
        }
    }

    /// A present tense about "the valve" may be a step of a process. About a kind or a name, it is not.
    fn is_habit(&self, head: usize) -> bool {
        let is_generic =
            |subject: usize| self[subject].is_plural() && !self.has(subject, Relation::Determiner);
        verb::aspect(&self[head].base_form()).is_none()
            || self.subject(self.root()).is_some_and(|subject| {
                is_generic(subject) || self.is_name(subject) || self[subject].upos == Upos::Pron
            })
    }

    /// Whether it has a place among the events around it, which it must keep.
    pub(crate) fn is_in_sequence(&self) -> bool {
        self.timing() >= Timing::Passing && !self.is_pluperfect()
    }

    /// "was carrying tiles"
    pub(crate) fn is_past_activity(&self) -> bool {
        let verb = &self[self.root()];
        verb.inflection == Inflection::Gerund
            && verb.is_form_of(Class::Activity)
            && self.is_in_past()
            && self[self.first_verb(self.root())].is_be()
            && !self.is_negated(self.root())
    }

    /// "was wearing gloves"
    pub(crate) fn is_bearing(&self) -> bool {
        self[self.root()].is_form_of(Class::Bearing)
    }

    /// "has reopened"
    pub(crate) fn is_recent_event(&self) -> bool {
        let first = &self[self.first_verb(self.root())];
        first.upos == Upos::Aux
            && matches!(first.key(), "has" | "have")
            && self[self.root()].inflection == Inflection::Participle
            && verb::aspect(&self[self.root()].base_form()) != Some(Aspect::State)
    }

    /// Whether it says that it comes before what was just told: "wash your hands first".
    pub(crate) fn goes_before(&self) -> bool {
        self.has_dependent(self.root(), |word| {
            word.relation() == Relation::Adverb && word.is_a(Class::Anteriority)
        })
    }

    /// Whether its words date it before the event of `earlier`, which is told first.
    pub(crate) fn goes_back_from(&self, earlier: &Self) -> bool {
        let years = |clause: &Self| {
            let years = clause.nodes().iter().filter(|word| word.is_year());
            years.filter_map(|word| word.form().parse::<u16>().ok()).collect::<Vec<_>>()
        };
        let is_this_week =
            earlier.has_node(|word| word.is_any(&[Class::Weekday, Class::RelativeDay]));
        match (years(earlier).into_iter().min(), years(self).into_iter().max()) {
            _ if !self.is_in_past()
                || !earlier.is_in_past()
                || earlier.timing() < Timing::Event =>
            {
                false
            }
            (Some(ours), Some(theirs)) => theirs < ours,
            (None, Some(_)) if is_this_week => true,
            _ => {
                self.goes_before() && !earlier.goes_before() && !self.has_word(self.root(), "first")
            }
        }
    }

    /// Whether it tells of something from before the events around it: "had left".
    pub(crate) fn is_pluperfect(&self) -> bool {
        self.auxiliaries(self.root()).any(|verb| self[verb].is("had"))
    }
}
