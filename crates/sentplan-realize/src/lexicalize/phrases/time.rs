//! Dates and times.

use sentplan_english::Class;

use super::quantity::is_digits;
use super::{is_preposition, spelling, split_first_word};

/// "1987-03-09" as "9 March 1987", with the time of day if one follows.
pub(crate) fn from_iso_date(text: &str) -> Option<String> {
    let (date, time) = text.split_once('T').unwrap_or((text, ""));
    let [year, month, day] = date.split('-').collect::<Vec<_>>()[..] else { return None };
    let is_well_formed =
        [(year, 4), (month, 2), (day, 2)].iter().all(|&(s, len)| s.len() == len && is_digits(s));
    let day = day.parse::<u8>().ok().filter(|day| is_well_formed && (1..=31).contains(day))?;
    let month = Class::Month.words().nth(month.parse::<usize>().ok()?.checked_sub(1)?)?;
    let date = format!("{day} {} {year}", spelling::capitalized(month));
    if time.is_empty() {
        return Some(date);
    }
    is_clock(time.get(..5)?).then(|| format!("{date} at {}", time.replace('Z', " UTC")))
}

/// "May" is, and "may" is not.
fn is_month(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && Class::Month.contains(word)
}

fn is_clock(word: &str) -> bool {
    word.split_once(':').is_some_and(|(hour, minute)| is_digits(hour) && is_digits(minute))
}

/// A time as an adverbial: "on 9 March 1987", "in 1987", "at 6:30", "today".
/// `None` if it is not recognised as a time.
pub(crate) fn adverbial(time: &str) -> Option<String> {
    let first = split_first_word(time).0.to_lowercase();
    let words: Vec<&str> = time.split([' ', ',']).collect();
    let has_month = words.iter().any(|word| is_month(word));
    let has_day = words.iter().any(|word| {
        let day = word.trim_end_matches(char::is_alphabetic);
        is_digits(day) && day.len() <= 2
    });
    if Class::TimeAdverb.contains(&first) || is_preposition(&first) {
        Some(time.into())
    } else if Class::Weekday.contains(&first) {
        Some(format!("on {}", spelling::capitalized(time)))
    } else if is_clock(&first) {
        Some(match words.iter().skip(1).position(|word| is_clock(word)) {
            Some(last) if Class::Meridiem.contains(words[last]) || last == 0 => {
                format!("from {} to {}", words[..=last].join(" "), words[last + 1..].join(" "))
            }
            Some(_) => format!("from {time}"),
            None => format!("at {time}"),
        })
    } else if has_month && has_day {
        Some(format!("on {time}"))
    } else {
        (has_month || is_digits(time)).then(|| format!("in {time}"))
    }
}

/// Whether the text is a year, or names a month beside a number.
pub(crate) fn is_date(text: &str) -> bool {
    let words = || text.split([' ', ',']);
    is_digits(text) && text.len() == 4 || words().any(is_month) && words().any(is_digits)
}

/// Whether the text opens with a day, a month and a year, as "9 March 1987 at 6:30" does.
pub(crate) fn is_day(text: &str) -> bool {
    matches!(
        text.splitn(4, ' ').collect::<Vec<_>>()[..],
        [day, month, year, ..] if is_digits(day) && is_month(month) && is_digits(year)
    )
}
