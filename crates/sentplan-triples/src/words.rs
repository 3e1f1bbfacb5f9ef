//! Splits a name into words.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The words of a name in lower case, however it is spelled.
///
/// A word ends at a character that is neither a letter, a digit nor a combining mark, and where
/// a capital follows a small letter. Saved models depend on this, so its results never change.
///
/// ```
/// for name in ["birthPlace", "birth_place", "Birth-Place", "\"birth place\""] {
///     assert_eq!(sentplan_triples::words(name), ["birth", "place"]);
/// }
/// ```
pub fn words(name: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    let mut follows_lower_case = false;
    for letter in name.nfc() {
        let is_in_word = letter.is_alphanumeric() || is_combining_mark(letter);
        if !is_in_word || follows_lower_case && letter.is_uppercase() {
            words.push(String::new());
        }
        if let Some(word) = words.last_mut().filter(|_| is_in_word) {
            word.extend(letter.to_lowercase());
        }
        follows_lower_case = letter.is_lowercase();
    }
    words.retain(|word| !word.is_empty());
    words
}
