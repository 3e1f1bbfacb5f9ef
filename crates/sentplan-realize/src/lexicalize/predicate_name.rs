//! Reading a predicate's name, however it is spelled.

use sentplan_triples::words;

/// The name without the angle brackets of an IRI.
pub(super) fn unbracketed(name: &str) -> &str {
    let name = name.trim();
    let iri = name.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
    iri.filter(|iri| iri.contains(':')).unwrap_or(name)
}

/// The name without its namespace: `birthPlace` from `dbo:birthPlace` or an IRI.
pub(super) fn local_name(predicate: &str) -> &str {
    let name = unbracketed(predicate);
    let local = if name.contains("://") {
        name.rsplit(['/', '#']).next()
    } else {
        let is_prefix = |text: &str| text != "not" && text.chars().all(char::is_alphanumeric);
        name.split_once(':').filter(|(prefix, _)| is_prefix(prefix)).map(|(_, local)| local)
    };
    local.filter(|local| !local.is_empty()).unwrap_or(name)
}

/// Whether the name's words would lose its meaning, as with `!=` or `¬likes`.
pub(super) fn is_symbolic(name: &str) -> bool {
    name.contains(['!', '¬', '~', '^', '<', '>', '=', '≠']) || !name.contains(char::is_alphanumeric)
}

/// What all spellings of a name have in common.
pub(super) fn key(name: &str) -> String {
    if is_symbolic(name) { name.trim().into() } else { words(name).join(" ") }
}

/// The name's words as prose: in lower case, but for acronyms and the capitals of spaced names.
pub(super) fn phrase(name: &str) -> String {
    let is_prose = name.contains(' ') && name.starts_with(char::is_lowercase);
    let has_lower_case = name.contains(char::is_lowercase);
    let mut phrase = Vec::new();
    for token in name.split([' ', '_', '-', '.', '"']) {
        if token.contains('\'') || is_prose && token.starts_with(char::is_uppercase) {
            phrase.push(token.replace(['{', '}'], ""));
            continue;
        }
        for word in words(token) {
            let capitals = word.to_uppercase();
            let is_code = word.contains(|c: char| c.is_ascii_digit());
            let is_acronym =
                (has_lower_case || is_code) && word.len() > 1 && token.contains(&capitals);
            phrase.push(if is_acronym { capitals } else { word });
        }
    }
    phrase.join(" ")
}

/// Splits `height_(in_metres)` into `height_` and "metres".
pub(super) fn split_unit(name: &str) -> Option<(&str, String)> {
    let (measure, note) = name.strip_suffix(')')?.split_once('(')?;
    let note = note.replace(['_', '{', '}'], " ");
    Some((measure, note.strip_prefix("in ")?.trim().into()))
}
