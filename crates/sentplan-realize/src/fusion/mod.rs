//! Says a group of fragments as one sentence.

mod fuser;

pub use fuser::Fuser;
