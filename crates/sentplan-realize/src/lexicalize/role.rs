//! Tells a planner where each fact belongs: what answers the question, and what goes with what.

use std::borrow::Cow;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use sentplan_english::{noun, verb};
use sentplan_triples::{Context, FactRole, Stage, words};

use super::analysis::{Analysis, Message};
use super::outline;
use super::template::Predication;
use super::vocabulary::Description;
use super::word;

/// The most facts that share a sentence only so that a name is not repeated.
const MAX_UNDER_ONE_NAME: usize = 5;

/// The most facts about an object that go with the fact which names it.
const MAX_IN_ASIDE: usize = 2;

/// What facts of one subject have in common if they read best side by side.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Topic<'a> {
    Event(Cow<'a, str>),
    Hours,
    /// What it has, by a flag or a count.
    Belongings,
    /// What it is, by a flag.
    Qualities,
    /// All that is said of someone who would otherwise be named in each sentence.
    Whole,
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
    let outline = outline::sentences(analysis, &said.clone().map(|(index, _)| index).collect_vec());
    let outline = outline.into_iter().flatten().enumerate();
    let outline: FxHashMap<usize, [usize; 2]> = outline
        .flat_map(|(sentence, facts)| facts.into_iter().map(move |fact| (sentence, fact)))
        .enumerate()
        .map(|(place, (sentence, fact))| (fact, [sentence, place]))
        .collect();
    let openings = said
        .map(|(index, message)| (message.fact.subject, (message.marks.stage, index)))
        .into_grouping_map()
        .min();
    let openings: FxHashMap<usize, usize> =
        openings.into_iter().map(|(subject, (_, index))| (subject, index)).collect();
    let topics = topics(analysis);
    let mut firsts = FxHashMap::default();
    let roles = analysis.messages.iter().enumerate().map(|(index, message)| {
        let Message { fact, template, marks, .. } = message;
        let mut role = FactRole::default();
        // A pronoun in another fact's sentence may say a gender.
        role.implied_by = fact
            .implied_by
            .or_else(|| openings.get(&fact.subject).copied().filter(|_| is_gender(message)));
        if role.implied_by.is_none() {
            role.goes_with = Some(*firsts.entry(topics[index].clone()).or_insert(index))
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
        role.outline = outline.get(&index).copied();
        role
    });
    roles.collect()
}

/// For each fact, the subject and the topic that it comes under.
fn topics<'a>(analysis: &'a Analysis<'_>) -> Vec<(usize, Topic<'a>)> {
    let messages = &analysis.messages;
    // In a graph, people do part the facts of one person, and repeat the name.
    let is_row = messages.iter().map(|message| message.fact.subject).all_equal()
        && messages.iter().any(|Message { fact, is_guessed, .. }| {
            *is_guessed || fact.value.truth().is_some() || fact.value.is_amount()
        });
    let own = |message: &'a Message| {
        let subject = message.fact.subject;
        let has_only_name = analysis.referents[subject].pronoun().is_none();
        let is_whole = is_row && has_only_name && messages.len() <= MAX_UNDER_ONE_NAME;
        (subject, if is_whole { Topic::Whole } else { topic(message) })
    };
    // A figure or two about an object can follow it, in a relative clause.
    let counts = messages.iter().counts_by(|message| message.fact.subject);
    let objects = messages.iter().filter_map(|message| Some((message.fact.object?, message)));
    let links = objects.into_group_map();
    let host = |Message { fact, .. }: &Message| {
        let link = *links.get(&fact.subject)?.iter().exactly_one().ok()?;
        let is_brief = fact.object.is_none() && counts[&fact.subject] <= MAX_IN_ASIDE;
        let has_room = !links.contains_key(&link.fact.subject) && !link.fact.is_one_of_several;
        (is_brief && has_room).then_some(link)
    };
    let leader = |message: &'a Message| {
        let message = host(message).unwrap_or(message);
        message.adjunct.as_ref().map_or(message, |adjunct| &messages[adjunct.host])
    };
    messages.iter().map(|message| own(leader(message))).collect()
}

fn topic(message: &Message) -> Topic<'_> {
    let Message { fact, template, marks, .. } = message;
    let is_flag = fact.value.truth().is_some();
    let is_identity =
        marks.stage == Stage::Definition && !marks.is_gloss && !template.is_attribute();
    let event = message.circumstance().map(|(event, _)| event.into());
    match (template.single_event().map(Cow::from).or(event), template.predication()) {
        (Some(event), _) => Topic::Event(event),
        _ if marks.within.is_some() => Topic::Address,
        _ if marks.is_hour => Topic::Hours,
        _ if is_identity => Topic::Identity,
        (_, Predication::Belonging | Predication::Lack) if (is_flag || fact.value.is_amount()) => {
            Topic::Belongings
        }
        (_, Predication::Quality) if is_flag => Topic::Qualities,
        _ => Topic::Property(&template.text),
    }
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
