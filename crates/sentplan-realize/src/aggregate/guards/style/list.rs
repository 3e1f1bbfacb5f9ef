//! The faults of style that a list can have.

use itertools::Itertools;
use sentplan_english::{Aspect, Class, verb};
use sentplan_syntax::{Inflection, Node, Relation, Upos};

use crate::aggregate::alignment::Pair;
use crate::aggregate::coherence;
use crate::aggregate::conjunct::{Conjunct, Shape};
use crate::aggregate::ellipsis::Ellipsis;
use crate::aggregate::polarity::is_denied;
use crate::aggregate::reach::AS_WELL_AS;
use crate::clause::{Clause, Evaluation, Timing};

const MAX_VERBS: usize = 4;
const MAX_PHRASES: usize = 10;

/// Only in a story does the order of a list suggest an order in time.
pub(super) fn is_plain(pair: &Pair<'_, '_>, result: &Clause<'_>, is_story: bool) -> bool {
    let Pair { first, second, .. } = pair;
    let names_examples = first.word().is_plural() && result.has_node(|word| word.is("including"));
    let is_phrase = first.shape() <= Shape::Prepositional && !names_examples;
    let most = match first.shape() {
        _ if is_story && mixes_tenses(pair)
            || is_phrase && (has_aside(first) || has_aside(second)) =>
        {
            2
        }
        Shape::Phrase | Shape::Prepositional => MAX_PHRASES,
        _ => MAX_VERBS,
    };
    members(pair).count() <= most
        && !(is_phrase
            && !first.word().relation().is_attribute()
            && (is_nested(pair, result)
                || repeats_thing(pair)
                || lists_instance_with_kind(pair)
                || is_in_two_places(pair)))
        && !(is_story && turns_back(pair))
        && !repeats_predicate(pair, result, is_story)
        && !(is_story
            && (is_closed(first) && Ellipsis::of_predicate(first, second).is_none()
                || is_lopsided(pair)
                || yokes_class(pair)
                || flattens_scene(pair)
                || turns_twice(pair)
                || yokes_age(pair)
                || yokes_habit(pair)
                || yokes_plan(pair)
                || misses_turn(pair)))
        && !delays_ending(pair)
        && [first, second].iter().all(|conjunct| conjunct.word().upos != Upos::Pron)
}

/// "made a loss and shoes"
pub(super) fn is_zeugma(Pair { first, second, .. }: &Pair<'_, '_>) -> bool {
    let is_light_object = first.word().relation() == Relation::Object
        && first.word().head.is_some_and(|verb| {
            first.clause[verb].is_form_of(Class::LightVerb)
                && !first.clause[verb].is_a(Class::StativeParticiple)
        });
    let are_names = [first, second].iter().all(|conjunct| conjunct.clause.is_name(conjunct.head));
    let are_bare =
        [first, second].iter().all(|conjunct| conjunct.find(Relation::Determiner).is_none());
    let are_alike = are_names || are_bare && first.word().is_plural() == second.word().is_plural();
    is_light_object && first.word().base_form() != second.word().base_form() && !are_alike
}

fn members<'c, 'a>(pair: &Pair<'c, 'a>) -> impl Iterator<Item = Conjunct<'c, 'a>> {
    pair.first.members().chain(pair.second.members())
}

fn mixes_tenses(pair: &Pair<'_, '_>) -> bool {
    let tense = |member: Conjunct<'_, '_>| {
        let verb = member.first_verb();
        verb.is_finite().then(|| (verb.inflection == Inflection::Past, verb.is("will")))
    };
    pair.first.shape() == Shape::Tensed && !members(pair).filter_map(tense).all_equal()
}

/// Whether it has more commas than its own list needs.
fn has_aside(conjunct: &Conjunct<'_, '_>) -> bool {
    conjunct.words().iter().filter(|word| word.is(",")).count()
        > conjunct.listed().count().saturating_sub(1)
}

/// "in Italy and Spain and France"
fn is_nested(Pair { first, second, .. }: &Pair<'_, '_>, result: &Clause<'_>) -> bool {
    let links = |clause: &Clause<'_>| clause.nodes().iter().filter(|word| word.is("and")).count();
    first.words().iter().chain(second.words()).any(|word| word.is("and"))
        && links(result) > links(first.clause).max(links(second.clause))
}

/// "the lane on foot and the lane by car"
fn repeats_thing(Pair { first, second, .. }: &Pair<'_, '_>) -> bool {
    first.word().entity.is_some() && first.word().entity == second.word().entity
}

/// In "several clubs and Parma", Parma would be no club.
fn lists_instance_with_kind(Pair { first, second, .. }: &Pair<'_, '_>) -> bool {
    let is_some = first.own().any(|word| first.clause[word].is_a(Class::Multitude));
    let is_bare = first.own().all(|word| first.clause[word].relation().is_attribute())
        && !first.word().is_capitalized();
    first.word().is_plural()
        && (is_some && !second.word().is_plural() || is_bare && second.clause.is_name(second.head))
}

