//! Units of measurement and currencies, from `data/units.txt`.

use std::sync::LazyLock;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{Convention, Numeral};
use crate::noun;

/// What a unit measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dimension {
    /// Metres, inches.
    Length,
    /// Grams, pounds.
    Mass,
    /// Litres, cups.
    Volume,
    /// Seconds, years.
    Time,
    /// Degrees Celsius.
    Temperature,
    /// Bytes.
    Data,
    /// Any currency.
    Money,
    /// Per cent.
    Share,
    /// Watts, volts.
    Electricity,
    /// Anything else.
    Other,
}

impl Dimension {
    /// What a noun such as "width" or "latency" is measured in, if the lexicon knows.
    ///
    /// ```
    /// use sentplan_english::value::Dimension;
    ///
    /// assert_eq!(Dimension::of("latency"), Some(Dimension::Time));
    /// ```
    pub fn of(measure: &str) -> Option<Self> {
        MEASURES.get(measure).copied()
    }
}

/// A unit of measurement or a currency.
///
/// ```
/// use sentplan_english::value::{Convention, Numeral, Unit};
///
/// let write = |amount, unit| Unit::parse(unit).unwrap().write(&Numeral::parse(amount).unwrap(), Convention::British);
/// assert_eq!(write("12.5", "USD"), "$12.50");
/// assert_eq!(write("52428800000", "bytes"), "52.4 GB");
/// assert_eq!(write("0.04", "kilometrePerSeconds"), "0.04 kilometres per second");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Unit {
    entry: Entry,
    /// "Square " or "cubic ", or empty.
    power: &'static str,
    /// The unit after "per".
    divisor: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Entry {
    /// What stands before and after the number.
    affixes: (&'static str, &'static str),
    /// The same unit's name, if it is written out.
    name: Option<&'static str>,
    dimension: Dimension,
    is_ambiguous: bool,
}

static ENTRIES: LazyLock<FxHashMap<&str, Entry>> = LazyLock::new(|| {
    let mut entries = FxHashMap::default();
    for (dimension, line) in lines().filter(|(_, line)| !line.starts_with(MEASURES_MARK)) {
        let (written, spellings) = line.split_once(" | ").unwrap_or((line, ""));
        let affixes = written.split_once('#');
        let name = affixes.is_none().then_some(written);
        for spelling in spellings.split_whitespace().chain(name) {
            let plain = spelling.trim_end_matches('?');
            let affixes = affixes.unwrap_or_default();
            entries
                .insert(plain, Entry { affixes, name, dimension, is_ambiguous: plain != spelling });
        }
    }
    entries
});

const MEASURES_MARK: &str = "of: ";

static MEASURES: LazyLock<FxHashMap<&str, Dimension>> = LazyLock::new(|| {
    let nouns = |(dimension, line): (Dimension, &'static str)| {
        Some(line.strip_prefix(MEASURES_MARK)?.split(' ').map(move |noun| (noun, dimension)))
    };
    lines().filter_map(nouns).flatten().collect()
});

fn lines() -> impl Iterator<Item = (Dimension, &'static str)> {
    use Dimension::*;
    let sections = include_str!("../../data/units.txt").split("\n[").skip(1);
    sections.filter_map(|section| section.split_once("]\n")).flat_map(|(heading, lines)| {
        let dimension = [Length, Mass, Volume, Time, Temperature, Data, Money, Share, Electricity]
            .into_iter()
            .find(|dimension| format!("{dimension:?}") == heading);
        lines
            .lines()
            .filter(|line| !line.is_empty())
            .map(move |line| (dimension.unwrap_or(Other), line))
    })
}

fn find(word: &str) -> Option<Entry> {
    let lower = word.to_lowercase();
    let named = || ENTRIES.get(&*noun::singular(&lower)).filter(|entry| entry.name.is_some());
    ENTRIES.get(word).or_else(|| ENTRIES.get(&*lower)).or_else(named).copied()
}

