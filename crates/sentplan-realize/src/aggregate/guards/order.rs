//! Events and instructions keep their order, and no clause passes one that it depends on.

use sentplan_english::{Animacy, Class};
use sentplan_syntax::{Inflection, Node, Relation, Upos};

use crate::aggregate::alignment::Pair;
use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::aggregate::conjunct::{Conjunct, Shape};
use crate::aggregate::modifier::{Delimiters, Modifier};
use crate::aggregate::options::Context;
use crate::clause::{Clause, Link, Stop, Timing};
use crate::discourse::{Genre, Role};

pub(super) fn holds(site: &Site<'_, '_>, candidate: &Candidate<'_, '_>) -> bool {
    let Site { first, between, second, .. } = *site;
    // Among the pieces of one sentence, only two things that happen have an order.
    let is_event = |clause: &Clause<'_>| {
        clause.timing() == Timing::Event && (clause.is_in_past() || clause.is_command())
    };
    let crosses_event = is_event(second) && between.iter().any(is_event);
    let is_copy = !site.context.is_prose()
        && match candidate.overlap {
            Overlap::Mention(modifier) => {
                let is_next_deed = is_event(first)
                    && is_event(second)
                    && first.topic() == second.topic()
                    && (modifier.is_in_later || modifier.gap.role == Role::Subject);
                modifier.is_copy()
                    || modifier.antecedent.is_verbatim && !crosses_event && !is_next_deed
            }
            Overlap::Context(pair) => {
                let has_pronoun = |clause: &Clause<'_>| {
                    clause
                        .subject(clause.root())
                        .is_some_and(|subject| clause[subject].upos == Upos::Pron)
                };
                let shares_only_pronoun = pair.first.shape() >= Shape::Tensed && has_pronoun(first);
                !crosses_event
                    && !shares_only_pronoun
                    && between
                        .iter()
                        .all(|other| !has_pronoun(other) || other.topic() == first.topic())
            }
            Overlap::Everything => second.is_verbatim(),
            Overlap::Predication(_) | Overlap::Nothing => false,
        };
    let can_move = between.is_empty() || can_pass(first, between, second, site.context);
    is_copy
        || can_move
            && match candidate.overlap {
                Overlap::Mention(modifier) => {
                    keeps_sequence(modifier, &candidate.clause)
                        && !(site.context.is_text() && may_end_state(modifier))
                }
                // "Press it. Press it." is two steps.
                Overlap::Everything => !(site.context.is_prose() && second.is_command()),
                // "was locked and unlocked" does not say that it was locked again.
                Overlap::Predication(_) => {
                    !second.is_in_sequence()
                        || [first, second]
                            .iter()
                            .all(|clause| clause.main_predicates().count() == 1)
                }
                Overlap::Context(pair) => {
                    !site.context.is_text() || !(may_tell_of_earlier(pair) || goes_back(pair))
                }
                Overlap::Nothing => true,
            }
}

/// In "has reopened and closed in 2019", the closing would come last, and so would the injury in
/// "withdrew and hurt his knee".
fn goes_back(Pair { first, second, .. }: &Pair<'_, '_>) -> bool {
    let (earlier, later) = (first.clause, second.clause);
    let is_history = (earlier.is_recent_event() || earlier.has_word(earlier.root(), "will"))
        && later.is_in_past()
        && later.timing() >= Timing::Passing;
    // After "had", a plain past reads as a pluperfect.
    let is_flashback = later.is_pluperfect() != earlier.is_pluperfect()
        && later.is_in_past()
        && earlier.timing() >= Timing::Passing
        || later.goes_back_from(earlier);
    // "was not looking and passed in April" would be one occasion.
    let ends_activity = earlier.is_in_past()
        && first.last().word().inflection == Inflection::Gerund
        && later.timing() == Timing::Event
        && (first.is_negative() || (0..later.len()).any(|word| later.is_time(word)));
    let may_tell_how = first.last().word().is_form_of(Class::Departure)
        && later.is_in_past()
        && !later.has_connective()
        && !(0..later.len()).any(|word| later.is_time(word));
    let may_be_cause = first.last().word().is_form_of(Class::Reaction)
        && later.is_mishap()
        && !later.has_connective();
    first.head == earlier.root()
        && first.shape() >= Shape::Untensed
        && (is_history || is_flashback || may_be_cause || may_tell_how || ends_activity)
}

/// After "was reported stolen", "was left in a car" tells what had happened before.
fn may_tell_of_earlier(Pair { first, second, .. }: &Pair<'_, '_>) -> bool {
    let is_passive = |conjunct: &Conjunct<'_, '_>| {
        conjunct.word().inflection == Inflection::Participle
            && conjunct.clause.is_in_past()
            && conjunct.clause[conjunct.clause.first_verb(conjunct.clause.root())].is_be()
    };
    let last = first.last();
    let is_placed_in_time =
        second.clause.has_connective() || second.own().any(|word| second.clause.is_time(word));
    is_passive(&last)
        && last.word().is_form_of(Class::Disclosure)
        && (is_passive(second) && !is_placed_in_time || second.clause.timing() == Timing::Passing)
}

