//! Hard constraints on groups, which every grouping method honours.
//!
//! The caller states [`Constraints`]. [`Rules`] checks them once, and turns them into the units that
//! a method starts from and a test of each group that it tries. With 0 and 1 together, and 1 and 2
//! apart, the units are {0, 1} and {2}, and their merge is refused.

mod error;
mod rules;
mod settings;

pub use error::{Constraint, ConstraintError};
pub(crate) use rules::{Order, Rules};
pub use settings::Constraints;
