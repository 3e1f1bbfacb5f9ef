//! Shrinks a hypergraph by merging vertices that belong together.

mod clustering;
mod communities;
mod contraction;
mod hierarchy;
mod tally;

pub(super) use communities::CommunityDetector;
pub(super) use contraction::{PartialEdges, contract};
pub(super) use hierarchy::{Hierarchy, Restriction};
