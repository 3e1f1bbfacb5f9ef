//! One fact, as it was read and as it is to be worded.

use std::rc::Rc;

use crate::lexicalize::predicate::Predicate;
use crate::lexicalize::template::{Phrase, Template};
use crate::lexicalize::value::Value;
use crate::lexicalize::vocabulary::{Bearer, Marks, Usage};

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
    pub(super) fn usage<'a>(&'a self, subject: &'a Bearer) -> Usage<'a> {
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
    pub(crate) adjunct: Option<Adjunct>,
}

/// How a fact is said in the clause of another: "in linguistics", after "holds a PhD".
#[derive(Debug)]
pub(crate) struct Adjunct {
    pub(crate) host: usize,
    /// Only its phrases are used.
    pub(crate) template: Rc<Template>,
}

impl Message {
    /// If it gives one circumstance of an event, the words for that event and its own phrase.
    pub(crate) fn circumstance(&self) -> Option<(String, &Phrase)> {
        let (event, phrase) = self.template.frame()?.circumstance()?;
        // "Moved from" and "moved to" are one move, if there is only one of each.
        let is_path = self.is_guessed && matches!(phrase.link(), "from" | "to");
        // So are "was collected by" and "was collected on".
        let is_deed = event.starts_with("was ")
            && event.split(' ').count() == 2
            && self.template.single_event().is_none()
            && (self.is_guessed || self.template.says_when());
        ((self.marks.joins || is_path || is_deed) && !self.fact.is_one_of_several)
            .then_some((event, phrase))
    }
}
