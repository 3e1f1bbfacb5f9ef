//! What comments mean. Each function takes the text after the `#`.

/// The value in `key = value`, or `""` for a bare `key`.
pub(crate) fn value<'a>(comment: &'a str, key: &str) -> Option<&'a str> {
    match after_word(comment, key)?.trim() {
        "" => Some(""),
        rest => rest.strip_prefix('=').map(str::trim_start),
    }
}

pub(crate) fn starts_document(comment: &str) -> bool {
    value(comment, "newdoc").is_some() || document_id(comment).is_some()
}

/// The id in `newdoc id = …`, `newdoc_id = …` or `newdoc = …`.
pub(crate) fn document_id(comment: &str) -> Option<&str> {
    let rest = after_word(comment, "newdoc")?;
    value(rest.trim_start_matches('_'), "id").or(value(rest, "").filter(|id| !id.is_empty()))
}

fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (found, rest) = text.trim_start().split_at_checked(word.len())?;
    found.eq_ignore_ascii_case(word).then_some(rest)
}
