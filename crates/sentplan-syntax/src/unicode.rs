//! One spelling for text that looks the same.

use std::borrow::Cow;

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';

/// White space, or a byte order mark.
pub(crate) fn is_invisible(c: char) -> bool {
    c.is_whitespace() || c == BYTE_ORDER_MARK
}

/// The text in normal form C.
pub(crate) fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || is_nfc_quick(text.chars()) == IsNormalized::Yes {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(text.nfc().collect())
    }
}
