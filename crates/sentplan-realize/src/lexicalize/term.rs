//! A subject or an object as readable text.

use super::phrases::negation::is_positive;
use super::phrases::{article, quantity, spelling, time};
use super::predicate_name::unbracketed;
use super::template::Style;

/// The term without its markup: quotes, tags, underscores and ISO dates.
pub(super) fn readable(term: &str) -> String {
    let term = unbracketed(without_tag(term.trim()));
    let term = term.strip_prefix('"').and_then(unquoted).unwrap_or_else(|| term.into());
    let is_address = term.contains("://") || term.contains('@');
    let words =
        term.split(|c: char| c.is_whitespace() || c.is_control() || c == '_' && !is_address);
    let text = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if text.is_empty() {
        return "“”".into();
    }
    time::from_iso_date(&text).or_else(|| with_unit(&text)).unwrap_or(text)
}

/// The term without a datatype, or the language of a quoted literal.
fn without_tag(term: &str) -> &str {
    let term = term
        .rsplit_once("^^")
        .filter(|(_, tag)| !tag.contains(' '))
        .map_or(term, |(value, _)| value);
    let is_language = |tag: &str| tag.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    match term.rsplit_once('@') {
        Some((literal, tag)) if literal.ends_with('"') && is_language(tag) => literal,
        _ => term,
    }
}

/// What follows an opening quote, without the closing one, which a unit may follow.
fn unquoted(text: &str) -> Option<String> {
    let (inside, after) = text.split_once('"')?;
    (after.is_empty() || after.trim_start().starts_with('(')).then(|| format!("{inside} {after}"))
}

/// "12.0 (square metres)" as "12 square metres". Any other bracket qualifies the amount, and stays.
fn with_unit(text: &str) -> Option<String> {
    let (amount, unit) = text.strip_suffix(')')?.split_once('(')?;
    let is_measure = quantity::is_number(&amount.trim().replace(',', ""))
        && unit.starts_with(char::is_lowercase)
        && quantity::is_unit(unit)
        // In "1984 (novel)" the brackets tell namesakes apart.
        && (unit.contains("s ") || unit.ends_with('s') || !time::is_date(amount.trim()));
    is_measure.then(|| format!("{} {unit}", quantity::readable(amount.trim())))
}

/// "Mercury" for `Mercury_(planet)`. Brackets in ordinary prose are content, and stay.
pub(super) fn without_note<'a>(term: &str, readable: &'a str) -> &'a str {
    let is_identifier = term.contains("_(") && !term.contains(' ');
    let parts = readable.strip_suffix(')').and_then(|text| text.rsplit_once(" ("));
    let is_measure = |name: &str| {
        quantity::is_amount(name)
            && quantity::is_unit(name.split_once(' ').map_or("", |(_, unit)| unit))
    };
    match parts {
        Some((name, _)) if is_measure(name) => readable,
        Some((name, note)) if is_identifier && !note.contains(')') && is_positive(note) => name,
        _ => readable,
    }
}

pub(super) fn styled(text: &str, style: Style) -> String {
    match style {
        Style::Name => article::with_definite_if_needed(text),
        Style::Bare => text.into(),
        Style::Indefinite => article::with_indefinite(text),
        Style::Common => spelling::as_common_noun(text),
        Style::IndefiniteCommon => article::with_indefinite(&spelling::as_common_noun(text)),
        Style::Number => quantity::readable(text),
        Style::When => {
            time::adverbial(text).unwrap_or_else(|| format!("in {}", styled(text, Style::Name)))
        }
    }
}
