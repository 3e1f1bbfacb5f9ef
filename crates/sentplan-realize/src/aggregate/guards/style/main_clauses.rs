//! Tells whether a conjunction between two whole clauses helps a reader.

use itertools::Itertools;

use super::MAX_SHORT_WORDS;
use crate::aggregate::candidate::Site;
use crate::aggregate::coherence::Tie;

const MAX_WORDS: usize = 24;

pub(super) fn belong_together(site: &Site<'_, '_>, words: usize) -> bool {
    let Site { first, second, .. } = *site;
    let is_third = !first.members.is_empty() || !second.members.is_empty();
    let tie = Tie::between(first, second);
    let members = first.main_clauses().iter().chain(second.main_clauses());
    let has_continuation =
        members.tuple_windows().any(|(a, b)| Tie::between(a, b) == Some(Tie::Continuation));
    let most = match tie {
        None => return false,
        Some(Tie::Likeness(_)) if first.is_statement() && !site.context.options.breaks_runs => {
            return false;
        }
        _ if is_third && first.is_statement() && has_continuation => return false,
        Some(Tie::Continuation) if is_third => MAX_SHORT_WORDS,
        Some(Tie::Scene | Tie::Parallel | Tie::Contrast | Tie::Continuation) => MAX_WORDS,
        Some(Tie::Remarks | Tie::Likeness(_)) => MAX_SHORT_WORDS,
    };
    let is_concession = tie == Some(Tie::Contrast) && second.has_word(second.root(), "still");
    words <= most && (is_concession || !second.has_connective())
}
