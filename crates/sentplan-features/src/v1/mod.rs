//! Version 1's features. **Nothing that this folder computes may ever change.**
//!
//! A model file holds weights for features, but not the features. If a value here moved, or a
//! word joined a list in `words/`, every saved model would score differently, and no error would
//! say so. So faults stay too, and these lists are never merged with another lexicon.
//!
//! A new feature, or a better way to compute an old one, goes in a new folder beside this one,
//! under a new name. A new variant of [`FragmentFeatures`](crate::FragmentFeatures) or
//! [`TripleFeatures`](crate::TripleFeatures) selects it.
//!
//! The values also rest on these, in other crates. `tests/version_1.rs` pins each; to change one,
//! first copy today's into this folder.
//!
//! - The tokens of `Fragment::from_text`, and the tags and labels of `Fragment::from_sentence`.
//! - `sentplan_triples::words`.
//! - `Complexity::of_structure`. No feature sees the text of a built-in realizer.

pub(crate) mod pair;
pub(crate) mod set;
mod words;
