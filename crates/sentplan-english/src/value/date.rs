//! Dates of any precision, with perhaps a time of day.

use std::fmt;

use super::Convention;
use super::numeral::is_digits;
use crate::Class;

/// A year, a month, a day or a moment. Dates sort by the calendar, whatever their time zones.
///
/// ```
/// use sentplan_english::value::{Convention, Date};
///
/// let [month, moment] = ["2024-03", "2024-03-01T10:05:00Z"].map(|text| Date::parse(text).unwrap());
/// assert_eq!(month.write(Convention::British), "March 2024");
/// assert_eq!(moment.write(Convention::British), "1 March 2024 at 10:05 UTC");
/// assert!(month.contains(&moment) && moment.has_day());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: Option<u8>,
    day: Option<u8>,
    time: Option<Time>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Time {
    hour: u8,
    minute: u8,
    /// As written, with its colon. It is empty on the minute.
    seconds: String,
    /// With its space, or empty.
    zone: String,
}

impl Date {
    /// Reads ISO 8601's extended form, or a date with its month in letters, whole or cut
    /// short. Midnight in UTC or in no zone is how a bare day is often stored, and is read as one.
    pub fn parse(text: &str) -> Option<Self> {
        let date = Self::from_iso(text).or_else(|| Self::from_words(text))?;
        let is_leap = date.year % 4 == 0 && (date.year % 100 != 0 || date.year % 400 == 0);
        let days = match date.month {
            Some(2) => 28 + u8::from(is_leap),
            Some(4 | 6 | 9 | 11) => 30,
            None | Some(1..=12) => 31,
            Some(_) => return None,
        };
        date.day.is_none_or(|day| (1..=days).contains(&day)).then_some(date)
    }

    fn from_iso(text: &str) -> Option<Self> {
        let (date, time) = match text.split_once(['T', ' ']) {
            Some((date, time)) => {
                (date.strip_prefix('+').unwrap_or(date), Some(Time::parse(time)?))
            }
            None => (text, None),
        };
        let mut parts = date.split('-');
        let year = parts.next().filter(|year| year.len() == 4 && is_digits(year))?.parse().ok()?;
        let (month, day) = match parts.map(two_digits).collect::<Option<Vec<_>>>()?[..] {
            [month, day] => (Some(month), Some(day)),
            [month] if time.is_none() => (Some(month), None),
            [] if time.is_none() => (None, None),
            _ => return None,
        };
        Some(Self { year, month, day, time: time.filter(|time| !time.is_placeholder()) })
    }

    fn from_words(text: &str) -> Option<Self> {
        // `May-2024` and `3-May-2024` are a spreadsheet's, but `3-5 May 2024` is a range.
        let marks: &[char] = if text.contains(' ') { &[' ', ','] } else { &['-'] };
        let words: Vec<&str> = text.split(marks).filter(|word| !word.is_empty()).collect();
        let (day, month, year) = match words[..] {
            [month, year] => (None, month, year),
            [day, month, year] if day.starts_with(char::is_numeric) => (Some(day), month, year),
            [month, day, year] => (Some(day), month, year),
            _ => return None,
        };
        let month = month.trim_end_matches('.').to_ascii_lowercase();
        let is_named = |name: &str| {
            name == month || (month.len() == 3 || month == "sept") && name.starts_with(&month)
        };
        let month = Class::Month.words().position(is_named)?;
        let day = day.map(|day| day.trim_end_matches(char::is_alphabetic).parse()).transpose();
        let year = Self::from_iso(year).filter(|year| year.month.is_none())?;
        Some(Self { month: Some(month as u8 + 1), day: day.ok()?, ..year })
    }

    /// Its year.
    pub fn year(&self) -> u16 {
        self.year
    }

    /// Whether it names a day, and so takes "on" rather than "in".
    pub fn has_day(&self) -> bool {
        self.day.is_some()
    }

