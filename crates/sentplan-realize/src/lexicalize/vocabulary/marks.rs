//! What a built-in wording shows about a fact, beyond its own clause.

use sentplan_triples::Stage;

use crate::lexicalize::sort::Sort;

/// What a fact means for the text. `data/predicates/README.md` has each mark's name.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Marks {
    /// What it shows the subject and the object to be.
    pub(crate) sorts: [Option<Sort>; 2],
    pub(crate) stage: Stage,
    /// Whether it puts its subject in the past.
    pub(crate) is_over: bool,
    /// Whether it shows that its subject has run its course.
    pub(crate) is_finish: bool,
    /// Whether its date is the last of its subject's life.
    pub(crate) is_term: bool,
    /// Whether its tense goes by its date.
    pub(crate) is_dated: bool,
    /// Whether it is about the future, if its subject is a day to come.
    pub(crate) is_forecast: bool,
    /// Whether its value describes the subject at length.
    pub(crate) is_gloss: bool,
    /// Whether it gives one circumstance of an event that other facts may give more of.
    pub(crate) joins: bool,
    /// Whether it is one of the times in its subject's day.
    pub(crate) is_hour: bool,
    pub(crate) description: Option<Description>,
    /// For a place that the subject is in, how large it is: a city, a region or a country.
    pub(crate) within: Option<Extent>,
}

/// What the object tells of the subject.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Description {
    Kind,
    Label,
    Gender,
}

/// The parts of an address, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Extent {
    Site,
    District,
    City,
    Region,
    Country,
}

impl Marks {
    /// `None` if there is no mark of this name.
    pub(super) fn with(mut self, name: &str) -> Option<Self> {
        match name {
            "definition" => self.stage = Stage::Definition,
            "beginning" => self.stage = Stage::Beginning,
            "detail" => self.stage = Stage::Detail,
            "end" => self.stage = Stage::End,
            "over" => self.is_over = true,
            "finish" => self.is_finish = true,
            "term" => self.is_term = true,
            "dated" => self.is_dated = true,
            "forecast" => self.is_forecast = true,
            "gloss" => self.is_gloss = true,
            "joins" => self.joins = true,
            "hours" => self.is_hour = true,
            "site" => self.within = Some(Extent::Site),
            "district" => self.within = Some(Extent::District),
            "city" => self.within = Some(Extent::City),
            "region" => self.within = Some(Extent::Region),
            "country" => self.within = Some(Extent::Country),
            "kind" => self.description = Some(Description::Kind),
            "label" => self.description = Some(Description::Label),
            "gender" => self.description = Some(Description::Gender),
            _ => return None,
        }
        Some(self)
    }

    /// Those that hold however the fact is worded.
    pub(crate) fn for_any_wording(self) -> Self {
        let description = self.description.filter(|&found| found == Description::Gender);
        Self { stage: self.stage, is_over: self.is_over, description, ..Self::default() }
    }
}
