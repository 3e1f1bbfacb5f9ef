//! What a heading asks of a fact's value.

use sentplan_english::value::{Dimension, Unit};
use sentplan_english::{Class, noun};

use crate::lexicalize::cues::Cue;
use crate::lexicalize::sort::Sort;
use crate::lexicalize::value::{Kind, Value};
use crate::lexicalize::word;

/// `data/predicates/README.md` says what each admits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Object {
    /// Any name or noun.
    Nominal,
    Number,
    Measure,
    Amount,
    Rank,
    Share,
    Period,
    Result,
    Year,
    Date,
    Past,
    Time,
    Weekday,
    Adjective,
    Participle,
    Colour,
    Money,
    Nationality,
    Common,
    Code,
    Plural,
    Title,
    /// A word of this list.
    Listed(Cue),
    Truth(bool),
    Flag,
}

impl Object {
    pub(super) fn named(name: &str) -> Option<Self> {
        Some(match name {
            "number" => Self::Number,
            "measure" => Self::Measure,
            "amount" => Self::Amount,
            "rank" => Self::Rank,
            "share" => Self::Share,
            "period" => Self::Period,
            "result" => Self::Result,
            "year" => Self::Year,
            "date" => Self::Date,
            "past" => Self::Past,
            "time" => Self::Time,
            "weekday" => Self::Weekday,
            "adjective" => Self::Adjective,
            "participle" => Self::Participle,
            "colour" => Self::Colour,
            "money" => Self::Money,
            "nationality" => Self::Nationality,
            "common" => Self::Common,
            "code" => Self::Code,
            "plural" => Self::Plural,
            "title" => Self::Title,
            "course" => Self::Listed(Cue::Course),
            "meal" => Self::Listed(Cue::Meal),
            "ease" => Self::Listed(Cue::Ease),
            "ending" => Self::Listed(Cue::Ending),
            "side" => Self::Listed(Cue::Side),
            "lifestyle" => Self::Listed(Cue::Lifestyle),
            "frequency" => Self::Listed(Cue::Frequency),
            "outcome" => Self::Listed(Cue::Done),
            "happening" => Self::Listed(Cue::Happened),
            "true" | "false" => Self::Truth(name == "true"),
            "flag" => Self::Flag,
            _ => return None,
        })
    }

    /// Of two that admit a value, the narrower has the greater number.
    pub(super) fn narrowness(self) -> u8 {
        match self {
            Self::Nominal | Self::Amount | Self::Date | Self::Result => 0,
            Self::Listed(Cue::Meal) => 3,
            Self::Year
            | Self::Share
            | Self::Money
            | Self::Colour
            | Self::Participle
            | Self::Period
            | Self::Listed(_) => 2,
            _ => 1,
        }
    }

    pub(super) fn admits(self, value: &Value) -> bool {
        let Value { kind, text, .. } = value;
        match self {
            Self::Nominal => (value.is_nominal() || *kind == Kind::Sentence) && !value.denies(),
            Self::Number => matches!(kind, Kind::Number(_)),
            Self::Measure => *kind == Kind::Measure,
            Self::Amount => value.is_amount(),
            Self::Rank => value.is_count() && text != "0",
            Self::Share => *kind == Kind::Measure && text.ends_with('%'),
            Self::Period => {
                let unit = text.rsplit(' ').next().and_then(Unit::parse);
                *kind == Kind::Measure
                    && unit.is_some_and(|unit| unit.dimension() == Dimension::Time)
            }
            Self::Result => {
                value.is_amount()
                    || text.chars().all(|c| c.is_ascii_digit() || ":.".contains(c))
                        && text.len() > 1
            }
            Self::Year => value.is_recent_year(),
            Self::Date => *kind == Kind::Time || value.as_date().is_some(),
            Self::Past => value.is_past(),
            Self::Time => *kind == Kind::Time && text.starts_with(|c: char| c.is_ascii_digit()),
            Self::Weekday => (text.split([' ', ',']).next())
                .is_some_and(|day| Class::Weekday.contains(day.trim_end_matches('s'))),
            Self::Adjective => *kind == Kind::Adjective && is_state(value),
            Self::Participle => *kind == Kind::Adjective && word::is_participle(text),
            Self::Colour => Class::Colour.contains(text) || text.eq_ignore_ascii_case("amber"),
            Self::Money => value.dimension() == Some(Dimension::Money),
            Self::Common => *kind == Kind::Common && is_state(value),
            Self::Nationality => *kind == Kind::Nationality,
            Self::Code => *kind == Kind::Code,
            Self::Plural => value.is_nominal() && word::is_plural(noun::head(text)),
            Self::Title => {
                let head = noun::head(text);
                value.is_nominal()
                    && (Sort::of_noun(head) == Some(Sort::Person) || Cue::Office.has(head))
            }
            Self::Listed(Cue::Course) => {
                value.is_nominal() && Cue::Course.has_noun(noun::head(text))
            }
            Self::Listed(cue) => cue.has(text),
            Self::Truth(truth) => value.truth() == Some(truth),
            Self::Flag => value.truth().is_some(),
        }
    }
}

/// Whether something can "be" it, as it cannot be "none" or "failed".
fn is_state(value: &Value) -> bool {
    !value.denies() && !Cue::Happened.has(&value.text)
}
