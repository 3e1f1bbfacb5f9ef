//! One fact, as it was read and as it is to be worded.

use std::rc::Rc;

use crate::lexicalize::predicate::Predicate;
use crate::lexicalize::sort::Sorts;
use crate::lexicalize::template::{Phrase, Template};
use crate::lexicalize::value::Value;
use crate::lexicalize::vocabulary::{Marks, Usage};

/// A fact as it was read.
#[derive(Debug)]
pub(crate) struct Reading {
    pub(crate) subject: usize,
    pub(crate) predicate: Rc<Predicate>,
    pub(crate) value: Value,
    /// The referent that the value names, if it names one.
    pub(crate) object: Option<usize>,
    /// Whether the subject has other values for the same predicate.
    pub(crate) is_one_of_several: bool,
    /// Another fact that says this one too.
    pub(crate) implied_by: Option<usize>,
}

impl Reading {
    pub(super) fn usage(&self, subject: Sorts) -> Usage<'_> {
        Usage { subject, value: &self.value, is_one_of_several: self.is_one_of_several }
    }
}

/// A fact with its wording.
#[derive(Debug)]
pub(crate) struct Message {
    pub(crate) fact: Reading,
    pub(crate) template: Rc<Template>,
    pub(crate) is_guessed: bool,
    pub(crate) marks: Marks,
}

impl Message {
    /// If it gives one circumstance of an event, the words for that event and its own phrase.
    pub(crate) fn circumstance(&self) -> Option<(String, &Phrase)> {
        let (event, phrase) = self.template.frame()?.circumstance()?;
        // "Moved from" and "moved to" are one move, if there is only one of each.
        let is_path = self.is_guessed && matches!(phrase.link(), "from" | "to");
        ((self.marks.joins || is_path) && !self.fact.is_one_of_several).then_some((event, phrase))
    }
}
