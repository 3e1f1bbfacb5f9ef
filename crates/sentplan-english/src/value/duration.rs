//! ISO 8601's durations.

use super::Numeral;

const DATE_PARTS: [(char, &str); 4] = [('Y', "year"), ('M', "month"), ('W', "week"), ('D', "day")];
const TIME_PARTS: [(char, &str); 3] = [('H', "hour"), ('M', "minute"), ('S', "second")];

/// An ISO 8601 duration in words, or `None` if the text is not one.
///
/// ```
/// use sentplan_english::value::write_duration;
///
/// assert_eq!(write_duration("PT1H40M").unwrap(), "1 hour 40 minutes");
/// assert_eq!(write_duration("P509"), None);
/// ```
pub fn write_duration(text: &str) -> Option<String> {
    let text = text.strip_prefix('P')?;
    let (date, time) = text.split_once('T').unwrap_or((text, ""));
    let mut parts = Vec::new();
    for (mut rest, designators) in [(date, &DATE_PARTS[..]), (time, &TIME_PARTS[..])] {
        for &(letter, unit) in designators {
            let Some((digits, after)) = rest.split_once(letter) else { continue };
            let unpadded =
                digits.strip_prefix('0').filter(|rest| rest.starts_with(char::is_numeric));
            parts.push((Numeral::parse(unpadded.unwrap_or(digits))?, unit));
            rest = after;
        }
        rest.is_empty().then_some(())?;
    }
    let write = |(amount, unit): &(Numeral, &str)| {
        format!("{amount} {unit}{}", if amount.is_one() { "" } else { "s" })
    };
    let said: Vec<_> =
        parts.iter().filter(|(amount, _)| amount.to_string() != "0").map(write).collect();
    if said.is_empty() { parts.last().map(write) } else { Some(said.join(" ")) }
}
