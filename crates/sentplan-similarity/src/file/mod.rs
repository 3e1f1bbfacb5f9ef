//! Model files: a tagged, versioned JSON envelope around a body of some kind.
//!
//! ```text
//! {"format": "sentplan-model", "version": 1, "kind": "triples", "checksum": "crc32:…", "model": {…}}
//! ```
//!
//! [`decode`] checks the version before all else, so that a newer file is called newer and not
//! damaged. Each kind of model supplies its [`Body`].

mod checksum;
mod disk;
mod envelope;
mod error;
mod members;
mod range;
mod storing;

pub(crate) use disk::{load, save};
pub(crate) use envelope::{Body, decode, decode_embedded, encode};
pub use error::{ModelError, ModelErrorKind};
pub(crate) use range::check_range;
pub(crate) use storing::impl_storing;

/// The latest version of the format. A file has the earliest that can hold its model, so that
/// older releases read all that they can.
const VERSION: u64 = 2;
