//! Tells where a text turns, so that "but" suits it.

use sentplan_english::{Class, are_antonyms};
use sentplan_syntax::{Inflection, Node, Relation, Upos};

use super::{have_one_verb, share_noun};
use crate::aggregate::alignment::Pair;
use crate::aggregate::conjunct::{Conjunct, Shape};
use crate::clause::{Clause, Evaluation, Timing};

/// Whether "but" suits two things that are said of one subject.
pub(in crate::aggregate) fn is_contrast(Pair { first, second, .. }: &Pair<'_, '_>) -> bool {
    let is_predicate = |shape| shape >= Shape::Untensed || first.word().upos == Upos::Adj;
    let has_but = first.words().iter().chain(second.words()).any(|word| word.is("but"));
    if first.head != first.clause.root() || !is_predicate(first.shape()) || has_but {
        return false;
    }
    let last = first.last();
    let (earlier, later) = (first.clause, second.clause);
    if is_concession(earlier, later)
        || is_proviso(earlier, later)
        || earlier.is_harm() && later.is_reassurance() && last.head == first.head
    {
        return true;
    }
    let are_opposites = are_antonyms(&last.word().base_form(), &second.word().base_form());
    if are_opposites
        && !earlier.is_in_past()
        && earlier.timing() < Timing::Event
        && !last.is_negative()
        && !second.is_negative()
        && second.range.end > second.head + 1
    {
        return true;
    }
    let (ours, theirs) = (earlier.evaluation(last.head), later.evaluation(second.head));
    // "still works but will be removed"
    if last.words().iter().any(|word| word.is("still"))
        && second.first_verb().is("will")
        && ours != Some(Evaluation::Bad)
    {
        return true;
    }
    if let (Some(ours), Some(theirs)) = (ours, theirs) {
        return ours != theirs && (earlier.is_in_past() || !later.is_in_past());
    }
    // "was 30 seconds but is now 60", "usually wears a 9 but needed a 10"
    let is_amount = |conjunct: &Conjunct<'_, '_>| {
        !conjunct.word().is_verb()
            && conjunct.words().iter().take(3).any(|word| word.upos == Upos::Num && !word.is_date())
            && conjunct.find(Relation::Case).is_none()
    };
    let is_usual = last.words().iter().any(|word| word.is_a(Class::HabitAdverb))
        || second.clause.has_node(|word| word.is_a(Class::FormerTime) || word.is("actually"));
    let is_at_first = last.words().windows(2).any(|pair| pair[0].is("at") && pair[1].is("first"))
        && last.clause.nodes().last().is_some_and(|word| word.is("first"));
    if is_at_first {
        return true;
    }
    if first.clause.is_in_past() != second.clause.is_in_past()
        && (is_usual || is_amount(&last) && is_amount(second))
    {
        return true;
    }
    // "may leave but need not", "opened the file but did not run it"
    let is_leave = last.auxiliary().is_some_and(|verb| verb.is("may"));
    let is_deed = first.clause.timing_of(last.head) == Timing::Event
        && ours != Some(Evaluation::Bad)
        && (ours.is_some() || last.find(Relation::Object).is_some());
    let is_omission = second.auxiliary().is_some_and(|verb| verb.is("did"))
        && (ours.is_some() || !second.word().is_form_of(Class::Achievement));
    // "needs no cooking but does need salt", "shall not sublet but may put up signs"
    let is_insisted = second.auxiliary().is_some_and(|verb| {
        verb.is("may") && last.first_verb().inflection == Inflection::Modal
            || verb.base_form() == "do"
    });
    if last.is_negative() && !second.is_negative() && is_insisted {
        return true;
    }
    let turns_negative = !last.is_negative() && second.clause.is_negated(second.head);
    // "will get fixes but will not get features"
    let is_exception =
        last.words().iter().any(|word| word.base_form() == second.word().base_form());
    turns_negative && (is_leave || is_exception || is_deed && is_omission)
}

/// Whether one denies of its subject what the other says of another.
pub(in crate::aggregate) fn is_denial(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let is_denied = |clause: &Clause<'_>| {
        clause
            .has_dependent(clause.root(), |word| word.is_negator() || word.is_a(Class::NearNegator))
    };
    // "Cars can cross. Lorries cannot."
    let is_elliptical = second[second.root()].is_a(Class::FiniteAuxiliary)
        && second.leans_back
        && !second.has(second.root(), Relation::Object);
    (have_one_verb(first, second) || is_elliptical) && is_denied(first) != is_denied(second)
}

