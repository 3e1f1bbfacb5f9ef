//! In running text, a doubtful parse means no merge.

use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::clause::Clause;

pub(super) fn holds(site: &Site<'_, '_>, candidate: &Candidate<'_, '_>) -> bool {
    if !site.context.is_prose() {
        return true;
    }
    let are_clauses = || [site.first, site.second].into_iter().all(Clause::is_sure);
    match candidate.overlap {
        Overlap::Everything => true,
        Overlap::Context(pair) => {
            are_clauses()
                && [&pair.first, &pair.second].iter().all(|conjunct| {
                    !conjunct.word().is_verb() || conjunct.clause.is_sure_of(conjunct.head)
                })
        }
        Overlap::Mention(modifier) => are_clauses() && modifier.guest.is_sure_of(modifier.gap.noun),
        Overlap::Predication(_) => are_clauses(),
        // Whole statements keep their words, whatever their trees are.
        Overlap::Nothing => site.context.is_text() && site.first.is_statement() || are_clauses(),
    }
}