/// "is located in Oslo and Norway"
fn is_in_two_places(Pair { first, second, .. }: &Pair<'_, '_>) -> bool {
    let is_placed = |clause: &Clause<'_>| {
        let is_place = |word: usize| clause.preposition(word) == Some("in") && clause.is_name(word);
        clause[clause.root()].is_any(&[Class::LocatingParticiple, Class::OriginVerb])
            && clause.dependents(clause.root()).any(is_place)
    };
    !first.word().relation().is_subject()
        && first.clause.is_name(first.head)
        && is_placed(first.clause)
        && is_placed(second.clause)
}

/// After an event, a list goes on with the story: "was rescued and was thin".
fn turns_back(pair @ Pair { first, second, .. }: &Pair<'_, '_>) -> bool {
    let is_story = first.shape() >= Shape::Untensed
        && first.head == first.clause.root()
        && (first.clause.is_in_past() || second.clause.is_in_past())
        && first.clause.timing_of(first.last().head) == Timing::Event;
    let is_background = second.clause.timing_of(second.head) < Timing::Event
        || second.word().is_form_of(Class::Belief)
        || second.word().is_any(&[Class::LastingParticiple, Class::ConditionParticiple])
            && second.word().inflection == Inflection::Participle
        || second.word().is_form_of(Class::HavingVerb)
            && !second.own().any(|word| second.clause.is_time(word))
            && verb::aspect(&second.word().base_form()) != Some(Aspect::Event)
        || second.clause.is_pluperfect() && !first.clause.is_pluperfect();
    is_story
        && is_background
        && !second.first_verb().is("should")
        && !coherence::judge_alike(first.clause, second.clause)
        && (!second.is_negative()
            || second.word().inflection == Inflection::Gerund
            || second.clause.timing() < Timing::Event
                && second.first_verb().inflection != Inflection::Modal
                && !coherence::is_contrast(pair))
        && !second.words().iter().any(|word| word.is("now"))
}

/// "released Rye and released Oats"
fn repeats_predicate(
    pair @ Pair { first, second, .. }: &Pair<'_, '_>,
    result: &Clause<'_>,
    is_story: bool,
) -> bool {
    // Among facts, "has a hall and has no garden" is the plain way to say both.
    let is_negative = |conjunct: &Conjunct<'_, '_>| {
        if is_story { is_denied(conjunct) } else { conjunct.is_negative() }
    };
    let count = |clause: &Clause<'_>| {
        clause.nodes().iter().filter(|word| word.key() == second.word().key()).count()
    };
    count(result) > count(first.clause)
        && (first.word().is_verb() || first.word().upos == Upos::Adj)
        && is_negative(first) == is_negative(second)
        && !members(pair).map(|member| member.word().key()).all_unique()
}

/// "worked hard on and wrote about otters"
pub(super) fn delays_ending(Pair { first, second, .. }: &Pair<'_, '_>) -> bool {
    // A parser may hang the ending from the first verb's object.
    let has_ending = first.shared().any(|word| word > first.head)
        || first.head == first.clause.root()
            && first.clause.words(first.range.end..first.clause.len()).next().is_some();
    first.word().is_verb() && has_ending && !(first.ends_at_head() && second.ends_at_head())
}

/// After "but", a denial or an ellipsis, one more member would be tacked on.
fn is_closed(conjunct: &Conjunct<'_, '_>) -> bool {
    let is_elided = |listed: Conjunct<'_, '_>| {
        listed.shape() <= Shape::Prepositional
            && (conjunct.word().is_verb() || listed.is_negative())
    };
    conjunct
        .words()
        .iter()
        .any(|word| (word.is("but") || word.is(AS_WELL_AS)) && word.is_supplied())
        || conjunct.head == conjunct.clause.root() && conjunct.listed().any(is_elided)
}

/// "is small and signed, detects old copies, and keeps your settings"
fn is_lopsided(pair: &Pair<'_, '_>) -> bool {
    let has_inner_list = members(pair).any(|member| {
        member.shape() < Shape::Untensed
            || member.shape() == Shape::Untensed && !member.clause.is_in_past()
    });
    let opens_with_state =
        !pair.first.word().is_verb() && members(pair).skip(1).all(|member| member.word().is_verb());
    pair.first.shape() == Shape::Tensed
        && members(pair).filter(|member| member.shape() == Shape::Tensed).count() > 2
        && (has_inner_list
            || opens_with_state
                && !pair.first.clause.is_in_past()
                && !pair.first.words().iter().chain(pair.second.words()).any(|word| word.is("but"))
                && !coherence::is_contrast(pair)
                && pair.first.word().upos == Upos::Adj
            || opens_with_state
                && members(pair).any(|member| {
                    member.own().any(|word| member.clause.has(word, Relation::Conjunct))
                })
            || pair.first.clause.is_classification())
}

