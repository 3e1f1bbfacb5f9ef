//! What a fact is about, as far as its wording and the type of its value show in any domain.

use sentplan_english::value::Dimension;
use sentplan_triples::Stage;

use super::analysis::{Analysis, Message};
use super::cues::Cue;
use super::sort::Sort;
use super::template::Predication;
use super::value::Kind;

/// Facts of one theme read best side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Theme {
    /// What the subject is, and where.
    Identity,
    Beginning,
    Status,
    Hours,
    Dates,
    Money,
    Size,
    Duration,
    /// What it has or lacks, by a flag or a count.
    Belongings,
    /// Any other figure that it has.
    Measures,
    /// What a flag says of it.
    Qualities,
    Contact,
    /// Its ties to others.
    Relations,
    Attributes,
    End,
}

impl Theme {
    pub(super) fn of(analysis: &Analysis<'_>, message: &Message) -> Self {
        let Message { fact, template, marks, .. } = message;
        let (subject, value) = (&analysis.referents[fact.subject], &fact.value);
        let predication = template.predication();
        let is_had = predication <= Predication::Lack;
        // "A vegan dish", "a house in Skarv"
        let describes_kind = subject.kind.is_some()
            && !subject.sorts.has(Sort::Person)
            && (marks.within.is_some()
                || template.is_locative() && value.truth().is_none()
                || template.is_adjective() && !value.is_amount());
        let dimension = value.dimension().or_else(|| {
            (value.is_amount() && Cue::Money.has(fact.predicate.head())).then_some(Dimension::Money)
        });
        match (marks.stage, dimension) {
            (Stage::Definition, _) if !template.is_attribute() => Self::Identity,
            _ if describes_kind || template.is_classification() && value.is_nominal() => {
                Self::Identity
            }
            _ if marks.is_hour || fact.predicate.has_cue(Cue::OfHours) => Self::Hours,
            _ if predication == Predication::Attribute => Self::Attributes,
            (Stage::Beginning, _) => Self::Beginning,
            _ if fact.predicate.head() == "status" => Self::Status,
            (Stage::End, _) if marks.is_over => Self::End,
            (_, Some(Dimension::Money)) => Self::Money,
            _ if predication == Predication::Measure && !value.is_time() => Self::Measures,
            _ if is_had && !value.is_time() => Self::Belongings,
            _ if value.is_time() || template.says_when() => Self::Dates,
            (_, Some(Dimension::Length | Dimension::Mass | Dimension::Volume)) => Self::Size,
            (_, Some(Dimension::Time)) => Self::Duration,
            _ if value.truth().is_some() => Self::Qualities,
            _ if value.kind == Kind::Code && template.text.contains(" reached ") => Self::Contact,
            _ => Self::Relations,
        }
    }

    /// Themes of one rank keep the order of their first facts.
    pub(super) fn rank(self) -> u8 {
        match self {
            Self::Identity => 0,
            Self::Beginning | Self::Status => 1,
            Self::Contact => 3,
            Self::End => 4,
            Self::Attributes => 5,
            _ => 2,
        }
    }
}