pub(super) fn are_opposed(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let last = first.main_predicates().next_back().unwrap_or(first.root());
    let root = second.root();
    // One thing opening and another closing need be no turn.
    let are_opposites = are_antonyms(&first[last].base_form(), &second[root].base_form())
        && !first.is_in_past()
        && !second.is_in_past()
        && !second[root].is_form_of(Class::Trend)
        && first.is_negated(last) == second.is_negated(root)
        && (!second[root].is_verb()
            || are_comparable(first, second)
            || second[0].is("it") && !second.is_in_past());
    match (first.evaluation(last), second.evaluation(root)) {
        _ if is_denial(first, second) || are_opposites => true,
        _ if is_unanswered(first, second) || is_concession(first, second) => true,
        _ if is_narrowing(first, second)
            || is_shortfall(first, second)
            || is_proviso(first, second) =>
        {
            true
        }
        _ if is_dissent(first, second) || is_inability(first, second) => true,
        // "Three pallets fell, but no one was hurt."
        _ if first.is_harm() && second.is_reassurance() => true,
        (None, Some(Evaluation::Bad)) => {
            first[last].is_form_of(Class::Attempt)
                && !first.is_negated(last)
                && first.is_in_past() == second.is_in_past()
        }
        // After "fixes a bug", the bad news may be that bug.
        (Some(_), Some(Evaluation::Bad)) if first[last].is_form_of(Class::Remedy) => false,
        // What had happened before, or is the only exception, explains more than it opposes.
        (Some(_), Some(_))
            if second.is_pluperfect() && !first.is_pluperfect() || second[0].is("only") =>
        {
            false
        }
        (Some(ours), Some(theirs)) => ours != theirs && are_of_one_matter(first, second),
        _ => false,
    }
}

/// Good news and bad make no contrast if they are of other times, or if one only says what the
/// writer is like.
fn are_of_one_matter(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let is_of_writer = |clause: &Clause<'_>| {
        !clause[clause.root()].is_verb()
            && clause
                .subject(clause.root())
                .is_some_and(|subject| clause[subject].is_any(&[Class::Speaker, Class::Speakers]))
    };
    // "It broke down, but care is not affected", "… is still sturdy"
    let is_upshot = first.is_in_past()
        && (second.is_negated(second.root()) || second.has_word(second.root(), "still"));
    (first.is_in_past() == second.is_in_past() || is_upshot)
        && !is_of_writer(first)
        && !is_of_writer(second)
}

/// "I rang twice, but nobody answered."
fn is_unanswered(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let is_event = |clause: &Clause<'_>| {
        clause.is_recent_event() || clause.is_in_past() && clause.timing() == Timing::Event
    };
    let is_nobody = second.subject(second.root()).is_some_and(|subject| {
        second[subject].is_negator() || second.has_word(subject, "no") && second[subject].is("one")
    });
    let is_idle = second[0].is("nothing") && !first.has(first.root(), Relation::Object);
    is_event(first)
        && !is_idle
        && !first[first.root()].is_form_of(Class::Remedy)
        && !first.has_node(Node::is_negator)
        && is_event(second)
        && is_nobody
        && first.is_in_past() == second.is_in_past()
        && !second.auxiliaries(second.root()).any(|verb| second[verb].is_be())
        && !second.is_pluperfect()
}

/// "Rain fell" is no opposite of "Prices rose".
fn are_comparable(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let is_measured = |clause: &Clause<'_>| clause.has_node(|word| word.upos == Upos::Num);
    let is_of_many = |clause: &Clause<'_>| {
        clause.subject(clause.root()).is_some_and(|noun| clause[noun].is_plural())
    };
    share_noun(first, second)
        || is_measured(first) && is_measured(second)
        || is_of_many(first) && is_of_many(second)
}

