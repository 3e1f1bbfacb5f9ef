//! Dependency trees that can be cut and joined.

mod clause;
mod group;
mod import;
mod marks;
mod relation;
mod splice;
mod word;
mod word_list;

pub(super) use clause::{Clause, Origin};
pub(super) use group::Group;
pub(super) use import::from_tree;
pub(super) use marks::{Stop, balanced, take_stop};
pub(super) use relation::Relation;
pub(super) use splice::Splice;
pub(super) use word::{Inflection, Word};
pub(super) use word_list::WordList;
