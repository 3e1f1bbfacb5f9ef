//! Version 2's features, for sentences in reading order. **Nothing that this folder computes may
//! ever change**, for the reason that [`v1`](crate::v1) gives.
//!
//! They rest on a fragment's text and place alone: on no tokenizer, tagger, lexicon or fuser
//! outside this folder. So a subject here is a guess, "the words before what looks like a verb",
//! which is often wrong in the same way for two sentences that are built alike. `tests/version_2.rs`
//! pins the values.

mod class;
mod junction;
mod sentence;
mod table;

pub(crate) use junction::{Junction, REACH};
pub(crate) use sentence::{ShallowSentence, Vocabulary, opens_with_pronoun, unlike_predicates};
pub(crate) use table::FEATURES;
