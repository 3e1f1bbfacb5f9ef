//! JSON, as one document or as an object a line.
//!
//! An object with `triples` is one of [`sets`]. Anything else is read into a tree, and is a
//! record unless it is one of the [`tables`] that data tools write. These give the same fact:
//!
//! ```text
//! {"triples": [["Mill", "floors", 4]]}
//! {"name": "Mill", "floors": 4}
//! {"columns": ["name", "floors"], "data": [["Mill", 4]]}
//! ```

mod document;
mod lines;
mod sets;
mod tables;

pub(super) use document::read_document;
pub(super) use lines::read_lines;