/// "It is deprecated but still works". After bad news, more of it is no turn.
fn is_concession(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let root = second.root();
    let is_marked = second.has_dependent(root, |word| {
        word.is_a(Class::Concessive) && word.relation() == Relation::Adverb
    });
    let ours = first.main_predicates().next_back().and_then(|last| first.evaluation(last));
    let theirs = second.evaluation(root);
    let is_no_turn = match ours {
        Some(Evaluation::Bad) => theirs != Some(Evaluation::Good) && !is_choice(second),
        Some(Evaluation::Good) => theirs == ours,
        None => {
            first.has_class(first.root(), Class::Concessive)
                || first.is_negated(first.root()) && !first.has_node(|word| word.is("longer"))
        }
    };
    // "is not known yet" after an event is only news.
    let is_pending = second.has_word(root, "yet")
        && (first.timing() == Timing::Event || ours.is_none() && first.topic() == second.topic());
    // "The phones were still off" tells why, and "The organ still works" need not follow from any event.
    let is_continuity = second.has_word(root, "still")
        && ours != Some(Evaluation::Bad)
        && !is_choice(second)
        && first.main_predicates().any(|verb| first.is_past(verb) != second.is_in_past())
        || second.has_word(root, "still") && second.is_in_past() && !second[root].is_verb();
    is_marked && !is_continuity && !is_no_turn && !is_pending && second[0].upos != Upos::Cconj
}

/// "I would buy it again"
fn is_choice(clause: &Clause<'_>) -> bool {
    clause[0].is_any(&[Class::Speaker, Class::Speakers]) && clause.has_word(clause.root(), "would")
}

/// "Anyone can listen, but only the owner can edit."
fn is_narrowing(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let modal = |clause: &Clause<'_>| clause[clause.first_verb(clause.root())].key().to_owned();
    second[0].is("only")
        && !first[0].is("only")
        && !first.is_negated(first.root())
        && modal(first) == modal(second)
}

/// "They promised 500 Mbps, but I get 100."
fn is_shortfall(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let amount = |clause: &Clause<'_>| {
        let object = clause.extent(clause.find(clause.root(), Relation::Object)?);
        let mut words = clause.nodes()[object].iter();
        words.find(|word| word.upos == Upos::Num).map(|word| word.key().to_owned())
    };
    let expects = |clause: &Clause<'_>| clause[clause.root()].is_form_of(Class::Expectation);
    expects(first)
        && !expects(second)
        && first.topic() != second.topic()
        && !second[0].is_any(&[Class::Neuter, Class::ThirdPlural])
        && amount(first).zip(amount(second)).is_some_and(|(ours, theirs)| ours != theirs)
}

/// "may keep a cat, but dogs are not allowed", "can go home but must return if he vomits"
fn is_proviso(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let has = |clause: &Clause<'_>, word| clause.has_word(clause.root(), word);
    let is_leave = (has(first, "may") || has(first, "can"))
        && !first.has_node(Node::is_negator)
        && first.main_predicates().count() == 1;
    let is_ban = second.is_negated(second.root())
        && are_antonyms(&second[second.root()].base_form(), "prohibit");
    let is_duty = has(second, "must") && first.topic().is_some() && first.topic() == second.topic();
    is_leave && (is_ban || is_duty)
}

/// "My mother laughed, but I did not."
fn is_dissent(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let [.., verb, negator] = second.nodes() else { return false };
    verb.is_a(Class::FiniteAuxiliary)
        && negator.is_negator()
        && second.tense_count() <= 1
        && !first.is_negated(first.root())
}

/// Costs that fall may be as welcome as sales that rise, so these take no "but".
pub(super) fn are_opposite_trends(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let [ours, theirs] = [first, second].map(|clause| &clause[clause.root()]);
    let is_plain = |clause: &Clause<'_>| {
        clause.main_predicates().count() == 1 && !clause.is_negated(clause.root())
    };
    ours.is_form_of(Class::Trend)
        && are_antonyms(&ours.base_form(), &theirs.base_form())
        && ours.inflection == theirs.inflection
        && is_plain(first)
        && is_plain(second)
        && are_comparable(first, second)
}

/// "Guests can view events, but they cannot edit them."
fn is_inability(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let is_able = |clause: &Clause<'_>| {
        let verb = &clause[clause.first_verb(clause.root())];
        (verb.base_form() == "can" || verb.is("could"))
            && clause[clause.root()].inflection == Inflection::Base
    };
    second[0].is_a(Class::ThirdPlural)
        && is_able(first)
        && is_able(second)
        && !first.is_negated(first.root())
        && second.is_negated(second.root())
        && first.evaluation(first.root()) != Some(Evaluation::Bad)
}
