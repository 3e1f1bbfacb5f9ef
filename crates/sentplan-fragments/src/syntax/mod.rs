//! Editable trees in one dialect, UD v2, whichever the parser spoke.

mod draft;
mod edit;
mod import;
mod node;
mod normalize;
mod relation;
mod scheme;
mod spacing;
mod tagging;
mod word_list;

pub(crate) use draft::Draft;
pub(crate) use edit::Edit;
pub(crate) use import::import;
pub(crate) use node::{Node, Role, VerbForm};
pub(crate) use relation::Relation;
pub use scheme::Scheme;
pub(crate) use spacing::respace;
pub(crate) use word_list::WordList;
