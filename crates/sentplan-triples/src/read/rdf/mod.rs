//! N-Triples and Turtle.
//!
//! A file is one set. [`names`] makes each term a plain name, so that `ex:Mill ex:grinds "rye"@en`
//! is `Mill | grinds | rye`, and [`lists`] gives each member of a list a statement of its own. The
//! set is then restated by its [graph](crate::resource), which knows labels and blank nodes.

mod lists;
mod names;
mod parsing;
mod statements;

pub(super) use parsing::{read_n_triples, read_turtle};