/// Whether `clause` can be said before the `passed` ones, which follow `before`.
pub(crate) fn can_pass(
    before: &Clause<'_>,
    passed: &[Clause<'_>],
    clause: &Clause<'_>,
    context: Context<'_>,
) -> bool {
    let genre = context.options.genre;
    let is_tied = |clause: &Clause<'_>| clause.next != Link::None || !clause.anchors.is_empty();
    let is_told = clause.is_in_sequence();
    let can_be_passed = |(place, other): (usize, &Clause<'_>)| {
        let is_sentence = other.is_statement() || other.is_command() || other.is_note();
        // A sentence about something new may be what the next one answers, whatever its words show.
        let mut earlier = passed[..place].iter().chain([before]);
        let is_of_party = genre == Genre::Prose
            && other[0].is_any(&[Class::Hearer, Class::Speakers])
            && other.topic() != clause.topic();
        let dwells = other.topic().is_some()
            && !is_of_party
            && earlier.any(|earlier| earlier.has_node(|word| word.entity == other.topic()));
        is_sentence
            && other.stop == Stop::Full
            && !other.has_condition()
            && !(is_told && other.is_in_sequence() && !is_dated_aside(other, clause))
            && !brings_in_for(other, clause)
            && (genre == Genre::Fragments
                || dwells
                || other.timing() <= Timing::Present && stands_alone(other) && stands_alone(clause))
    };
    !is_tied(clause)
        && !is_tied(before)
        && !clause.has_connective()
        && !clause.leans_back
        && (genre != Genre::Prose
            || !clause.is_negated(clause.root())
            || passed.iter().all(|other| other.topic() == clause.topic()))
        && !passed.iter().any(|other| would_take_pronoun(other, clause, context))
        && passed.iter().enumerate().all(can_be_passed)
}

/// Whether the "she" that follows `clause` could be the subject of `other`, once it follows that.
fn would_take_pronoun(other: &Clause<'_>, clause: &Clause<'_>, context: Context<'_>) -> bool {
    let pronoun = context.entity(clause.next_topic).and_then(|topic| topic.pronoun);
    let rival = context.entity(other.topic()).filter(|_| other.topic() != clause.next_topic);
    pronoun.zip(rival).is_some_and(|(pronoun, rival)| {
        rival.may_be(pronoun) && rival.animacy != Some(Animacy::Thing)
    })
}

/// Whether it says what it is about by a name or a kind, and so means the same anywhere.
fn stands_alone(clause: &Clause<'_>) -> bool {
    let is_named = |subject: usize| {
        let phrase = clause.extent(subject);
        clause[subject].is_noun() && phrase.len() == 1
            || phrase.into_iter().any(|word| clause.is_name(word))
    };
    clause.subject(clause.root()).is_some_and(is_named)
}

/// "Otters was released in 1997", in a story about someone who was in it: it is no step of the
/// story, and has its own date.
fn is_dated_aside(aside: &Clause<'_>, story: &Clause<'_>) -> bool {
    let (root, Some(subject)) = (aside.root(), aside.subject(aside.root())) else { return false };
    aside[root].inflection == Inflection::Participle
        && aside[root].is_a(Class::SingleEvent)
        && aside.is_name(subject)
        && aside.topic() != story.topic()
        && aside.has_node(Node::is_year)
}

/// Whether `earlier` brings in something that `later` only points back to.
fn brings_in_for(earlier: &Clause<'_>, later: &Clause<'_>) -> bool {
    let is_new =
        |entity| earlier.nodes().iter().any(|word| word.entity == entity && word.copied.is_none());
    later
        .nodes()
        .iter()
        .any(|word| word.entity.is_some() && word.copied.is_some() && is_new(word.entity))
}

/// From "is cracked" and "was replaced", "the filling, replaced today, is cracked" does not follow.
fn may_end_state(Modifier { host, guest, is_in_later, .. }: &Modifier<'_, '_>) -> bool {
    let root = host.root();
    let is_state =
        !host.is_in_past() && !host.is_classification() && host[host.first_verb(root)].is_be();
    !is_in_later
        && is_state
        && host.topic() == guest.topic()
        && guest.is_in_past()
        && guest.timing() == Timing::Event
}

/// An embedded event is read as the earlier one, unless it closes the sentence as a clause of its own.
fn keeps_sequence(modifier: &Modifier<'_, '_>, result: &Clause<'_>) -> bool {
    let &Modifier { host, guest, ref antecedent, is_in_later, .. } = modifier;
    // "The card, which we then renewed, had expired."
    if host.is_pluperfect()
        && !is_in_later
        && guest.is_in_sequence()
        && guest.is_in_past()
        && !modifier.is_final()
        && modifier.is_of_text()
    {
        return false;
    }
    if !modifier.is_sequel()
        || modifier.is_activity()
        || modifier.is_standing_fact()
        || modifier.is_on_predicate()
        || is_dated_aside(guest, host)
    {
        return true;
    } else if is_in_later {
        return antecedent.noun < host.root();
    }
    let is_full_clause = result.tense_count() == host.tense_count() + guest.tense_count();
    let describes =
        guest.timing() == Timing::Passing && !is_full_clause && !guest[guest.root()].is_verb();
    // "reset the alarm, which sounded" tells why it was reset.
    let is_news =
        host[antecedent.noun].copied.is_none() || guest.has_connective() || !guest.is_in_past();
    describes
        || is_news
            && modifier.is_final()
            && is_full_clause
            && modifier.clause_delimiters(Relation::RelativeClause) == Delimiters::Commas
}
