//! The checks that every format applies to the fields it has parsed.

use unicode_normalization::UnicodeNormalization;

use super::ReadErrorKind;
use crate::Triple;

pub(super) const FIELD_NAMES: [&str; 3] = ["subject", "predicate", "object"];

/// Applied after parsing, because an escape can spell a combining mark.
pub(super) fn nfc(text: &str) -> String {
    if text.is_ascii() { text.into() } else { text.nfc().collect() }
}

/// Makes a triple from exactly three fields, trimmed, none of them blank.
pub(super) fn triple(fields: &[impl AsRef<str>]) -> Result<Triple, ReadErrorKind> {
    let [subject, predicate, object] = fields else {
        return Err(ReadErrorKind::FieldCount { expected: 3, found: fields.len() });
    };
    let fields = [subject, predicate, object].map(|field| nfc(field.as_ref().trim()));
    if let Some(blank) = fields.iter().position(String::is_empty) {
        return Err(ReadErrorKind::EmptyField { field: FIELD_NAMES[blank] });
    }
    let [subject, predicate, object] = fields;
    Ok(Triple::new(subject, predicate, object))
}
