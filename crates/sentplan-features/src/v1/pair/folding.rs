//! The one spelling under which a word is looked up.

use unicode_normalization::UnicodeNormalization;

/// The word in lower case and normal form C, with a straight apostrophe.
pub(super) fn fold(word: &str) -> String {
    if word.is_ascii() {
        word.to_ascii_lowercase()
    } else {
        word.to_lowercase().replace('’', "'").nfc().collect()
    }
}
