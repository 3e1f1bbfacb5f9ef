//! Tells times, seasons and amounts by their spelling.

use sentplan_english::value::{Convention, Date, Dimension, Numeral, Unit};
use sentplan_english::{Class, Classes};

use super::cues::Cue;
use super::word;

/// The numbers that may be years.
pub(super) const YEARS: std::ops::Range<u16> = 1000..2200;

pub(super) fn is_span_of_years(text: &str) -> bool {
    let parts =
        text.split_once('-').and_then(|(a, b)| a.parse::<u16>().ok().zip(b.parse::<u16>().ok()));
    text.len() == "2011-12".len()
        && parts
            .is_some_and(|(first, second)| YEARS.contains(&first) && (first + 1) % 100 == second)
}

/// The ends of "10-14".
pub(super) fn range(text: &str) -> Option<[&str; 2]> {
    let (low, high) = text.split_once(['-', '–']).or_else(|| text.split_once(" to "))?;
    let ends = [low, high].map(str::trim);
    let [low, high] =
        ends.map(|end| end.parse::<f64>().ok().filter(|_| Numeral::parse(end).is_some()));
    (low? < high?).then_some(ends)
}

pub(super) fn is_time(text: &str) -> bool {
    let words: Vec<&str> = text.split(' ').collect();
    let first = words[0].trim_end_matches("'s");
    let is_day =
        Classes::of(first).has_any(&[Class::Weekday, Class::RelativeDay]) || first == "tonight";
    let is_part = |word: &&str| Class::TimeNoun.contains(word) || Class::Weekday.contains(word);
    let is_hour = |text: &str| text.parse::<u8>().is_ok_and(|hour| hour <= 24);
    let is_clock = first.split_once(':').is_some_and(|(hour, rest)| {
        is_hour(hour) && rest.len() >= 2 && rest.starts_with(|c: char| c.is_ascii_digit())
    });
    let is_day_of_month = matches!(words[..], [a, b] if Class::Month.contains(a) && b.parse::<u8>().is_ok() || Class::Month.contains(b) && a.parse::<u8>().is_ok());
    is_clock && words.len() <= 2
        || is_day_of_month
        || is_day && words[1..].iter().all(is_part)
        || words.len() == 2
            && (Class::TimeAdverb.contains(first) && is_part(&words[1])
                || is_hour(first) && Class::Meridiem.contains(words[1]))
}

/// The text of an amount that brings its own unit, or `None` if it is no amount.
pub(super) fn measure(text: &str, convention: Convention) -> Option<String> {
    let (number, rest) = text.split_once(' ').unwrap_or((text, ""));
    if let Some(number) = Numeral::parse(number) {
        let noted = rest.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let unit = noted.unwrap_or(rest);
        match Unit::parse(unit) {
            Some(read)
                if !read.is_symbol() && unit.len() > 3 || read.dimension() == Dimension::Money =>
            {
                return Some(read.write(&number, convention));
            }
            Some(_) => return Some(format!("{number} {unit}")),
            // In "1984 (novel)" the brackets tell namesakes apart.
            None if noted.is_some()
                && text.split(' ').next().is_some_and(|year| Date::parse(year).is_some()) =>
            {
                return None;
            }
            None => {}
        }
    }
    let mut words = text
        .split(' ')
        .skip_while(|word| Cue::Hedge.has(word) && !word.starts_with(char::is_uppercase));
    let first = words.next()?.trim_start_matches(|c| "$€£¥₹+-−~<>≤≥".contains(c));
    let suffix = first.trim_start_matches(|c: char| c.is_ascii_digit() || ".,-–/x×$€£".contains(c));
    let is_number = first.starts_with(|c: char| c.is_ascii_digit())
        && (suffix.is_empty()
            || matches!(suffix, "k" | "K" | "M" | "B" | "bn" | "+")
            || Unit::parse(suffix).is_some_and(|unit| {
                !unit.is_ambiguous() || word::is_lower_case(suffix) || suffix == "W"
            }));
    // "1046-8188" and "978-1-4165" are codes.
    let is_code = !text.contains(' ')
        && suffix.is_empty()
        && text == first
        && (first.len() > "100-120".len()
            || first.starts_with('0') && first.len() > 3
            || first.matches(['-', '.', '/']).count() > 1);
    let is_plain = |word: &str| {
        !word.contains(char::is_uppercase)
            || word.ends_with(')')
            || word.starts_with('(')
            || Unit::parse(word).is_some()
    };
    (is_number && !is_code && !first.ends_with(',') && words.all(is_plain)).then(|| text.into())
}
