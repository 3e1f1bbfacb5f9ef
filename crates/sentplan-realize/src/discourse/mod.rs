//! Works out what noun phrases refer to.
//!
//! One pass in reading order gives each *mention* its *entity*, which is all that later stages know
//! of sameness. Where the pass is unsure, a mention gets an entity of its own, and so nothing merges
//! across the doubt. A *gap* is a mention that a relative word could stand for, and its *antecedent*
//! is a mention of the same entity in another clause.
//!
//! ```
//! use sentplan_fragments::Fragment;
//! use sentplan_realize::Fuser;
//!
//! let fuse = |texts: [&str; 2]| Fuser::new().fuse(&texts.map(|text| Fragment::from_text(text).unwrap()));
//! assert_eq!(fuse(["The nurse lives in Oslo.", "She likes tea."]), "The nurse lives in Oslo and likes tea.");
//! // Either of the two may like it.
//! assert!(fuse(["The nurse hired a cook.", "She likes tea."]).ends_with("he likes tea."));
//! ```

mod anaphora;
mod animacy;
mod antecedent;
mod description;
mod entity;
mod gap;
mod leaning;
mod linking;
mod mention;
mod register;
mod setting;

pub(crate) use anaphora::{Anaphor, Read, Resolution, Seen};
pub(crate) use antecedent::{Antecedent, Reference, antecedents};
pub(crate) use entity::{Entity, Pronoun};
pub(crate) use gap::{Gap, Role, gaps};
pub(crate) use linking::{Genre, link};
pub(crate) use mention::{Form, Mention, mentions};
