//! Numbers and dates, as spreadsheets write them in different countries.

use itertools::Itertools;

use crate::read::settings::DecimalMark;
use crate::spelling::{is_digits, is_year};

/// With more groups than this, `192.168.100.200` would be a number.
const MAX_GROUPS: usize = 3;

/// The signs that a spreadsheet puts after a number.
const SIGNS: [char; 4] = ['%', '€', '$', '£'];

/// The number as a program writes it, with any sign after it, if it is one under this mark.
pub(super) fn number(cell: &str, mark: DecimalMark) -> Option<String> {
    if let Some(amount) = cell.strip_suffix(SIGNS) {
        let sign = &cell[amount.len()..];
        let space = if sign == "%" { "" } else { " " };
        return Some(decimal(amount.trim_end(), mark)? + space + sign);
    }
    let is_signed =
        |(_, exponent): &(&str, &str)| exponent.strip_prefix(['+', '-']).is_some_and(is_digits);
    let amount = cell.split_once(['e', 'E']).filter(is_signed).map_or(cell, |(amount, _)| amount);
    Some(decimal(amount, mark)? + &cell[amount.len()..])
}

fn decimal(cell: &str, mark: DecimalMark) -> Option<String> {
    let (point, separator) = if mark == DecimalMark::Comma { (',', '.') } else { ('.', ',') };
    let (sign, digits) = cell.split_at(usize::from(cell.starts_with('-')));
    let (whole, fraction) = digits.split_once(point).map_or((digits, None), |(a, b)| (a, Some(b)));
    // With no fraction, groups between plain spaces may be a telephone number.
    let is_separator = |c| {
        c == separator
            || matches!(c, '\u{a0}' | '\u{202f}' | '\'')
            || c == ' ' && fraction.is_some()
    };
    let groups = whole.split(is_separator).collect_vec();
    let (first, others) = groups.split_first()?;
    let is_grouped = first.len() <= 3
        && !first.starts_with('0')
        && (groups.len() <= MAX_GROUPS || fraction.is_some() || !whole.contains('.'))
        && others.iter().all(|group| group.len() == 3);
    let is_number =
        groups.iter().copied().chain(fraction).all(is_digits) && (others.is_empty() || is_grouped);
    let fraction = fraction.map(|digits| format!(".{digits}")).unwrap_or_default();
    is_number.then(|| format!("{sign}{}{fraction}", groups.concat()))
}

/// Whether the two marks give two numbers, as for `1,500`.
pub(super) fn is_ambiguous(cell: &str) -> bool {
    number(cell, DecimalMark::Point)
        .zip(number(cell, DecimalMark::Comma))
        .is_some_and(|(a, b)| a != b)
}

/// The one mark under which all these cells are numbers.
pub(super) fn decimal_mark<'a>(
    cells: impl Iterator<Item = &'a str> + Clone,
) -> Option<DecimalMark> {
    let fits = |&mark: &DecimalMark| cells.clone().all(|cell| number(cell, mark).is_some());
    [DecimalMark::Point, DecimalMark::Comma].into_iter().filter(fits).exactly_one().ok()
}

/// The places of the year, the month and the day.
#[derive(Clone, Copy)]
pub(super) struct DateOrder([usize; 3]);

impl DateOrder {
    /// The one order in which all these cells are dates. `01/02/2024` alone has none.
    pub(super) fn of<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> Option<Self> {
        let fits = |order: &Self| cells.clone().all(|cell| order.date(cell).is_some());
        [[0, 1, 2], [2, 1, 0], [2, 0, 1]].map(Self).into_iter().filter(fits).exactly_one().ok()
    }

    /// The date as ISO 8601 has it, with any time of day.
    pub(super) fn date(self, cell: &str) -> Option<String> {
        let Some((day, time)) = cell.split_once(' ') else { return self.day(cell) };
        let (hour, rest) = time.split_once(':')?;
        let is_clock = hour.len() <= 2 && time.split([':', '.']).all(is_digits);
        Some(format!("{} {hour:0>2}:{rest}", self.day(day).filter(|_| is_clock)?))
    }

    fn day(self, cell: &str) -> Option<String> {
        let parts: [&str; 3] = cell.split(['/', '.', '-']).collect_array()?;
        let [year, month, day] = self.0.map(|place| parts[place]);
        let up_to = |part: &str, most: u8| {
            part.parse().ok().filter(|number| part.len() <= 2 && (1..=most).contains(number))
        };
        // `2024.1.2` is a version, and no country puts the month first between points.
        let is_customary = !cell.contains('.') || self.0 == [2, 1, 0];
        (is_year(year) && is_customary).then_some(())?;
        Some(format!("{year}-{:02}-{:02}", up_to(month, 12)?, up_to(day, 31)?))
    }
}
