//! Takes a word's capitals off for look-up, and puts them back on its inflected form.

use std::borrow::Cow;

pub(crate) fn lower(word: &str) -> Cow<'_, str> {
    if word.contains(char::is_uppercase) { word.to_lowercase().into() } else { word.into() }
}

pub(crate) fn is_capitalized(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
}

/// "FBI" and "MP3", but not "A".
pub(crate) fn is_all_capitals(word: &str) -> bool {
    !word.contains(char::is_lowercase) && word.matches(char::is_uppercase).nth(1).is_some()
}

/// A lower-case `form` with the capitals of the `word` that it was made from.
pub(crate) fn restore(word: &str, form: &str) -> String {
    if is_all_capitals(word) {
        return form.to_uppercase();
    }
    // Keep the stem as it was written: "iPhone", "McJob".
    let mut restored = String::with_capacity(form.len());
    let mut rest = form.chars();
    for written in word.chars() {
        let mut after = rest.clone();
        if !written.to_lowercase().all(|letter| after.next() == Some(letter)) {
            break;
        }
        restored.push(written);
        rest = after;
    }
    if restored.is_empty() && is_capitalized(word) {
        restored.extend(rest.next().into_iter().flat_map(char::to_uppercase));
    }
    restored + rest.as_str()
}
