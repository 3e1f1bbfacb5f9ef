//! The public way in: from fragments to clauses, and from merged clauses to text.
//!
//! A [`Passage`] is parsed once. A [`Fuser`] reads it into a [`Discourse`], which knows what each
//! phrase refers to, and so can word any group of its items.
//!
//! ```
//! use sentplan_fragments::Fragment;
//! use sentplan_realize::{Fuser, Passage};
//!
//! let texts = ["The mill is old.", "The mill is noisy.", "The mill employs ten people."];
//! let fragments = texts.map(|text| Fragment::from_text(text).unwrap());
//! let passage = Passage::new(&fragments);
//! let discourse = Fuser::new().read(&passage);
//! let texts = discourse.write([&discourse.wording(&[0, 1]), &discourse.wording(&[2])]);
//! assert_eq!(texts[0].as_str(), "The mill is old and noisy.");
//! assert_eq!(texts[1].as_str(), "It employs ten people.");
//! ```

mod clauses;
mod discourse;
mod names;
mod passage;
mod repair;
mod settings;

pub use discourse::Discourse;
pub use passage::Passage;
pub use settings::Fuser;
