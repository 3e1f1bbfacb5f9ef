//! Finds what ties one statement of a text to the next, and so which conjunction suits them.

use std::cmp::Reverse;

use sentplan_english::{Class, are_antonyms};
use sentplan_syntax::{Inflection, Node, Relation, Upos};

use super::alignment::Pair;
use super::conjunct::{Conjunct, Shape};
use crate::clause::{Clause, Evaluation, Timing};

/// Why two main clauses may share a sentence, from the best reason to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tie {
    /// "Ann was driving home when a tyre burst."
    Scene,
    /// "Rents rose, and wages rose."
    Parallel,
    /// "The food is good, but the room is noisy."
    Contrast,
    /// The second goes on with something of the first: "It hit a shelf, and the shelf fell."
    Continuation,
    /// "The menu is short, and the staff are friendly."
    Remarks,
    /// They are only alike, in this many ways.
    Likeness(Reverse<usize>),
}

impl Tie {
    /// The tie between the last main clause of `first` and the first of `second`.
    pub(super) fn between(first: &Clause<'_>, second: &Clause<'_>) -> Option<Self> {
        let (first, second) = (first.main_clauses().last()?, second.main_clauses().first()?);
        if !first.is_statement() {
            of_steps(first, second)
        } else if is_interruption(first, second) {
            Some(Self::Scene)
        } else if !has_new_subject(first, second) {
            None
        } else if are_opposed(first, second) {
            Some(Self::Contrast)
        } else {
            of_statements(first, second)
        }
    }

    pub(super) fn conjunction(self) -> &'static str {
        match self {
            Self::Scene => "when",
            Self::Contrast => "but",
            _ => "and",
        }
    }
}