impl Unit {
    /// Reads a symbol, a currency code or a name such as "square metres" or `metrePerSecond`.
    pub fn parse(text: &str) -> Option<Self> {
        let simple = |entry| Self { entry, power: "", divisor: None };
        if let Some(entry) = find(text).or_else(|| find(&text.replace([' ', '_'], ""))) {
            return Some(simple(entry));
        }
        let spaced =
            text.chars().flat_map(|c| [c.is_uppercase().then_some(' '), Some(c)]).flatten();
        let spaced = spaced.collect::<String>().to_lowercase();
        let words = spaced.split([' ', '_']).filter(|word| !word.is_empty()).collect_vec();
        let (power, words) = match words[..] {
            ["square" | "sq", ..] => ("square ", &words[1..]),
            ["cubic", ..] => ("cubic ", &words[1..]),
            _ => ("", &words[..]),
        };
        let (entry, divisor) = match *words {
            [unit] => (find(unit)?, None),
            [unit, "per", divisor] => {
                let divisor = find(divisor)?;
                (find(unit)?, Some(divisor.name.unwrap_or(divisor.affixes.1.trim_start())))
            }
            _ => return None,
        };
        let is_compound = !power.is_empty() || divisor.is_some();
        is_compound.then_some(Self { power, divisor, ..simple(entry) })
    }

    /// What it measures.
    pub fn dimension(&self) -> Dimension {
        let is_derived = self.divisor.is_some() && self.entry.dimension != Dimension::Money;
        if is_derived || !self.power.is_empty() { Dimension::Other } else { self.entry.dimension }
    }

    /// Whether its spelling has other uses, as the "min" of `temp_min` and the "c" of `vitamin_c`.
    pub fn is_ambiguous(&self) -> bool {
        self.entry.is_ambiguous && self.power.is_empty() && self.divisor.is_none()
    }

    /// Whether it is written as a symbol, such as "kg" or "$", and so has no plural.
    pub fn is_symbol(&self) -> bool {
        self.entry.name.is_none() && self.power.is_empty() && self.divisor.is_none()
    }

    /// So many of this unit. A million bytes or more are rounded to three figures; nothing else is.
    pub fn write(&self, amount: &Numeral, convention: Convention) -> String {
        let Self { entry: Entry { affixes: (before, after), name, dimension, .. }, power, .. } =
            self;
        let sign = if amount.is_negative { "-" } else { "" };
        let size = Numeral { is_negative: false, ..amount.clone() };
        let digits =
            if *dimension == Dimension::Money { sum_of_money(size) } else { size.to_string() };
        let text = match name {
            Some("byte") if amount.is_count() && (7..=18).contains(&amount.whole.len()) => {
                bytes(amount)
            }
            Some(name) if amount.is_one() => format!("{amount} {power}{name}"),
            Some(name) => format!("{sign}{digits} {power}{}", noun::plural(name)),
            None if power.is_empty() => format!("{sign}{before}{digits}{after}"),
            None => format!("{amount} {power}{}", after.trim_start()),
        };
        let text = self.divisor.iter().fold(text, |text, divisor| format!("{text} per {divisor}"));
        match convention {
            Convention::British => text,
            Convention::American => text.replace("metre", "meter").replace("litre", "liter"),
        }
    }
}

/// Round millions in words, and otherwise both places of the cents or none.
fn sum_of_money(mut sum: Numeral) -> String {
    if let Some(millions) = sum.in_millions() {
        return millions;
    }
    if sum.fraction.len() == 1 {
        sum.fraction.push('0');
    }
    sum.to_string()
}

fn bytes(count: &Numeral) -> String {
    let thousands = (count.whole.len() - 1) / 3;
    let scaled = count.shifted(-3 * thousands as i32);
    let size: f64 = scaled.to_string().parse().unwrap_or_default();
    let rounded = format!("{size:.*}", 3 - scaled.whole.len());
    let rounded = if rounded.contains('.') { rounded.trim_end_matches('0') } else { &rounded };
    format!("{} {}B", rounded.trim_end_matches('.'), ["M", "G", "T", "P"][thousands - 2])
}
