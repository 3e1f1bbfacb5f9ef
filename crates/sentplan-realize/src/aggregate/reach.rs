//! Tells how far a reader lets a modifier reach into a list.

use sentplan_english::{Countability, noun};
use sentplan_syntax::{Node, Relation, Upos};

use super::conjunct::{Conjunct, Shape};

/// No modifier reaches over it.
pub(super) const AS_WELL_AS: &str = "as well as";

/// Whether a modifier of the first conjunct would seem to cover the second, or to end with it:
/// "less effective and safe", "3 cats and dogs", "allergic to nuts and diabetic".
pub(super) fn reaches_over(
    first: &Conjunct<'_, '_>,
    second: &Conjunct<'_, '_>,
    is_prose: bool,
) -> bool {
    let clause = first.clause;
    let is_adjective = first.word().upos == Upos::Adj && clause.is_predicate(first.head);
    let opens_bare = second.range.start == second.head;
    match first.shape() {
        Shape::Phrase if is_adjective => {
            let takes_complement = first.own().any(|word| clause.has(word, Relation::Case));
            opens_bare && first.range.start < first.head
                || takes_complement && second.own().next().is_none()
        }
        Shape::Phrase => {
            let is_bare = |conjunct: &Conjunct<'_, '_>| {
                conjunct.word().upos == Upos::Noun
                    && ![Relation::Determiner, Relation::Possessor, Relation::Number]
                        .iter()
                        .any(|&r| conjunct.find(r).is_some())
            };
            let spreads = |word: usize| match clause[word].relation() {
                Relation::Number => opens_bare,
                _ if word > first.head
                    || clause.is_nationality(word) && clause.is_predicate(first.head) =>
                {
                    false
                }
                Relation::Adjective | Relation::Compound => {
                    // Nobody takes "soy sauce and ginger" for soy ginger.
                    let is_own_kind = clause[word].relation() == Relation::Compound
                        && noun::countability(second.word().key()) == Some(Countability::Mass);
                    is_bare(second)
                        && (is_prose && opens_bare && !is_own_kind || clause.is_privative(word))
                }
                _ => false,
            };
            // Nothing else can be "of $5".
            let is_amount = |word: &Node<'_>| word.upos == Upos::Num && !word.is_date();
            let ends_in_phrase = |conjunct: &Conjunct<'_, '_>| {
                let mut later = conjunct.own().filter(|&word| word > conjunct.head);
                later.any(|word| {
                    conjunct.clause.has(word, Relation::Case) && !is_amount(&conjunct.clause[word])
                })
            };
            let last = first.last();
            let is_drawn_back = is_bare(second)
                && ends_in_phrase(second)
                && !ends_in_phrase(&last)
                && last.word().upos == Upos::Noun;
            // "a judge in Leeds and poet"
            let is_drawn_in = is_bare(second) && ends_in_phrase(&last);
            first.own().any(spreads) || is_prose && (is_drawn_back || is_drawn_in)
        }
        Shape::Untensed => {
            first.ends_in_clause() && first.word().relation() == Relation::Root
                || first.invites_ending_of(second)
        }
        _ => false,
    }
}
