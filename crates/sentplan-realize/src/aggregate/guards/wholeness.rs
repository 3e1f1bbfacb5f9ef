//! What belongs together is not cut: names, brackets, contractions and joined clauses.

use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::aggregate::conjunct::Conjunct;
use crate::aggregate::modifier::Modifier;
use crate::clause::Clause;

pub(super) fn holds(site: &Site<'_, '_>, candidate: &Candidate<'_, '_>) -> bool {
    let are_single = site.first.members.is_empty() && site.second.members.is_empty();
    // A bracket with no partner belongs with one in another sentence.
    let is_open =
        |clause: &Clause<'_>| clause[0].is_bracket() || clause.balanced(0..clause.len()).is_none();
    !(site.context.is_prose() && (is_open(site.first) || is_open(site.second)))
        && !strands_contraction(&candidate.clause)
        && match candidate.overlap {
            Overlap::Context(pair) => {
                let cuts_name = |conjunct: &Conjunct<'_, '_>| {
                    [conjunct.range.start, conjunct.range.end]
                        .into_iter()
                        .any(|place| conjunct.clause.cuts_name(place))
                };
                are_single
                    && !pair.first.words().iter().any(|mark| mark.is(";"))
                    && !cuts_name(&pair.first)
                    && !cuts_name(&pair.second)
            }
            Overlap::Mention(modifier) => {
                let Modifier { host, guest, antecedent, gap, .. } = modifier;
                let cuts_name = host.cuts_name(antecedent.name_end)
                    || guest.cuts_name(gap.phrase.start)
                    || guest.cuts_name(gap.phrase.end);
                are_single
                    && !cuts_name
                    && !guest.has_node(|mark| mark.is(";"))
                    && leaves_no_enclosure(modifier)
            }
            Overlap::Predication(_) => are_single,
            Overlap::Everything | Overlap::Nothing => true,
        }
}

/// Whether "'d" or "'s" has lost the word that it leant on, and its full form is not known.
fn strands_contraction(clause: &Clause<'_>) -> bool {
    clause.nodes().windows(2).any(|pair| {
        pair[1].is_verb() && pair[1].key().starts_with('\'') && !pair[1].followed(&pair[0])
    })
}

/// A noun cannot leave brackets or a quotation that hold other words too.
fn leaves_no_enclosure(Modifier { guest, gap, .. }: &Modifier<'_, '_>) -> bool {
    let before = 0..gap.extent.start;
    guest.balanced(0..guest.len()).is_some() && guest.balanced(before.clone()) == Some(before)
}
