//! Features of a group's shape, its predicates and its answer to the context.
//!
//! Counts are taken within the components that a group touches, so unrelated facts elsewhere
//! in the set do not change them.

use super::facts::Facts;
use super::name::{Part, count, flag, parts};
use super::shape::Shape;
use super::{AnalysedSet, FeatureName};

/// Larger sets have too many patterns for any to recur.
const MAX_PATTERN_FACTS: usize = 12;

/// Emits `template|argument|…` with a value.
macro_rules! feature {
    ($emit:ident, $value:expr, $template:literal $(, $argument:expr)*) => {
        $emit(FeatureName(&[const { Part::new($template) } $(, $argument)*]), $value)
    };
}

fn upto(limit: usize, value: usize) -> Part<'static> {
    count(value.min(limit))
}

/// The pairs of `group`, each with the factor on its features. That factor makes them weigh in
/// proportion to the group's size, and not to its square.
pub(crate) fn pairs(group: &[usize]) -> impl Iterator<Item = ([usize; 2], f32)> {
    let scale = 2.0 / group.len() as f32;
    (0..group.len())
        .flat_map(move |first| group[first + 1..].iter().map(move |&b| ([group[first], b], scale)))
}

pub(crate) fn visit_group(
    set: &AnalysedSet<'_>,
    group: &[usize],
    emit: &mut impl FnMut(FeatureName<'_>, f32),
) {
    let shape = Shape::new(&set.graph.facts, group);
    let (size, scope) = (count(group.len()), upto(set.largest_scope, shape.scope));
    let whole = flag(group.len() == shape.scope);
    let (subjects, mains) = (upto(5, shape.subjects), upto(3, shape.main_subjects));
    let (siblings, ends) = (upto(3, shape.siblings_outside), upto(2, shape.loose_ends));
    let (topics, scope_subjects) = (upto(2, shape.topics), upto(4, shape.scope_subjects));
    let repeats = upto(4, group.len() - shape.predicates);

    feature!(emit, 1.0, "group");
    feature!(emit, 1.0, "size", size);
    feature!(emit, 1.0, "size,scope,whole", size, scope, whole);
    feature!(emit, 1.0, "size,subjects,mains", size, subjects, mains);
    feature!(emit, 1.0, "size,whole,subjects,mains", size, whole, subjects, mains);
    feature!(emit, 1.0, "size,siblings_outside,topics", size, siblings, topics);
    feature!(
        emit,
        1.0,
        "size,scope,scope_subjects,subjects,topics",
        size,
        scope,
        scope_subjects,
        subjects,
        topics
    );
    feature!(emit, 1.0, "subjects,siblings_outside,loose_ends", subjects, siblings, ends);
    feature!(
        emit,
        1.0,
        "loose_ends,split_branches,topics",
        ends,
        upto(2, shape.split_branches),
        topics
    );
    feature!(emit, 1.0, "size,whole,repeated_predicates", size, whole, repeats);
    feature!(emit, 1.0, "components,whole", upto(3, shape.components), whole);
    feature!(emit, 1.0, "words/3,whole", count(shape.words / 3), whole);
    feature!(emit, shape.words.min(60) as f32 / 10.0, "words,size", size);

    let relevance = &set.graph.relevance;
    let asked = group.iter().filter(|&&fact| relevance.is_asked[fact]).count();
    if relevance.asked_count > 0 {
        let (rest, missed) = (upto(3, group.len() - asked), flag(asked < relevance.asked_count));
        feature!(emit, 1.0, "asked,unasked,asked_outside", upto(3, asked), rest, missed);
        feature!(emit, 1.0, "has_asked,has_unasked", flag(asked > 0), flag(asked < group.len()));
    }

    let is_everything = flag(group.len() == set.triples.len());
    let share = 1.0 / group.len() as f32;
    for &fact in group {
        let (predicate, is_asked) =
            (set.graph.facts.facts[fact].predicate.part(), flag(relevance.is_asked[fact]));
        feature!(emit, 1.0, "predicate,size,whole", predicate, upto(4, group.len()), whole);
        feature!(emit, share, "predicate,scope,whole", predicate, scope, whole);
        for word in &set.graph.facts.facts[fact].predicate_words {
            feature!(
                emit,
                share,
                "predicate_word,alone,whole",
                word.part(),
                flag(group.len() == 1),
                whole
            );
        }
        if let Some(opening) = relevance.question.first() {
            feature!(
                emit,
                1.0,
                "predicate,asked,size,everything",
                predicate,
                is_asked,
                size,
                is_everything
            );
            feature!(
                emit,
                share,
                "opening,predicate,everything",
                opening.part(),
                predicate,
                is_everything
            );
            feature!(
                emit,
                share,
                "predicate,asked,asked_in_group",
                predicate,
                is_asked,
                upto(3, asked)
            );
            if let Some(word) = &set.object_words[fact] {
                feature!(
                    emit,
                    share,
                    "object_word,size,everything",
                    word.part(),
                    upto(3, group.len()),
                    is_everything
                );
            }
        }
    }
    for word in &relevance.question {
        feature!(emit, 0.5, "question_word,everything", word.part(), is_everything);
        for &fact in group.iter().filter(|_| group.len() < 3) {
            let predicate = set.graph.facts.facts[fact].predicate.part();
            feature!(emit, 0.3, "question_word,predicate,size", word.part(), predicate, size);
        }
    }
    if let Some(opening) =
        relevance.question.first().filter(|_| set.triples.len() <= MAX_PATTERN_FACTS)
    {
        visit_patterns(set, group, opening.part(), emit);
    }
}

/// Answers to questions follow set patterns, so the whole list of a group's predicates counts.
fn visit_patterns<'s>(
    set: &'s AnalysedSet<'_>,
    group: &[usize],
    opening: Part<'s>,
    emit: &mut impl FnMut(FeatureName<'_>, f32),
) {
    let predicate = |fact: usize| &set.graph.facts.facts[fact].predicate;
    let mut members = group.to_vec();
    members.sort_by_key(|&fact| predicate(fact));
    // The first two parts are a template and its argument.
    let mut name = vec![opening; 2];
    name.extend(members.iter().map(|&fact| predicate(fact).part()));
    let mut pattern = |[template]: [Part<'static>; 1], argument, value| {
        (name[0], name[1]) = (template, argument);
        emit(FeatureName(&name), value);
    };
    let outside = || (0..set.triples.len()).filter(|other| !group.contains(other));
    pattern(parts!["pattern,left_out"], upto(3, outside().count()), 1.0);
    pattern(parts!["pattern,opening"], opening, 0.7);
    pattern(
        parts!["pattern,asked"],
        upto(2, group.iter().filter(|&&fact| set.graph.relevance.is_asked[fact]).count()),
        0.7,
    );
    outside().for_each(|other| pattern(parts!["pattern,other"], predicate(other).part(), 0.5));
    for word in group.iter().flat_map(|&fact| &set.subject_words[fact]) {
        pattern(parts!["pattern,subject"], word.part(), 0.7 / group.len() as f32);
    }
}

pub(crate) fn visit_pair(
    set: &AnalysedSet<'_>,
    a: usize,
    b: usize,
    emit: &mut impl FnMut(FeatureName<'_>, f32),
) {
    let facts = &set.graph.facts;
    let rank = |fact: usize, other: usize| {
        let leads_to_other = facts.facts[fact].object == facts.facts[other].subject;
        (
            !leads_to_other,
            &facts.facts[fact].predicate,
            set.graph.relevance.is_asked[fact],
            facts.object(fact).is_numeric(),
        )
    };
    let (a, b) = if rank(a, b) <= rank(b, a) { (a, b) } else { (b, a) };
    let (first, second) = (&facts.facts[a], &facts.facts[b]);
    let link = link(facts, a, b);
    let predicates = [first.predicate.part(), second.predicate.part()];
    let shared_words =
        first.predicate_words.iter().filter(|word| second.predicate_words.contains(word));
    let likeness = if first.predicate == second.predicate {
        parts!["same"][0]
    } else {
        flag(shared_words.count() > 0)
    };
    let objects_overlap =
        flag(facts.object(a).words.iter().any(|word| facts.object(b).words.contains(word)));
    let numbers = count([a, b].into_iter().filter(|&fact| facts.object(fact).is_numeric()).count());
    let branches =
        count([a, b].into_iter().filter(|&fact| !facts.object(fact).out.is_empty()).count());
    let fans = [a, b].map(|fact| facts.subject(fact).out.len());

    feature!(emit, 1.0, "link", link);
    feature!(emit, 1.0, "link,predicates_alike,objects_overlap", link, likeness, objects_overlap);
    feature!(emit, 1.0, "link,numbers,branches", link, numbers, branches);
    feature!(
        emit,
        1.0,
        "link,subject_facts",
        link,
        upto(4, fans[0].min(fans[1])),
        upto(4, fans[0].max(fans[1]))
    );
    feature!(emit, 1.0, "link,predicates", link, predicates[0], predicates[1]);
    for predicate in predicates {
        feature!(emit, 0.5, "link,predicate", link, predicate);
    }

    let relevance = &set.graph.relevance;
    let asked = [a, b].map(|fact| relevance.is_asked[fact]);
    if relevance.asked_count > 0 {
        feature!(emit, 1.0, "pair_asked", count(asked.into_iter().map(usize::from).sum()));
    }
    if let Some(opening) = relevance.question.first() {
        feature!(
            emit,
            1.0,
            "predicates,asked",
            predicates[0],
            predicates[1],
            flag(asked[0]),
            flag(asked[1])
        );
        feature!(emit, 0.5, "opening,predicates", opening.part(), predicates[0], predicates[1]);

        feature!(
            emit,
            0.5,
            "predicates,facts,asked_facts",
            predicates[0],
            predicates[1],
            upto(6, set.triples.len()),
            upto(2, relevance.asked_count)
        );
        for (fact, predicate) in [(a, predicates[1]), (b, predicates[0])] {
            if let Some(word) = &set.object_words[fact] {
                feature!(emit, 0.5, "object_word,other_predicate", word.part(), predicate);
            }
        }
    }
}

/// How fact `a` is linked to fact `b`. In a chain, `a` comes first.
fn link(facts: &Facts, a: usize, b: usize) -> Part<'static> {
    let [same_ends, siblings, inverse, chain, same_object, indirect, none] =
        parts!["same_ends", "siblings", "inverse", "chain", "same_object", "indirect", "none"];
    let (first, second) = (&facts.facts[a], &facts.facts[b]);
    match (first.subject == second.subject, first.object == second.subject) {
        (true, _) if first.object == second.object => same_ends,
        (true, _) => siblings,
        (_, true) if second.object == first.subject => inverse,
        (_, true) => chain,
        _ if facts.are_linked(a, b) => same_object,
        _ if facts.subject(a).component == facts.subject(b).component => indirect,
        _ => none,
    }
}