/// "has died and was a sculptor", "is a technician and was rinsing glassware"
fn yokes_class(Pair { first, second, .. }: &Pair<'_, '_>) -> bool {
    let is_class = |conjunct: &Conjunct<'_, '_>| {
        let (clause, root) = (conjunct.clause, conjunct.clause.root());
        clause.is_classification() && (clause.has_word(root, "a") || clause.is_name(root))
    };
    let is_deed = |conjunct: &Conjunct<'_, '_>| conjunct.clause.timing() >= Timing::Passing;
    first.shape() == Shape::Tensed
        && (is_class(second) && is_deed(first)
            || is_class(first)
                && is_deed(second)
                && (!first.clause.is_in_past() || first.clause.is_name(first.head)))
}

/// "I was locking the gate and heard a shout", where "when I heard" can be had.
fn flattens_scene(Pair { first, second, .. }: &Pair<'_, '_>) -> bool {
    second.clause[0].upos == Upos::Pron && coherence::is_interruption(first.clause, second.clause)
}

/// "searched but saw nobody and left", where the last is no part of the contrast.
fn turns_twice(pair @ Pair { second, .. }: &Pair<'_, '_>) -> bool {
    let evaluation = |conjunct: &Conjunct<'_, '_>| conjunct.clause.evaluation(conjunct.head);
    let is_third_term =
        pair.first.listed().next().is_some() && second.first_verb().inflection == Inflection::Modal;
    coherence::is_contrast(pair)
        && (is_third_term
            || second.listed().any(|listed| {
                evaluation(&listed).is_none() || evaluation(&listed) != evaluation(second)
            }))
}

/// "is seven and loved it"
fn yokes_age(Pair { first, second, .. }: &Pair<'_, '_>) -> bool {
    let is_age = |conjunct: &Conjunct<'_, '_>| {
        conjunct.words().len() == 2 && conjunct.word().upos == Upos::Num
            || conjunct.word().is("old") && conjunct.words().iter().any(|word| word.is("years"))
    };
    first.clause.is_in_past() != second.clause.is_in_past() && is_age(first) != is_age(second)
}

/// "sleeps badly and ran out of tablets on Tuesday"
fn yokes_habit(pair @ Pair { first, second, .. }: &Pair<'_, '_>) -> bool {
    let is_present = matches!(
        first.last().first_verb().inflection,
        Inflection::ThirdPerson | Inflection::Present
    );
    first.shape() == Shape::Tensed
        && is_present
        && second.clause.is_in_past()
        && second.clause.timing() == Timing::Event
        && !coherence::is_contrast(pair)
}

/// "has no trouble swallowing and will try a new drug", "may give discounts and keeps 40%"
fn yokes_plan(pair @ Pair { first, second, .. }: &Pair<'_, '_>) -> bool {
    let (last, verb) = (first.last(), second.first_verb());
    let is_finding = last.is_negative() && last.first_verb().inflection != Inflection::Modal;
    let is_leave = (last.first_verb().is("may") || last.first_verb().is("shall"))
        && verb.inflection != Inflection::Modal;
    first.shape() == Shape::Tensed
        && (is_finding && verb.is("will") && !second.is_negative() || is_leave)
        && !coherence::is_contrast(pair)
}

/// A plan or a term that moves up for its subject alone leaves the sentence that it follows from.
pub(super) fn moves_term(Pair { first, second, .. }: &Pair<'_, '_>) -> bool {
    let clause = second.clause;
    first.head == first.clause.root()
        && first.shape() >= Shape::Untensed
        && clause[clause.first_verb(clause.root())].inflection == Inflection::Modal
}

/// "now resumes but previously started over", "plans a factory and has not sold anything yet", "is not
/// walking yet and stands and cruises"
fn misses_turn(pair @ Pair { first, second, .. }: &Pair<'_, '_>) -> bool {
    let has = |conjunct: &Conjunct<'_, '_>, test: fn(&Node<'_>) -> bool| {
        conjunct.words().iter().any(test)
    };
    let looks_back = !first.clause.is_in_past()
        && second.clause.is_in_past()
        && has(second, |word| {
            word.is_a(Class::FormerTime) || word.is("used") && word.inflection == Inflection::Past
        });
    let is_pending = [first, second].iter().any(|conjunct| has(conjunct, |word| word.is("yet")));
    // "widens the spacing, highlights a line and does not work on scans"
    let ends_in_denial = first.listed().next().is_some()
        && !first.clause.is_in_past()
        && !first.is_negative()
        && second.is_negative()
        && second.clause.evaluation(second.head) != Some(Evaluation::Good)
        && !coherence::is_contrast(pair);
    first.shape() == Shape::Tensed
        && (looks_back
            || ends_in_denial
            || is_pending
                && first.is_negative() != second.is_negative()
                && !coherence::is_contrast(pair))
}
