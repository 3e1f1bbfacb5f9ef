//! The sorts of thing that an entity can be shown to be.

use std::ops::BitOrAssign;

use sentplan_english::{Animacy, noun};

use super::cues::Cue;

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
    /// Anything that has a location, people too.
    Located,
    /// Anything but a person.
    Thing,
}

impl Sort {
    pub(super) fn named(name: &str) -> Option<Self> {
        use Sort::{Event, Food, Located, Organisation, Person, Place, Thing, Time, Work};
        let sorts = [Person, Place, Organisation, Work, Food, Time, Event, Located, Thing];
        sorts.into_iter().find(|sort| format!("{sort:?}").eq_ignore_ascii_case(name))
    }

    /// The sort that a noun names, if it is one of those with a list.
    pub(super) fn listed(noun: &str) -> Option<Self> {
        let cues = [
            (Cue::Place, Self::Place),
            (Cue::Organisation, Self::Organisation),
            (Cue::Event, Self::Event),
            (Cue::Work, Self::Work),
            (Cue::Food, Self::Food),
        ];
        cues.into_iter().find(|(cue, _)| cue.has_noun(noun)).map(|(_, sort)| sort)
    }

    /// The sort that any common noun names.
    pub(super) fn of_noun(noun: &str) -> Option<Self> {
        Self::listed(noun).or_else(|| match noun::animacy(&noun.to_lowercase())? {
            Animacy::Person => Some(Self::Person),
            Animacy::Thing => Some(Self::Thing),
        })
    }
}

/// All that an entity has been shown to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sorts(u16);

impl Sorts {
    const PERSON: u16 = Self::bit(Sort::Person);
    const THINGS: u16 = !Self::PERSON & !Self::bit(Sort::Located);

    const fn bit(sort: Sort) -> u16 {
        1 << sort as u8
    }

    /// Whether anything points to a person.
    pub(super) fn may_be_person(self) -> bool {
        self.0 & Self::PERSON != 0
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
            animacy => {
                (animacy.is_some() || sort == Sort::Located) && self.0 & Self::bit(sort) != 0
            }
        }
    }
}

impl BitOrAssign<Option<Sort>> for Sorts {
    fn bitor_assign(&mut self, sort: Option<Sort>) {
        self.0 |= sort.map_or(0, Self::bit);
    }
}
