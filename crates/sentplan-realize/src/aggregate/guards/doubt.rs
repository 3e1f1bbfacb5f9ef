//! A doubtful parse means no merge.

use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::clause::Clause;

pub(super) fn holds(site: &Site<'_, '_>, candidate: &Candidate<'_, '_>) -> bool {
    let are_clauses =
        || !site.context.is_prose() || [site.first, site.second].into_iter().all(Clause::is_sure);
    match candidate.overlap {
        Overlap::Everything => true,
        Overlap::Context(pair) => {
            are_clauses()
                && (!site.context.is_prose()
                    || [&pair.first, &pair.second].iter().all(|conjunct| {
                        !conjunct.word().is_verb() || conjunct.clause.is_sure_of(conjunct.head)
                    }))
        }
        Overlap::Mention(modifier) => {
            are_clauses()
                && (!site.context.is_prose() || modifier.guest.is_sure_of(modifier.gap.noun))
        }
        Overlap::Predication(_) | Overlap::Nothing => are_clauses(),
    }
}
