//! Hard constraints on groups, which every grouping method honours.

mod error;
mod rules;
mod settings;

pub use error::{Constraint, ConstraintError};
pub(crate) use rules::{Order, Rules};
pub use settings::Constraints;
