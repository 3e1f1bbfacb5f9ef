//! Numbers.

use sentplan_english::{Class, noun};
use sentplan_triples::words;

use super::split_first_word;

/// Sign, whole part and fraction of a plain decimal number.
fn parts(text: &str) -> Option<(&str, &str, &str)> {
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, "0"));
    (is_digits(whole) && is_digits(fraction))
        .then(|| (&text[..text.len() - unsigned.len()], whole, fraction))
}

pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub(crate) fn is_number(text: &str) -> bool {
    parts(text).is_some()
}

/// Whether the text opens with a number, as "1,500 tonnes" does.
pub(crate) fn is_amount(text: &str) -> bool {
    is_number(&split_first_word(text).0.replace(',', ""))
}

/// "12500.0 metres" becomes "12,500 metres". Text that opens with no number is unchanged.
pub(crate) fn readable(text: &str) -> String {
    let (number, unit) = text.split_at(text.find(' ').unwrap_or(text.len()));
    let Some((sign, whole, fraction)) = parts(number) else { return text.into() };
    let mut readable = String::from(sign);
    for (place, digit) in whole.char_indices() {
        if place > 0 && (whole.len() - place) % 3 == 0 && !whole.starts_with('0') {
            readable.push(',');
        }
        readable.push(digit);
    }
    if fraction != "0" {
        readable.push('.');
        readable.push_str(fraction);
    }
    readable + unit
}

/// Whether the text is only a unit of measurement, such as "square metres".
pub(crate) fn is_unit(text: &str) -> bool {
    let is_listed =
        |word: &String| Class::Unit.contains(word) || Class::Unit.contains(&noun::singular(word));
    let words = words(text);
    !words.is_empty() && words.iter().all(is_listed)
}
