//! Tells a planner where each fact belongs: what answers the question, and what goes with what.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use sentplan_english::{noun, verb};
use sentplan_triples::{Context, FactRole, Stage, words};

use super::analysis::{Analysis, Message};
use super::vocabulary::Description;
use super::word;

/// What facts of one subject have in common if they read best side by side.
#[derive(PartialEq, Eq, Hash)]
enum Topic<'a> {
    Event(&'a str),
    Address,
    Identity,
    Property(&'a str),
}

pub(super) fn roles(analysis: &Analysis<'_>, context: &Context) -> Vec<FactRole> {
    let answers = answers(&analysis.messages, context);
    let is_gender = |message: &Message| message.marks.description == Some(Description::Gender);
    let said = analysis
        .messages
        .iter()
        .enumerate()
        .filter(|(_, message)| !is_gender(message) && message.fact.implied_by.is_none());
    let openings = said
        .map(|(index, message)| (message.fact.subject, (message.marks.stage, index)))
        .into_grouping_map()
        .min();
    let openings: FxHashMap<usize, usize> =
        openings.into_iter().map(|(subject, (_, index))| (subject, index)).collect();
    let mut firsts = FxHashMap::default();
    let roles = analysis.messages.iter().enumerate().map(|(index, message)| {
        let Message { fact, template, marks, .. } = message;
        let topic = (template.single_event().map(Topic::Event))
            .or(marks.within.map(|_| Topic::Address))
            .or((marks.stage == Stage::Definition && !marks.is_gloss && !template.is_attribute())
                .then_some(Topic::Identity))
            .unwrap_or(Topic::Property(&template.text));
        let mut role = FactRole::default();
        // A pronoun in another fact's sentence may say a gender.
        role.implied_by = fact
            .implied_by
            .or_else(|| openings.get(&fact.subject).copied().filter(|_| is_gender(message)));
        if role.implied_by.is_none() {
            role.goes_with = Some(*firsts.entry((fact.subject, topic)).or_insert(index))
                .filter(|&first| first != index);
        }
        role.stage = if marks.stage == Stage::Middle && template.is_attribute() {
            Stage::Detail
        } else {
            marks.stage
        };
        role.time =
            template.says_when().then(|| fact.value.as_date()).flatten().map(|date| date.ordinal());
        role.is_answer = answers.as_ref().map(|answers| answers[index]);
        role
    });
    roles.collect()
}

/// Which facts the question asks for, if it is one of `data/questions.txt` and some fact answers it.
fn answers(messages: &[Message], context: &Context) -> Option<Vec<bool>> {
    let questions =
        context.entries().map(|entry| format!(" {} ", words(entry).join(" "))).collect_vec();
    let named: FxHashSet<&str> =
        questions.iter().flat_map(|question| question.split(' ')).map(as_lemma).collect();
    let lines =
        include_str!("../../data/questions.txt").lines().filter_map(|line| line.split_once(" = "));
    let is_asked =
        |opening| questions.iter().any(|question| question.contains(&format!(" {opening} ")));
    let select = |test: &dyn Fn(&Message) -> bool| {
        Some(messages.iter().map(test).collect_vec()).filter(|found| found.contains(&true))
    };
    lines.filter(|(openings, _)| openings.split(", ").any(is_asked)).find_map(|(_, cues)| {
        let has = |message: &Message, cue| {
            message
                .fact
                .predicate
                .words
                .iter()
                .any(|word| word == cue || noun::singular(word) == cue)
        };
        let is_named = |message: &Message| {
            let verb = message
                .template
                .frame()
                .and_then(|frame| frame.verbs.last())
                .filter(|verb| !word::is_auxiliary(verb));
            let mut words =
                message.fact.predicate.words.iter().filter(|word| word.len() > 3).chain(verb);
            words.any(|word| named.contains(as_lemma(word)))
        };
        // "When did she die?" asks for one date of several. Otherwise the earliest cue decides.
        select(&|message| is_named(message) && cues.split(' ').any(|cue| has(message, cue)))
            .or_else(|| cues.split(' ').find_map(|cue| select(&|message| has(message, cue))))
    })
}

fn as_lemma(word: &str) -> &str {
    verb::lemma(word).unwrap_or(word)
}
