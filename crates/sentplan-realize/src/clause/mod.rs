//! The clause that every stage works on, and the questions that they all ask of it.

mod evaluation;
mod kind;
mod phrase;
mod quotation;
mod timing;
mod tree;

pub(crate) use evaluation::Evaluation;
pub(crate) use timing::Timing;
pub(crate) use tree::{Clause, Link, Stop};
