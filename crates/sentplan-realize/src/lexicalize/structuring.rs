//! Arranges one sentence's facts in main and relative clauses.

use std::collections::{HashMap, HashSet};

use super::entities::{Entities, EntityId};
use super::phrases::negation::{self, Polarity};
use super::template::Style;
use super::wording::Wording;

/// Readers lose the thread of longer chains and longer relative clauses.
const MAX_RELATIVE_CLAUSES: usize = 2;
const MAX_RELATIVE_STATEMENTS: usize = 3;

/// How many "whose" clauses one name may have.
pub(super) const MAX_WHOSE: usize = 2;

#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Fact {
    pub(super) subject: EntityId,
    pub(super) wording: Wording,
    pub(super) object: EntityId,
}

/// One use of a wording, for one object or a list.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Statement<'a> {
    pub(super) wording: &'a Wording,
    pub(super) objects: Vec<EntityId>,
}

/// All that a sentence says of one subject, or of several subjects alike.
#[derive(Debug)]
pub(super) struct Topic<'a> {
    pub(super) subject: EntityId,
    pub(super) co_subjects: Vec<EntityId>,
    pub(super) statements: Vec<Statement<'a>>,
}

/// A main clause and its relative clauses, each about the last object of the one before.
#[derive(Debug)]
pub(super) struct Chain<'a> {
    pub(super) main: Topic<'a>,
    pub(super) relatives: Vec<Topic<'a>>,
}

impl Statement<'_> {
    pub(super) fn is_verb(&self) -> bool {
        matches!(self.wording, Wording::Verb(_))
    }

    pub(super) fn is_attribute(&self) -> bool {
        matches!(self.wording, Wording::Attribute { .. })
    }

    pub(super) fn is_positive(&self, entities: &Entities) -> bool {
        self.wording.polarity() == Polarity::Positive
            && self.objects.iter().all(|&object| negation::is_positive(&entities[object].name))
    }

    pub(super) fn is_denial(&self, entities: &Entities) -> bool {
        self.is_verb() && !self.is_positive(entities)
    }

    /// The object, if it ends the statement and a relative clause could mean nothing else.
    fn antecedent(&self, entities: &Entities) -> Option<EntityId> {
        let frame = self.wording.frame()?;
        let ends_in_name =
            frame.after.is_empty() && !matches!(frame.style, Style::When | Style::Number);
        match self.objects[..] {
            [object] if ends_in_name && self.is_positive(entities) => Some(object),
            _ => None,
        }
    }
}

impl Topic<'_> {
    /// Whether every statement can share one mention of the subject. "Nobody sings and dances"
    /// says less than two clauses do.
    pub(super) fn shares_subject(&self, entities: &Entities) -> bool {
        negation::is_positive(&entities[self.subject].name)
    }

    pub(super) fn has_only_verbs_and_attributes(&self) -> bool {
        self.statements.iter().all(|statement| statement.is_verb() || statement.is_attribute())
    }

    fn can_be_relative(&self, entities: &Entities) -> bool {
        let has_pronoun = entities[self.subject].relative_pronoun().is_some();
        self.statements.len() <= MAX_RELATIVE_STATEMENTS
            && self.statements.iter().filter(|s| s.is_attribute()).count() <= MAX_WHOSE
            && self.shares_subject(entities)
            && self.statements.iter().all(|s| s.is_attribute() || s.is_verb() && has_pronoun)
    }

    fn can_join_others(&self, entities: &Entities) -> bool {
        self.shares_subject(entities)
            && (self.statements.iter().all(Statement::is_verb)
                || matches!(&self.statements[..], [only] if only.is_attribute()))
    }
}

pub(super) fn chains<'a>(facts: &'a [Fact], entities: &Entities) -> Vec<Chain<'a>> {
    let topics = topics(facts, entities);
    let order: Vec<EntityId> = topics.iter().map(|topic| topic.subject).collect();
    let mut alike: HashMap<_, Vec<EntityId>> = HashMap::new();
    for topic in topics.iter().filter(|topic| topic.can_join_others(entities)) {
        alike.entry(topic.statements.clone()).or_default().push(topic.subject);
    }
    let mut unsaid: HashMap<EntityId, Topic> = order.iter().copied().zip(topics).collect();
    let mut chains = Vec::new();
    for subject in order {
        let Some(mut main) = unsaid.remove(&subject) else { continue };
        if main.can_join_others(entities) {
            main.co_subjects = alike.remove(&main.statements).unwrap_or_default();
            main.co_subjects.retain(|other| unsaid.remove(other).is_some());
        }
        let mut relatives = Vec::new();
        while relatives.len() < MAX_RELATIVE_CLAUSES {
            let host = relatives.last_mut().unwrap_or(&mut main);
            let Some(relative) = take_relative(host, &mut unsaid, entities) else { break };
            relatives.push(relative);
        }
        chains.push(Chain { main, relatives });
    }
    chains
}

fn topics<'a>(facts: &'a [Fact], entities: &Entities) -> Vec<Topic<'a>> {
    let mut topics = Vec::new();
    let mut places = HashMap::new();
    let mut lists = HashMap::new();
    let mut seen = HashSet::new();
    for &Fact { subject, ref wording, object } in facts.iter().filter(|&fact| seen.insert(fact)) {
        let place = *places.entry(subject).or_insert_with(|| {
            topics.push(Topic { subject, co_subjects: Vec::new(), statements: Vec::new() });
            topics.len() - 1
        });
        let statements = &mut topics[place].statements;
        let joins_list = wording.takes_list()
            && [subject, object].iter().all(|&id| negation::is_positive(&entities[id].name));
        let next = statements.len();
        let list = if joins_list { *lists.entry((subject, wording)).or_insert(next) } else { next };
        match statements.get_mut(list) {
            Some(statement) => statement.objects.push(object),
            None => statements.push(Statement { wording, objects: vec![object] }),
        }
    }
    // With denials last, nothing follows that their "not" could seem to cover.
    for topic in &mut topics {
        topic.statements.sort_by_cached_key(|statement| statement.is_denial(entities));
    }
    topics
}

/// Finds a topic that can hang on one of the host's statements, and moves that statement last.
fn take_relative<'a>(
    host: &mut Topic<'a>,
    unsaid: &mut HashMap<EntityId, Topic<'a>>,
    entities: &Entities,
) -> Option<Topic<'a>> {
    if !host.shares_subject(entities)
        || !host.has_only_verbs_and_attributes()
        || host.statements.iter().any(|statement| statement.is_denial(entities))
    {
        return None;
    }
    // Without "its", attributes go in a "whose" before the verbs, and so cannot come last.
    let verb_ends = entities[host.subject].pronouns().is_none()
        && host.statements.iter().any(Statement::is_verb);
    let (place, object) =
        host.statements.iter().enumerate().rev().find_map(|(place, statement)| {
            let object =
                statement.antecedent(entities).filter(|_| statement.is_verb() || !verb_ends)?;
            unsaid.get(&object)?.can_be_relative(entities).then_some((place, object))
        })?;
    host.statements[place..].rotate_left(1);
    unsaid.remove(&object)
}
