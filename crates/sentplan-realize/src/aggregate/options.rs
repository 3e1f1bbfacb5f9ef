//! What merging may do, and what it knows of the text around the clauses.

use std::collections::BTreeSet;

use super::step::Construction;
use crate::discourse::{Entity, Genre};

/// A [`Fuser`](crate::Fuser)'s settings, and the kind of text that it is at work on.
#[derive(Clone, Debug)]
pub(crate) struct Options {
    pub(crate) genre: Genre,
    pub(crate) max_words: usize,
    pub(crate) without: BTreeSet<Construction>,
    pub(crate) neighbours_only: bool,
    pub(crate) serial_comma: bool,
    /// Whether clauses that are only alike may be joined, as they are in a run of short ones.
    pub(crate) breaks_runs: bool,
}

impl Options {
    pub(crate) fn allows(&self, construction: Construction) -> bool {
        !self.without.contains(&construction)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Context<'c> {
    pub(crate) options: &'c Options,
    pub(crate) entities: &'c [Entity],
    /// The topic of the facts at hand, if they say more of it than what it "is".
    pub(super) active_topic: Option<usize>,
}

impl<'c> Context<'c> {
    pub(crate) fn new(options: &'c Options, entities: &'c [Entity]) -> Self {
        Self { options, entities, active_topic: None }
    }

    pub(super) fn is_prose(self) -> bool {
        self.options.genre != Genre::Fragments
    }

    /// Whether a person wrote the clauses, in this order.
    pub(crate) fn is_text(self) -> bool {
        self.options.genre == Genre::Prose
    }

    pub(super) fn is_facts(self) -> bool {
        self.options.genre == Genre::Facts
    }

    pub(super) fn entity(self, index: Option<usize>) -> Option<&'c Entity> {
        self.entities.get(index?)
    }
}
