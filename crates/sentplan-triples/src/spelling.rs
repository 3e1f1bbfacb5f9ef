//! What the spelling of a value shows, and the normal form that all text is put in.

use unicode_normalization::UnicodeNormalization;

/// Applied after parsing, because an escape can spell a combining mark.
pub(crate) fn nfc(text: &str) -> String {
    if text.is_ascii() { text.into() } else { text.nfc().collect() }
}

pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub(crate) fn is_year(text: &str) -> bool {
    text.len() == 4 && is_digits(text) && text.starts_with(['1', '2'])
}

/// A number as a program writes it.
pub(crate) fn is_number(text: &str) -> bool {
    text.parse::<f64>().is_ok_and(f64::is_finite)
}

/// A number, a price, a date or a time, as a program or a person writes it.
pub(crate) fn is_figure(text: &str) -> bool {
    let has_word = text.contains(|c: char| c.is_alphabetic() && !matches!(c, 'T' | 'Z'));
    let has_digit = text.contains(|c: char| c.is_ascii_digit());
    is_number(text) || has_digit && !has_word && !text.starts_with(char::is_alphabetic)
}

pub(crate) fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
