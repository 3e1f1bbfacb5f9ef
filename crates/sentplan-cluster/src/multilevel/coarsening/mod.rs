//! Shrinks a hypergraph by merging vertices that belong together.
//!
//! Each level of the [`Hierarchy`] clusters vertices that share heavy edges, and [`contract`]s each
//! cluster to one vertex. If `a` and `b` merge, the edge {a, b} goes, and {a, c} and {b, c} become
//! one edge with the weight of both. So a partition costs the same on every level, unless
//! [`sampling`] has thinned one out.

mod clustering;
mod communities;
mod contraction;
mod hierarchy;
mod sampling;
mod tally;

pub(super) use communities::CommunityDetector;
pub(super) use contraction::{PartialEdges, contract, extract, interleave};
pub(super) use hierarchy::{Hierarchy, Restriction, overlay};
pub(super) use tally::Tally;
