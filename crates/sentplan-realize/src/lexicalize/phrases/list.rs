//! Lists.

/// "A", "A and B", "A, B and C", with a comma before the conjunction where an item has its own.
pub(crate) fn join(items: &[String], conjunction: &str) -> String {
    let is_nested = items.iter().any(|item| item.contains(" and ") || item.contains(" or "));
    let comma = if is_nested || has_comma(items) { "," } else { "" };
    join_with(items, ", ", &format!("{comma} {conjunction} "))
}

/// Like [`join`], but semicolons keep three or more names such as "Norvik, Maine" apart.
pub(crate) fn join_names(names: &[String], conjunction: &str) -> String {
    if names.len() > 2 && has_comma(names) {
        return join_with(names, "; ", &format!("; {conjunction} "));
    }
    join(names, conjunction)
}

pub(crate) fn join_with(items: &[String], separator: &str, last_separator: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => others.join(separator) + last_separator + last,
    }
}

pub(crate) fn has_comma(items: &[String]) -> bool {
    items.iter().any(|item| item.contains(", "))
}
