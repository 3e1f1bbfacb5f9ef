//! The sorts of thing that an entity can be shown to be.

use std::ops::BitOrAssign;

use sentplan_english::{Animacy, noun};

use super::cues::{self, Cue};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sort {
    Person,
    Place,
    Organisation,
    /// A book, a film or the like: one thing, even if it is called "Peanuts".
    Work,
    Food,
    Time,
    Event,
    /// What a shop sells.
    Goods,
    /// A species or the like.
    Organism,
    /// A host, a service or a job that runs.
    System,
    /// A flight, a route or the like.
    Journey,
    /// An order, a ticket, a policy or the like.
    Record,
    /// A post that is advertised.
    Vacancy,
    /// Anything that has a location, people too.
    Located,
    /// Anything but a person.
    Thing,
}

impl Sort {
    const ALL: [Self; 15] = {
        use Sort::*;
        [
            Person,
            Place,
            Organisation,
            Work,
            Food,
            Time,
            Event,
            Goods,
            Organism,
            System,
            Journey,
            Record,
            Vacancy,
            Located,
            Thing,
        ]
    };

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|sort| format!("{sort:?}").eq_ignore_ascii_case(name))
    }

    /// The sort that a noun names, if it is one of those with a list.
    pub(super) fn listed(noun: &str) -> Option<Self> {
        let cues = [
            (Cue::Place, Self::Place),
            (Cue::Organisation, Self::Organisation),
            (Cue::Event, Self::Event),
            (Cue::Work, Self::Work),
            (Cue::Food, Self::Food),
            (Cue::Product, Self::Goods),
            (Cue::Journey, Self::Journey),
            (Cue::Record, Self::Record),
        ];
        cues.into_iter().find(|(cue, _)| cue.has_noun(noun)).map(|(_, sort)| sort)
    }

    /// The sort that any common noun names.
    pub(super) fn of_noun(noun: &str) -> Option<Self> {
        let organism = || cues::is_organism(noun).then_some(Self::Organism);
        Self::listed(noun).or_else(organism).or_else(|| {
            match noun::animacy(&noun.to_lowercase())? {
                Animacy::Person => Some(Self::Person),
                Animacy::Thing => Some(Self::Thing),
            }
        })
    }
}

/// All that an entity has been shown to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Sorts(u16);

impl Sorts {
    const PERSON: u16 = Self::bit(Sort::Person);
    const THINGS: u16 = !Self::PERSON & !Self::bit(Sort::Located);

    const fn bit(sort: Sort) -> u16 {
        1 << sort as u8
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether anything points to this sort, whatever else does.
    pub(super) fn includes(self, sort: Sort) -> bool {
        self.0 & Self::bit(sort) != 0
    }

    /// 0 for no sort, 1 if it has only those that say little, and else 2.
    pub(super) fn narrowness(self) -> u8 {
        let broad = Self::bit(Sort::Located) | Self::bit(Sort::Thing);
        u8::from(!self.is_empty()) + u8::from(self.0 & !broad != 0)
    }

    /// Whether it is known to be of one of those sorts.
    pub(super) fn has_any(self, sorts: Self) -> bool {
        Sort::ALL.into_iter().any(|sort| sorts.includes(sort) && self.has(sort))
    }

    pub(super) fn has_any_of(self, sorts: &[Sort]) -> bool {
        sorts.iter().any(|&sort| self.has(sort))
    }

    /// Whether anything points to a person.
    pub(super) fn may_be_person(self) -> bool {
        self.includes(Sort::Person)
    }

    /// Adds weaker evidence, as far as it agrees with what is known.
    pub(super) fn add_if_consistent(&mut self, other: Self) {
        self.0 |= match self.animacy() {
            Some(Animacy::Person) => other.0 & !Self::THINGS,
            Some(Animacy::Thing) => other.0 & !Self::PERSON,
            None => other.0,
        };
    }

    /// Evidence both for a person and for a thing counts for neither.
    pub(super) fn animacy(self) -> Option<Animacy> {
        match (self.0 & Self::PERSON != 0, self.0 & Self::THINGS != 0) {
            (true, false) => Some(Animacy::Person),
            (false, true) => Some(Animacy::Thing),
            _ => None,
        }
    }

    pub(super) fn has(self, sort: Sort) -> bool {
        match self.animacy() {
            Some(Animacy::Thing) if sort == Sort::Thing => true,
            animacy => (animacy.is_some() || sort == Sort::Located) && self.includes(sort),
        }
    }
}

impl BitOrAssign<Option<Sort>> for Sorts {
    fn bitor_assign(&mut self, sort: Option<Sort>) {
        self.0 |= sort.map_or(0, Self::bit);
    }
}
