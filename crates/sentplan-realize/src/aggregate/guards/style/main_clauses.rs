//! Tells whether a conjunction between two whole clauses helps a reader.

use itertools::Itertools;

use super::MAX_SHORT_WORDS;
use crate::aggregate::candidate::Site;
use crate::aggregate::coherence::{self, Tie};

const MAX_WORDS: usize = 24;

pub(super) fn belong_together(site: &Site<'_, '_>, words: usize) -> bool {
    let Site { first, second, .. } = *site;
    let is_third = !first.members.is_empty() || !second.members.is_empty();
    let tie = Tie::between(first, second);
    let members = first.main_clauses().iter().chain(second.main_clauses());
    let are_judged_alike = || {
        members
            .clone()
            .tuple_windows()
            .all(|(a, b)| coherence::judge_alike(a, b) || Tie::between(a, b) == Some(Tie::Contrast))
    };
    let has_continuation =
        members.clone().tuple_windows().any(|(a, b)| Tie::between(a, b) == Some(Tie::Continuation));
    let most = match tie {
        None => return false,
        Some(Tie::Likeness(_)) if first.is_statement() && !site.context.options.breaks_runs => {
            return false;
        }
        _ if is_third && first.is_statement() && has_continuation => return false,
        // Among three remarks, "and" joins praise to praise and blame to blame.
        Some(Tie::Remarks | Tie::Likeness(_))
            if is_third && first.is_statement() && !are_judged_alike() =>
        {
            return false;
        }
        Some(Tie::Continuation) if is_third => MAX_SHORT_WORDS,
        Some(Tie::Remarks | Tie::Likeness(_)) => MAX_SHORT_WORDS,
        Some(_) => MAX_WORDS,
    };
    let uses_connective = match tie {
        Some(Tie::Contrast) => second.has_word(second.root(), "still"),
        Some(Tie::Explanation) => true,
        _ => false,
    };
    words <= most && (uses_connective || !second.has_connective())
}
