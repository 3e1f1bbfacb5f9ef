//! One fact, as it was read and as it is to be worded.

use std::rc::Rc;

use crate::lexicalize::predicate::Predicate;
use crate::lexicalize::template::Template;
use crate::lexicalize::value::Value;
use crate::lexicalize::vocabulary::Marks;

/// A fact as it was read.
#[derive(Debug)]
pub(crate) struct Reading {
    pub(crate) subject: usize,
    pub(crate) predicate: Rc<Predicate>,
    pub(crate) value: Value,
    /// The referent that the value names, if it names one.
    pub(crate) object: Option<usize>,
    /// Another fact that says this one too.
    pub(crate) implied_by: Option<usize>,
}

/// A fact with its wording.
#[derive(Debug)]
pub(crate) struct Message {
    pub(crate) fact: Reading,
    pub(crate) template: Rc<Template>,
    pub(crate) is_guessed: bool,
    pub(crate) marks: Marks,
}
