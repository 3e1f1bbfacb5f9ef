//! Finds the thousands or millions that a key counts its number in: `revenue_usd_m`, `debt (£bn)`.

use sentplan_english::value::{Convention, Dimension, Numeral, Unit};

use super::cues::Cue;

/// A power of ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scale {
    Thousand = 3,
    Million = 6,
    Billion = 9,
}

impl Scale {
    fn named(word: &str) -> Option<Self> {
        match Cue::Scale.paired_with(&word.to_lowercase())? {
            "thousand" => Some(Self::Thousand),
            "million" => Some(Self::Million),
            _ => Some(Self::Billion),
        }
    }

    /// Takes it off the end of a key's words, and leaves any currency there.
    pub(super) fn take(words: &mut Vec<String>) -> Option<Self> {
        let is_money = words.iter().any(|word| Cue::Money.has_noun(word) || is_currency(word));
        let last = words.len().checked_sub(1).filter(|&last| last > 0)?;
        if let Some((scale, currency)) = Self::with_currency(&words[last]) {
            words[last] = currency.into();
            return Some(scale);
        }
        let place = last - usize::from(last > 1 && is_currency(&words[last]));
        // A lone "m" may be metres, and `parts_per_million` is a rate.
        let is_clear = (is_money || words[place].len() > 2) && words[place - 1] != "per";
        let scale = Self::named(&words[place]).filter(|_| is_clear)?;
        let start = place - usize::from(place > 1 && words[place - 1] == "in");
        words.drain(start..=place);
        Some(scale)
    }

    /// Reads a note such as "USD m", "£bn" or "in millions".
    pub(super) fn of_note(note: &str) -> Option<(Self, Option<Unit>)> {
        let note = note.strip_prefix("in ").unwrap_or(note);
        let joined = note.replace(" of ", "").replace([' ', ','], "");
        match Self::with_currency(&joined) {
            Some((scale, currency)) => Some((scale, Unit::parse(currency))),
            None => Some((Self::named(note).filter(|_| note.len() > 2)?, None)),
        }
    }

    /// Parts `musd` and `$bn`.
    fn with_currency(word: &str) -> Option<(Self, &str)> {
        word.char_indices().skip(1).find_map(|(at, _)| {
            let (start, end) = word.split_at(at);
            let mut orders = [(start, end), (end, start)].into_iter();
            orders.find_map(|(scale, currency)| {
                Some((Self::named(scale)?, currency)).filter(|_| is_currency(currency))
            })
        })
    }

    /// So many of it, and perhaps of a unit.
    pub(super) fn write(
        self,
        amount: &Numeral,
        unit: Option<&Unit>,
        convention: Convention,
    ) -> String {
        let whole = Numeral::parse(&format!("{amount}e+{}", self as u8));
        match (unit, whole) {
            (Some(unit), Some(whole)) => unit.write(&whole, convention),
            (None, Some(whole)) if self == Self::Thousand => whole.to_string(),
            _ => format!("{amount} {}", format!("{self:?}").to_lowercase()),
        }
    }
}

fn is_currency(word: &str) -> bool {
    Unit::parse(word).is_some_and(|unit| unit.dimension() == Dimension::Money && unit.is_symbol())
}
