//! Draws a rough tree for plain words, so that they merge by the rules for parsed ones.
//!
//! Only what the spelling makes plain is drawn: a subject, a verb, and phrases that open with a
//! preposition. The rest of a sentence is one piece that nothing cuts into.

mod capital;
mod lexicon;
mod phrase;
mod sketch;
mod tokens;
mod verb;

pub(super) use lexicon::base_of;
pub(super) use sketch::sketch;
