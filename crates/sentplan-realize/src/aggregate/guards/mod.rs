//! Vetoes the candidates that could say something else than their two clauses did.
//!
//! A guard sees the two clauses, the result and its [`Overlap`](super::candidate::Overlap). It does
//! not know which construction made it, and so holds for any new one.

mod attachment;
mod content;
mod distribution;
mod doubt;
mod order;
mod quotation;
mod reference;
mod scope;
mod style;
mod wholeness;

pub(crate) use order::can_pass;

use super::candidate::{Candidate, Site};
use super::step::Guard;

/// The first guard that vetoes the candidate.
pub(super) fn veto(site: &Site<'_, '_>, candidate: &Candidate<'_, '_>) -> Option<Guard> {
    Guard::ALL.iter().copied().find(|guard| {
        let holds = match guard {
            Guard::Doubt => doubt::holds,
            Guard::Wholeness => wholeness::holds,
            Guard::Quotation => quotation::holds,
            Guard::Order => order::holds,
            Guard::Reference => reference::holds,
            Guard::Scope => scope::holds,
            Guard::Attachment => attachment::holds,
            Guard::Distribution => distribution::holds,
            Guard::Content => content::holds,
            Guard::Style => style::holds,
        };
        !holds(site, candidate)
    })
}
