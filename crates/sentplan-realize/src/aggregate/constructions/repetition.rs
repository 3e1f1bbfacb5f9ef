//! Says once what is said twice, or what another clause says by containing it.

use crate::aggregate::candidate::{Candidate, Overlap, Site};

pub(super) fn propose<'s, 'a>(site: &'s Site<'s, 'a>) -> Option<Candidate<'s, 'a>> {
    if site.first.says_same_as(site.second) {
        return Some(Candidate { clause: site.first.clone(), overlap: Overlap::Everything });
    }
    let comparison = site.comparison.as_ref()?;
    let adds_nothing = |side: usize| {
        comparison.additions[side].iter().all(|&word| comparison.clauses[side][word].is("a"))
    };
    let clause = (adds_nothing(0) || adds_nothing(1)).then(|| comparison.union())??;
    Some(Candidate { clause, overlap: Overlap::Predication(comparison) })
}
