//! The faults of style that a list can have.

use itertools::Itertools;
use sentplan_english::{Aspect, Class, verb};
use sentplan_syntax::{Inflection, Relation, Upos};

use crate::aggregate::alignment::Pair;
use crate::aggregate::conjunct::{Conjunct, Shape};
use crate::clause::{Clause, Timing};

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
            && (is_nested(pair, result)
                || lists_instance_with_kind(pair)
                || is_in_two_places(pair)))
        && !(is_story && turns_back(pair))
        && !repeats_predicate(pair)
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
    let mut are_past =
        members(pair).map(|member| member.first_verb().inflection == Inflection::Past);
    pair.first.shape() == Shape::Tensed && !are_past.all_equal()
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
fn turns_back(Pair { first, second, .. }: &Pair<'_, '_>) -> bool {
    let is_story = first.shape() >= Shape::Untensed
        && first.head == first.clause.root()
        && (first.clause.is_in_past() || second.clause.is_in_past())
        && first.clause.timing_of(first.last().head) == Timing::Event;
    let is_background = second.clause.timing_of(second.head) < Timing::Event
        || second.word().is_any(&[Class::LastingParticiple, Class::ConditionParticiple])
            && second.word().inflection == Inflection::Participle
        || second.word().is_form_of(Class::HavingVerb)
            && !second.own().any(|word| second.clause.is_time(word))
            && verb::aspect(&second.word().base_form()) != Some(Aspect::Event)
        || second.clause.is_pluperfect() && !first.clause.is_pluperfect();
    is_story
        && is_background
        && !second.is_negative()
        && !second.words().iter().any(|word| word.is("now"))
}

/// "released Rye and released Oats"
fn repeats_predicate(pair @ Pair { first, second, .. }: &Pair<'_, '_>) -> bool {
    (first.word().is_verb() || first.word().upos == Upos::Adj)
        && first.is_negative() == second.is_negative()
        && !members(pair).map(|member| member.word().key()).all_unique()
}

/// "worked hard on and wrote about otters"
pub(super) fn delays_ending(Pair { first, second, .. }: &Pair<'_, '_>) -> bool {
    first.word().is_verb()
        && first.shared().any(|word| word > first.head)
        && !(first.ends_at_head() && second.ends_at_head())
}
