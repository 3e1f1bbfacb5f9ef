//! Finds what ties one statement of a text to the next, and so which conjunction suits them.

mod contrast;
mod sequence;

use std::cmp::Reverse;

use sentplan_english::Class;
use sentplan_syntax::{Inflection, Node, Relation, Upos};

pub(super) use self::contrast::{is_contrast, is_denial};
pub(super) use self::sequence::is_interruption;
use crate::clause::{Clause, Evaluation, Timing};

/// Why two main clauses may share a sentence, from the best reason to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tie {
    /// "Ann was driving home when a tyre burst."
    Scene,
    /// "The site went down after a disk had filled up."
    Flashback,
    /// "Rents rose, and wages rose."
    Parallel,
    /// "Sales rose, while costs fell."
    Comparison,
    /// "The food is good, but the room is noisy."
    Contrast,
    /// "The pump did not start; its battery was flat."
    Explanation,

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
        if first.is_statement() && second.is_command() {
            second.has_word(second.root(), "instead").then_some(Self::Explanation)
        } else if second.is_statement()
            && sequence::is_explanation(first, second)
            && has_new_subject(first, second)
        {
            Some(Self::Explanation)
        } else if !first.is_statement() {
            of_steps(first, second).filter(|_| !second.is_statement())
        } else if is_interruption(first, second) {
            Some(Self::Scene)
        } else if sequence::is_flashback(first, second) {
            Some(Self::Flashback)
        } else if contrast::are_opposite_trends(first, second) && has_new_subject(first, second) {
            Some(Self::Comparison)
        } else if contrast::are_opposed(first, second)
            && (has_new_subject(first, second)
                || first.is_in_past() && !second.is_in_past() && second[0].upos == Upos::Pron)
        {
            Some(Self::Contrast)
        } else if !has_new_subject(first, second) {
            None
        } else if second[0].is("otherwise")
            || second.has_word(second.root(), "instead") && !second.is_in_past()
        {
            Some(Self::Explanation)
        } else if sequence::is_upshot(first, second) {
            Some(Self::Continuation)
        } else {
            of_statements(first, second)
        }
    }

    pub(super) fn joint(self) -> Joint {
        match self {
            Self::Scene => Joint::When,
            Self::Flashback => Joint::After,
            Self::Contrast => Joint::But,
            Self::Explanation => Joint::Semicolon,
            Self::Comparison => Joint::While,
            _ => Joint::And,
        }
    }
}

/// What stands between two main clauses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Joint {
    And,
    But,
    While,
    When,
    After,
    Semicolon,
}

impl Joint {
    pub(super) fn word(self) -> Option<&'static str> {
        Some(match self {
            Self::And => "and",
            Self::But => "but",
            Self::While => "while",
            Self::When => "when",
            Self::After => "after",
            Self::Semicolon => return None,
        })
    }

    pub(super) fn coordinates(self) -> bool {
        matches!(self, Self::And | Self::But)
    }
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
    } else if are_counterparts(first, second) {
        // In the past, "while" would make them happen at once.
        return Some(match (first.is_in_past(), second.is_in_past()) {
            (false, false) if !judge_alike(first, second) => Tie::Comparison,
            (true, false) if have_one_verb(first, second) => Tie::Contrast,
            (ours, theirs) if ours == theirs => Tie::Parallel,
            _ => return None,
        });
    } else if have_one_verb(first, second) {
        let is_passive =
            |clause: &Clause<'_>| clause[clause.root()].inflection == Inflection::Participle;
        return (is_passive(first) == is_passive(second)
            && first.is_in_past() == second.is_in_past())
        .then_some(Tie::Parallel);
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
        let is_brief = second.root() <= 2
            && second[second.root()].inflection == Inflection::Past
            && !second.has(second.root(), Relation::Object)
            && !second.goes_back_from(first)
            && !first[first.root()].is_form_of(Class::Remedy);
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
        let subject =
            |clause: &Clause<'_>| Some(clause[clause.subject(clause.root())?].key().to_owned());
        let repeats_subject = subject(first) == subject(second);
        // After praise, a remark that is not known to be praise too may be a complaint.
        let may_turn = !are_events[0] && first.evaluation(first.root()) == Some(Evaluation::Good);
        // Good or bad news beside a fact that the lexicon cannot judge may be a turn.
        let [ours, theirs] = clauses.map(|clause| clause.evaluation(clause.root()));
        let may_turn = may_turn
            || ours != theirs
                && !(are_events == [true; 2] && ours.is_none() && theirs == Some(Evaluation::Good));
        let may_be_alike = are_events[0] == are_events[1]
            && is_free
            && !returns_to_name
            && !may_turn
            && !repeats_subject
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
    if second.has_node(Node::is_negator) {
        // A prohibition is no step, though it may be about one: "Heat it, but do not let it boil".
        let is_about_step = object.is_none_or(|object| second[object].upos == Upos::Pron);
        (is_about_step && second.is_command() && second[0].is("do")).then_some(Tie::Contrast)
    } else if first.says_same_as(second) || second.goes_before() || stands_alone(first, second) {
        None
    } else if have_one_verb(first, second) {
        first.is_note().then_some(Tie::Parallel)
    } else if keeps_object {
        Some(Tie::Continuation)
    } else {
        Some(Tie::Likeness(Reverse(likeness(first, second))))
    }
}

/// Whether a step is whole as it is: "Stop when it thickens", "Peel it but keep the stalk", "Fold and roll".
fn stands_alone(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let root = first.root();
    let only_times = first.is_command()
        && first.tense_count() > 0
        && first.has(root, Relation::AdverbialClause)
        && !first.has(root, Relation::Object);
    let is_pair = second.main_predicates().skip(1).any(|verb| {
        second.find(verb, Relation::Coordinator).is_some_and(|link| !second[link].is_supplied())
    });
    only_times || is_pair || first.has_node(|word| word.is("but"))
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
    (first.topic().is_none() || first.topic() != second.topic())
        && (words(first) != words(second) || first.is_command())
}

/// "The old engine" and "the new engine"
fn are_counterparts(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let [ours, theirs] = [first, second].map(|clause| {
        let noun = clause.subject(clause.root())?;
        let adjective = clause
            .find(noun, Relation::Adjective)
            .filter(|&word| clause[word].upos == Upos::Adj)?;
        let is_plain = clause.extent(noun).end == noun + 1
            && !clause.has_node(|word| {
                word.is("and") || word.is(",") || word.inflection == Inflection::Modal
            });
        is_plain.then(|| (clause[noun].key(), clause[adjective].key()))
    });
    ours.zip(theirs).is_some_and(|(ours, theirs)| ours.0 == theirs.0 && ours.1 != theirs.1)
}

fn takes_up_topic(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    second.topic().is_some() && first.has_node(|word| word.entity == second.topic())
}

/// "Italy is a republic, and its capital is Rome."
fn goes_on_to_part(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let owner = |clause: &Clause<'_>| {
        let is_owner = |&word: &usize| {
            clause[word].relation() == Relation::Possessor || clause.owned_by(word).is_some()
        };
        clause[clause.dependents(clause.subject(clause.root())?).find(is_owner)?].entity
    };
    // A person has too many sides for two of them to belong together, outside a story.
    let is_party = second[0].is_any(&[Class::Speaker, Class::Speakers, Class::Hearer]);
    !second[0].is_any(&[Class::Masculine, Class::Feminine])
        && (!is_party || first.is_in_past())
        && !first.is_negated(first.root())
        && owner(second).is_some_and(|entity| [first.topic(), owner(first)].contains(&Some(entity)))
}