    /// Whether `other` is this date, or falls within it.
    pub fn contains(&self, other: &Self) -> bool {
        self.year == other.year
            && (self.month.is_none() || self.month == other.month)
            && (self.day.is_none() || self.day == other.day)
            && (self.time.is_none() || self.time == other.time)
    }

    /// A number that grows with the date, to the second.
    pub fn ordinal(&self) -> u64 {
        let time = self.time.as_ref().map_or([0; 3], |time| {
            [time.hour, time.minute, time.seconds.get(1..3).and_then(two_digits).unwrap_or(0)]
        });
        let parts = [self.month.unwrap_or(0), self.day.unwrap_or(0)].into_iter().chain(time);
        parts.fold(self.year.into(), |sum: u64, part| sum * 100 + u64::from(part))
    }

    /// The date in words.
    pub fn write(&self, convention: Convention) -> String {
        let year = self.year;
        let month = self.month.and_then(|month| Class::Month.words().nth(usize::from(month) - 1));
        let Some(month) = month.map(|name| name[..1].to_uppercase() + &name[1..]) else {
            return year.to_string();
        };
        let date = match (self.day, convention) {
            (None, _) => format!("{month} {year}"),
            (Some(day), Convention::British) => format!("{day} {month} {year}"),
            (Some(day), Convention::American) => format!("{month} {day}, {year}"),
        };
        let comma = if convention == Convention::American { "," } else { "" };
        match &self.time {
            Some(time) => format!("{date}{comma} at {}", time.write(convention)),
            None => date,
        }
    }
}

/// ISO 8601's extended form, which [`Date::parse`] reads.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}", self.year)?;
        [self.month, self.day].iter().flatten().try_for_each(|part| write!(f, "-{part:02}"))?;
        let Some(Time { hour, minute, seconds, zone }) = &self.time else { return Ok(()) };
        let zone = if zone == " UTC" { "Z" } else { zone.trim_start_matches(" UTC") };
        write!(f, "T{hour:02}:{minute:02}{seconds}{zone}")
    }
}

impl Time {
    fn parse(text: &str) -> Option<Self> {
        let end = text.find(['Z', '+', '-', ' ']).unwrap_or(text.len());
        let zone = match text[end..].trim_start() {
            "" => String::new(),
            "Z" | "UTC" | "+00:00" | "+0000" | "+00" => " UTC".into(),
            offset if is_digits(&offset.strip_prefix(['+', '-'])?.replace(':', "")) => {
                format!(" UTC{offset}")
            }
            _ => return None,
        };
        let (hour, rest) = text[..end].split_once(':')?;
        let (minute, seconds) = rest.split_at_checked(2)?;
        let digits = seconds.replacen(':', "", 1).replacen('.', "", 1);
        if !(seconds.is_empty() || seconds.starts_with(':') && is_digits(&digits)) {
            return None;
        }
        let seconds = match seconds.split_once('.') {
            _ if digits.bytes().all(|digit| digit == b'0') => "",
            Some((whole, fraction)) if fraction.bytes().all(|digit| digit == b'0') => whole,
            _ => seconds,
        };
        let (hour, minute) = (two_digits(hour)?, two_digits(minute)?);
        (hour < 24 && minute < 60).then(|| Self { hour, minute, seconds: seconds.into(), zone })
    }

    fn is_placeholder(&self) -> bool {
        (self.hour, self.minute) == (0, 0) && self.seconds.is_empty() && self.zone.len() <= 4
    }

    fn write(&self, convention: Convention) -> String {
        let Self { hour, minute, seconds, zone } = self;
        match convention {
            Convention::British => format!("{hour:02}:{minute:02}{seconds}{zone}"),
            Convention::American => {
                let half = if *hour < 12 { "am" } else { "pm" };
                format!("{}:{minute:02}{seconds} {half}{zone}", (hour + 11) % 12 + 1)
            }
        }
    }
}

fn two_digits(text: &str) -> Option<u8> {
    text.parse().ok().filter(|_| text.len() == 2 && is_digits(text))
}
