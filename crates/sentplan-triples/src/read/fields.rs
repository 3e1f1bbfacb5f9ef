//! The checks that every format applies to the fields it has parsed.

use super::ReadErrorKind;
use crate::Triple;
use crate::spelling::nfc;

pub(super) const FIELD_NAMES: [&str; 3] = ["subject", "predicate", "object"];

/// Makes a triple from exactly three fields, trimmed, none of them blank.
pub(super) fn triple(
    fields: impl IntoIterator<Item = impl AsRef<str>>,
) -> Result<Triple, ReadErrorKind> {
    let mut fields = fields.into_iter().fuse();
    let first_three = [(); 3].map(|()| fields.next());
    let found = first_three.iter().flatten().count() + fields.count();
    let (3, [Some(subject), Some(predicate), Some(object)]) = (found, first_three) else {
        return Err(ReadErrorKind::FieldCount { expected: 3, found });
    };
    let fields = [subject, predicate, object].map(|field| nfc(field.as_ref().trim()));
    if let Some(blank) = fields.iter().position(String::is_empty) {
        return Err(ReadErrorKind::EmptyField { field: FIELD_NAMES[blank] });
    }
    let [subject, predicate, object] = fields;
    Ok(Triple::new(subject, predicate, object))
}
