//! Merges clauses: constructions propose, guards veto, and one place chooses.
//!
//! For each pair of clauses, every construction in `constructions/` proposes the *candidates* that
//! it can make. A candidate says what it takes the two clauses to have in common. From that, the
//! guards in `guards/`, which know no construction, veto any that could change the meaning. `choice`
//! takes the best of the rest, and this goes on until none is left.
//!
//! ```
//! use sentplan_fragments::Fragment;
//! use sentplan_realize::Fuser;
//!
//! let fuse = |texts: [&str; 2]| Fuser::new().fuse(&texts.map(|text| Fragment::from_text(text).unwrap()));
//! assert_eq!(fuse(["The birds swim.", "The birds fly."]), "The birds swim and fly.");
//! // The same list is proposed here, but these need not be the same birds.
//! assert_eq!(fuse(["Some birds swim.", "Some birds fly."]), "Some birds swim, and some birds fly.");
//! ```

mod agreement;
mod alignment;
mod candidate;
mod choice;
mod coherence;
mod comparison;
mod conjunct;
mod constructions;
mod ellipsis;
mod guards;
mod joining;
mod modifier;
mod options;
mod parallel;
mod polarity;
mod rank;
mod reach;
mod step;
mod wording;

pub(crate) use choice::merge_all;
pub(crate) use guards::can_pass;
pub(crate) use joining::{MAX_PREDICATES, join_neighbours, merge_tightly};
pub(crate) use options::{Context, Options};
pub use step::{Construction, Guard, Step};
pub use wording::Wording;
