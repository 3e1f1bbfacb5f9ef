//! Puts like statements of a group side by side, and parts those that would make a run-on sentence.
//!
//! All that a subject "has" makes one list, as does all that it "is". Each list or other verb is a
//! *predicate* of the sentence, and a sentence has room for about four simple ones. Attributes
//! have subjects of their own ("its owner is"), so several make a sentence of their own.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::analysis::{Analysis, Message};
use super::template::Predication;
use super::tree::Statement;

/// The most that one sentence holds, in simple predicates.
const MAX_WEIGHT: usize = 4;

/// A list of this many weighs no more than a longer one.
const LONG_LIST: usize = 3;

/// The most members of one list.
const MAX_MEMBERS: usize = 5;

/// What statements have in common if they make one predicate.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Shared<'a> {
    Have,
    Be,
    Event(&'a str),
    Attribute,
    /// With the statement's place, as it shares nothing.
    Nothing(usize),
}

impl<'a> Shared<'a> {
    pub(super) fn of(Message { template, .. }: &'a Message, place: usize) -> Self {
        match template.predication() {
            Predication::Belonging | Predication::Measure | Predication::Lack => Self::Have,
            Predication::Quality => Self::Be,
            Predication::Attribute => Self::Attribute,
            Predication::Other => template.single_event().map_or(Self::Nothing(place), Self::Event),
        }
    }
}

/// Whether the sentence says only what its subject is and has, and so can be "is a flat with a view".
pub(super) fn takes_with<'a>(messages: impl Iterator<Item = &'a Message>) -> bool {
    let (had, others): (Vec<_>, Vec<_>) =
        messages.partition(|message| message.template.is_possession());
    let (kinds, others): (Vec<_>, Vec<_>) =
        others.into_iter().partition(|message| message.template.is_classification());
    let is_one_kind = matches!(kinds[..], [kind] if !kind.fact.is_one_of_several);
    is_one_kind
        && (1..=MAX_MEMBERS).contains(&had.len())
        && others.iter().all(|message| message.template.is_adjective())
}

/// Makes what the subject has a part of the statement that says what it is.
fn attach_belongings(analysis: &Analysis<'_>, statements: Vec<Statement>) -> Vec<Statement> {
    let message = |statement: &Statement| &analysis.messages[statement.fact()];
    if !takes_with(statements.iter().map(message)) {
        return statements;
    }
    let (mut had, mut others): (Vec<_>, Vec<_>) =
        statements.into_iter().partition(|statement| message(statement).template.is_possession());
    had.sort_by_key(|statement| message(statement).template.predication());
    let mut had = had.into_iter().flat_map(Statement::into_singles).collect();
    let kind = others.iter_mut().find(|statement| message(statement).template.is_classification());
    kind.into_iter().for_each(|kind| kind.belongings = std::mem::take(&mut had));
    others
}

/// Makes one statement of a sentence's run of things that its subject has, so that they stay in order.
fn list_belongings(analysis: &Analysis<'_>, statements: Vec<Statement>) -> Vec<Statement> {
    let can_list = |statement: &Statement| {
        analysis.messages[statement.fact()].template.is_possession()
            && statement.facts.len() <= MAX_MEMBERS
    };
    let runs = statements.into_iter().chunk_by(can_list);
    let runs = runs.into_iter().flat_map(|(is_had, run)| {
        let mut run = run.collect_vec();
        if is_had && run.len() > 1 {
            run = run.into_iter().flat_map(Statement::into_singles).collect();
            run[0].belongings = run.split_off(1);
        }
        run
    });
    runs.collect()
}

/// The statements of each sentence. An answer keeps its place at the start.
pub(super) fn sentences(
    analysis: &Analysis<'_>,
    statements: Vec<Statement>,
    opens_with_answer: bool,
) -> Vec<Vec<Statement>> {
    let message = |statement: &Statement| &analysis.messages[statement.fact()];
    let subjects: FxHashSet<usize> =
        statements.iter().map(|statement| message(statement).fact.subject).collect();
    let has_pronoun =
        subjects.iter().all(|&subject| analysis.referents[subject].pronoun().is_some());
    let can_attach = subjects.len() == 1 && !opens_with_answer;
    let statements = if can_attach { attach_belongings(analysis, statements) } else { statements };

    let (mut predicates, mut places) =
        (Vec::<(Shared<'_>, Vec<Statement>)>::new(), FxHashMap::default());
    for (place, statement) in statements.into_iter().enumerate() {
        let fact = &message(&statement).fact;
        // What more is said of stays where a relative clause can follow it.
        let leads_on = fact.object.is_some_and(|object| subjects.contains(&object));
        let shared = Some(Shared::of(message(&statement), place))
            .filter(|&shared| !leads_on && (shared == Shared::Have || subjects.len() == 1))
            .unwrap_or(Shared::Nothing(place));
        let index = *places.entry((fact.subject, shared)).or_insert(predicates.len());
        predicates.extend((index == predicates.len()).then(|| (shared, Vec::new())));
        predicates[index].1.push(statement);
    }
    for (place, (_, members)) in predicates.iter_mut().enumerate() {
        // In "has a capacity of 350 and 8 bells", the bells seem to be part of the capacity.
        members[usize::from(opens_with_answer && place == 0)..].sort_by_key(|statement| {
            let template = &message(statement).template;
            (template.is_negative(), template.predication())
        });
    }
    // A cut would only repeat a name, or part a noun from its relative clause.
    let sentences = if subjects.len() > 1 || !has_pronoun {
        vec![predicates.into_iter().flat_map(|(_, members)| members).collect()]
    } else {
        cut(predicates)
    };
    match subjects.len() {
        1 => sentences.into_iter().map(|sentence| list_belongings(analysis, sentence)).collect(),
        _ => sentences,
    }
}

fn cut(predicates: Vec<(Shared<'_>, Vec<Statement>)>) -> Vec<Vec<Statement>> {
    let pieces = predicates.into_iter().flat_map(|(shared, members)| {
        let most = if shared == Shared::Attribute { LONG_LIST } else { MAX_MEMBERS };
        let size = members.len().div_ceil(members.len().div_ceil(most));
        let pieces = members.into_iter().chunks(size);
        pieces.into_iter().map(|piece| (shared, piece.collect_vec())).collect_vec()
    });
    let pieces = pieces.collect_vec();
    let weight = |(shared, members): &(Shared<'_>, Vec<Statement>)| match shared {
        Shared::Event(_) => 1,
        Shared::Attribute if members.len() > 1 => MAX_WEIGHT,
        _ => members.len().min(LONG_LIST - 1),
    };
    let total: usize = pieces.iter().map(weight).filter(|&weight| weight < MAX_WEIGHT).sum();
    let even_share = total.div_ceil(total.div_ceil(MAX_WEIGHT).max(1));

    let (mut sentences, mut so_far) = (Vec::<Vec<Statement>>::new(), MAX_WEIGHT);
    for piece in pieces {
        let weight = weight(&piece);
        match sentences.last_mut().filter(|_| so_far < even_share && so_far + weight <= MAX_WEIGHT)
        {
            Some(sentence) => {
                sentence.extend(piece.1);
                so_far += weight;
            }
            None => {
                sentences.push(piece.1);
                so_far = weight;
            }
        }
    }
    sentences
}
