//! What constructions are given, and what they propose.

use sentplan_syntax::Inflection;

use sentplan_english::Class;
use sentplan_syntax::Relation;

use super::alignment::{Alignment, Pair};
use super::comparison::Comparison;
use super::modifier::{Modifier, modifiers};
use super::options::Context;
use super::parallel;
use crate::clause::{Clause, Timing};

/// Two clauses that might merge, and what they have in common.
pub(super) struct Site<'c, 'a> {
    pub(super) context: Context<'c>,
    pub(super) first: &'c Clause<'a>,
    pub(super) second: &'c Clause<'a>,
    /// The clauses that the second would pass on its way up to the first.
    pub(super) between: &'c [Clause<'a>],
    pub(super) alignment: Alignment<'c, 'a>,
    /// The ways to cut a phrase from each, so that the rest is the same. The shortest come first.
    pub(super) pairs: Vec<Pair<'c, 'a>>,
    /// The first of them the other way round, if the clauses are states and so have no order.
    pub(super) swapped: Option<Pair<'c, 'a>>,
    /// What each says beyond the other, if they have one subject and one predicate.
    pub(super) comparison: Option<Comparison<'c, 'a>>,
    /// The nouns of one that the other could describe.
    pub(super) modifiers: Vec<Modifier<'c, 'a>>,
}

impl<'c, 'a> Site<'c, 'a> {
    /// `as_opening` is the second clause as it would have to be worded to open the sentence.
    pub(super) fn new(
        context: Context<'c>,
        [first, second]: [&'c Clause<'a>; 2],
        between: &'c [Clause<'a>],
        as_opening: Option<&'c Clause<'a>>,
    ) -> Self {
        let alignment = Alignment::new(first, second);
        let pairs: Vec<_> = alignment
            .pairs()
            .filter(|pair| first.stop == second.stop && parallel::share_context(pair))
            .collect();
        let are_states = || {
            let is_present = |clause: &Clause<'_>| {
                matches!(
                    clause[clause.root()].inflection,
                    Inflection::ThirdPerson | Inflection::Present
                )
            };
            [first, second]
                .into_iter()
                .all(|clause| is_present(clause) || clause.timing() <= Timing::Present)
        };
        let swapped = pairs.first().filter(|_| !context.options.neighbours_only && are_states());
        let in_second =
            as_opening.into_iter().flat_map(|host| modifiers(context, host, first, true));
        Self {
            context,
            first,
            second,
            between,
            swapped: swapped.map(Pair::swapped),
            comparison: Comparison::new(first, second),
            modifiers: modifiers(context, first, second, false).chain(in_second).collect(),
            alignment,
            pairs,
        }
    }

    /// Whether they are plain neighbours in running text, so that the second may close the first.
    pub(super) fn can_take_closing_clause(&self) -> bool {
        let Self { first, second, .. } = self;
        let is_plain = |clause: &Clause<'_>| {
            clause.members.is_empty()
                && clause.is_sure()
                && !clause.has_node(|word| {
                    word.relation() == Relation::RelativeClause || word.is_separator()
                })
        };
        self.context.is_text()
            && self.between.is_empty()
            && is_plain(first)
            && is_plain(second)
            && !first.is_note()
            && second.is_statement()
            && second.tense_count() == 1
            && (!second.has_connective() || second.has_class(second.root(), Class::FormerTime))
    }
}

/// One clause that says both of a [`Site`].
pub(super) struct Candidate<'s, 'a> {
    pub(super) clause: Clause<'a>,
    pub(super) overlap: Overlap<'s, 'a>,
}

/// What a candidate says only once. It is all that guards know of how it was made.
#[derive(Clone, Copy)]
pub(super) enum Overlap<'s, 'a> {
    /// The words around two phrases.
    Context(&'s Pair<'s, 'a>),
    /// A noun phrase.
    Mention(&'s Modifier<'s, 'a>),
    /// A subject and its predicate.
    Predication(&'s Comparison<'s, 'a>),
    /// Every word.
    Everything,
    Nothing,
}