/// Whether "but" suits two things that are said of one subject.
pub(super) fn is_contrast(Pair { first, second, .. }: &Pair<'_, '_>) -> bool {
    let is_predicate = |shape| shape >= Shape::Untensed || first.word().upos == Upos::Adj;
    let has_but = first.words().iter().chain(second.words()).any(|word| word.is("but"));
    if first.head != first.clause.root() || !is_predicate(first.shape()) || has_but {
        return false;
    }
    let last = first.last();
    let (ours, theirs) =
        (first.clause.evaluation(last.head), second.clause.evaluation(second.head));
    if let (Some(ours), Some(theirs)) = (ours, theirs) {
        return ours != theirs;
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
    let is_omission = second.auxiliary().is_some_and(|verb| verb.is("did"));
    // "needs no cooking but does need salt", "shall not sublet but may put up signs"
    let is_insisted =
        second.auxiliary().is_some_and(|verb| verb.is("may") || verb.base_form() == "do");
    if last.is_negative() && !second.is_negative() && is_insisted {
        return true;
    }
    let turns_negative = !last.is_negative() && second.clause.is_negated(second.head);
    turns_negative && (is_leave || is_deed && is_omission)
}

/// Whether one denies of its subject what the other says of another.
pub(super) fn is_denial(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let is_denied = |clause: &Clause<'_>| clause.has_dependent(clause.root(), Node::is_negator);
    // "Cars can cross. Lorries cannot."
    let is_elliptical = second[second.root()].is_a(Class::FiniteAuxiliary)
        && second.leans_back
        && !second.has(second.root(), Relation::Object);
    (have_one_verb(first, second) || is_elliptical) && is_denied(first) != is_denied(second)
}

fn are_opposed(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let last = first.main_predicates().next_back().unwrap_or(first.root());
    let root = second.root();
    let are_opposites = are_antonyms(&first[last].base_form(), &second[root].base_form())
        && first.is_negated(last) == second.is_negated(root)
        && (!second[root].is_verb() || are_comparable(first, second));
    match (first.evaluation(last), second.evaluation(root)) {
        _ if is_denial(first, second) || are_opposites => true,
        _ if is_unanswered(first, second) => true,
        // "The ramp was bent, but the hull was not breached."
        (Some(Evaluation::Bad), None) => {
            first.is_in_past()
                && second.is_in_past()
                && second[root].inflection == Inflection::Participle
                && second.has_word(root, "not")
        }
        (None, Some(Evaluation::Bad)) => {
            first[last].is_form_of(Class::Attempt) && first.is_in_past() == second.is_in_past()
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
    is_event(first)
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

fn share_noun(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    first.has_node(|word| {
        word.is_noun() && second.has_node(|other| other.base_form() == word.base_form())
    })
}

fn of_statements(first: &Clause<'_>, second: &Clause<'_>) -> Option<Tie> {
    let clauses = [first, second];
    let is_simple =
        |clause: &Clause<'_>| clause.main_predicates().count() == 1 && clause.tense_count() == 1;
    if second.leans_back || !clauses.into_iter().all(is_simple) {
        return None;
    } else if have_one_verb(first, second) {
        let is_passive =
            |clause: &Clause<'_>| clause[clause.root()].inflection == Inflection::Participle;
        return (is_passive(first) == is_passive(second)).then_some(Tie::Parallel);
    } else if goes_on_to_part(first, second) && first.is_in_past() == second.is_in_past() {
        return Some(Tie::Continuation);
    }
    let tense = |clause: &Clause<'_>| {
        let is_modal = clause[clause.first_verb(clause.root())].inflection == Inflection::Modal;
        (clause.is_in_past(), clause.is_pluperfect(), is_modal)
    };
    let is_plain = |clause: &Clause<'_>| {
        (!clause.is_classification() || clause.is_remark())
            && !clause.has_node(|word| word.is("and") || word.is(","))
    };
    if tense(first) != tense(second) || !clauses.into_iter().all(is_plain) {
        return None;
    }
    let are_events = clauses.map(|clause| clause.is_in_past() && clause.timing() == Timing::Event);
    let is_remark = |clause: &Clause<'_>| clause.is_remark() && !clause.is_negated(clause.root());
    if takes_up_topic(first, second) {
        // A state would be a relative clause, if it could be anything.
        let is_brief = second.root() <= 2 && second[second.root()].inflection == Inflection::Past;
        (are_events == [true; 2] && is_brief && !first.is_negated(first.root()))
            .then_some(Tie::Continuation)
    } else if clauses.into_iter().all(is_remark)
        || are_events == [false; 2]
            && judge_alike(first, second)
            && clauses.iter().all(|clause| clause[0].upos != Upos::Pron)
    {
        Some(Tie::Remarks)
    } else {
        // A capital may be the parser's mistake, and a pronoun ties the first to what went before.
        let is_free = !first.opens_text
            && !first.has_connective()
            && (first[0].upos != Upos::Pron || are_events[0] && second[0].upos != Upos::Pron)
            && !second.has_node(|word| word.is("by"))
            && !(second[0].is_capitalized() && second[1].is_verb() && second[0].is_plural());
        let is_denial = |clause: &Clause<'_>| {
            clause.is_negated(clause.root()) && !clause.has(clause.root(), Relation::Expletive)
        };
        let returns_to_name = second
            .subject(second.root())
            .is_some_and(|subject| second.is_name(subject) && second[subject].copied.is_some());
        // After praise, a remark that is not known to be praise too may be a complaint.
        let may_turn = !are_events[0] && first.evaluation(first.root()) == Some(Evaluation::Good);
        let may_be_alike = are_events[0] == are_events[1]
            && is_free
            && !returns_to_name
            && !may_turn
            && is_denial(first) == is_denial(second);
        may_be_alike.then(|| Tie::Likeness(Reverse(likeness(first, second))))
    }
}

/// Instructions, and notes such as "Fixed a crash".
fn of_steps(first: &Clause<'_>, second: &Clause<'_>) -> Option<Tie> {
    let object = second.find(second.root(), Relation::Object);
    let keeps_object = object.is_none_or(|object| {
        second[object].upos == Upos::Pron
            || second[object].entity.is_some()
                && first.has_node(|word| word.entity == second[object].entity)
    });
    // A prohibition is no step.
    if second.has_node(Node::is_negator) || first.says_same_as(second) {
        None
    } else if have_one_verb(first, second) {
        Some(Tie::Parallel)
    } else if keeps_object {
        Some(Tie::Continuation)
    } else {
        Some(Tie::Likeness(Reverse(likeness(first, second))))
    }
}

fn likeness(first: &Clause<'_>, second: &Clause<'_>) -> usize {
    let shape = |clause: &Clause<'_>| {
        let root = clause.root();
        (clause[root].inflection, clause.has(root, Relation::Object))
    };
    let opening = |clause: &Clause<'_>| (clause[0].upos, clause[0].is("the"));

    let ways = [
        (2, judge_alike(first, second)),
        (2, share_noun(first, second)),
        (1, shape(first) == shape(second)),
        (1, opening(first) == opening(second)),
        (2, first.is_in_past()),
        (1, [first, second].iter().all(|clause| clause.timing() == Timing::Passing)),
        (1, first.is_negated(first.root()) == second.is_negated(second.root())),
    ];
    ways.into_iter().filter(|&(_, holds)| holds).map(|(weight, _)| weight).sum()
}

/// Whether both are good news, or both bad.
pub(super) fn judge_alike(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let [ours, theirs] =
        [first, second].map(|clause| clause.evaluation(clause.main_predicates().next_back()?));
    ours.is_some() && ours == theirs
}

fn have_one_verb(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    first[first.root()].base_form() == second[second.root()].base_form()
}

/// What one subject does is a list, or else stays apart.
fn has_new_subject(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let words =
        |clause: &Clause<'_>| Some(clause.spelling(clause.extent(clause.subject(clause.root())?)));
    (first.topic().is_none() || first.topic() != second.topic()) && words(first) != words(second)
}

fn takes_up_topic(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    second.topic().is_some() && first.has_node(|word| word.entity == second.topic())
}

pub(super) fn is_interruption(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let is_simple_past = second[second.root()].inflection == Inflection::Past;
    first.sets_scene
        && first.main_predicates().count() == 1
        && is_simple_past
        && second.timing_of(second.root()) == Timing::Event
        && !second.is_negated(second.root())
        && !(0..second.len()).any(|word| second.is_time(word))
}

/// "Italy is a republic, and its capital is Rome."
fn goes_on_to_part(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let owner = |clause: &Clause<'_>| {
        let is_owner = |&word: &usize| {
            clause[word].relation() == Relation::Possessor || clause.owned_by(word).is_some()
        };
        clause[clause.dependents(clause.subject(clause.root())?).find(is_owner)?].entity
    };
    // A person has too many sides for two of them to belong together.
    !second[0].is_any(&[Class::Masculine, Class::Feminine])
        && owner(second).is_some_and(|entity| [first.topic(), owner(first)].contains(&Some(entity)))
}
