//! Model files: a tagged, versioned JSON envelope around a body of some kind.

mod checksum;
mod disk;
mod envelope;
mod error;
mod members;
mod range;

pub(crate) use disk::{load, save};
pub(crate) use envelope::{Body, decode, decode_embedded, encode};
pub use error::{ModelError, ModelErrorKind};
pub(crate) use range::check_range;

/// The version of the format that this release writes.
const VERSION: u64 = 1;
