//! Tells which dates are over and which are to come, with no clock, so that a text never changes.
//!
//! If the caller says what day it is, that settles it. Otherwise nothing is known to be still to
//! come, and a date is over only if it must be for every reader: if it is older than this code, or
//! no later than something that the facts have on record, such as a `last_login`.

use sentplan_english::value::Date;

use super::message::Reading;
use crate::lexicalize::cues::Cue;
use crate::lexicalize::value::Timing;

/// This code is younger than the end of this year, so no text is written before then.
const LAST_YEAR_BEFORE_RELEASE: u16 = 2025;

#[derive(Clone, Debug)]
pub(super) enum Calendar {
    Today(Date),
    /// The latest date that the facts report as over, if any.
    NoEarlierThan(Option<Date>),
}

impl Calendar {
    pub(super) fn new(today: Option<&Date>, facts: &[Reading]) -> Self {
        let recorded = facts.iter().filter(|fact| {
            let words = &fact.predicate.words;
            let is_verb = |word: &String| Cue::Recorded.has(word);
            words.iter().take_while(|word| *word == "last" || is_verb(word)).any(is_verb)
        });
        let latest =
            recorded.filter(|fact| fact.value.is_time()).filter_map(|fact| fact.value.as_date());
        today.cloned().map_or_else(|| Self::NoEarlierThan(latest.max()), Self::Today)
    }

    pub(super) fn timing(&self, date: &Date) -> Timing {
        match self {
            Self::Today(today) if today.contains(date) || date.contains(today) => Timing::Unknown,
            Self::Today(today) if date < today => Timing::Past,
            Self::Today(_) => Timing::Future,
            Self::NoEarlierThan(_) if date.year() <= LAST_YEAR_BEFORE_RELEASE => Timing::Past,
            Self::NoEarlierThan(Some(latest))
                if date == latest || date < latest && !date.contains(latest) =>
            {
                Timing::Past
            }
            Self::NoEarlierThan(_) => Timing::Unknown,
        }
    }
}
