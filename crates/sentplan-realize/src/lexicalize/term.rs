//! Takes the markup off a subject or an object: quotes, tags, underscores and notes.

use itertools::Itertools;

use super::word;

/// A term without its quotes and tags.
pub(super) struct Literal<'a> {
    pub(super) text: String,
    /// The last part of its RDF datatype: `gYear`, `kilogram`.
    pub(super) tag: Option<&'a str>,
}

impl<'a> Literal<'a> {
    pub(super) fn new(term: &'a str) -> Self {
        let term = term.trim();
        let (term, tag) = match term.rsplit_once("^^").filter(|(_, tag)| !tag.contains(' ')) {
            Some((value, tag)) => (value, tag.trim_end_matches('>').rsplit([':', '/', '#']).next()),
            None => (without_language(term), None),
        };
        let term = unbracketed(term);
        let term = term.strip_prefix('"').and_then(unquoted).unwrap_or_else(|| term.into());
        let words = term.split(|c: char| c.is_whitespace() || c.is_control());
        Self { text: words.filter(|word| !word.is_empty()).join(" "), tag }
    }
}

/// The name without the angle brackets of an IRI.
pub(super) fn unbracketed(name: &str) -> &str {
    let name = name.trim();
    let iri = name.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
    iri.filter(|iri| iri.contains(':')).unwrap_or(name)
}

/// "Norvik" for `http://example.org/Norvik`. `None` if the text is no IRI with a name at its end.
pub(super) fn resource_name(text: &str) -> Option<&str> {
    let (_, path) = text.split_once("://").filter(|_| !text.contains([' ', '?']))?;
    let (_, name) = path.rsplit_once(['/', '#'])?;
    let is_file = name.rsplit_once('.').is_some_and(|(_, ending)| word::is_lower_case(ending));
    (name.starts_with(char::is_alphabetic) && !is_file).then_some(name)
}

/// Whether the term is written as a knowledge graph names a resource: `Norvik_Airport`, or an IRI.
pub(super) fn is_resource(term: &str) -> bool {
    let is_title = term.contains('_')
        && !term.contains(' ')
        && term.contains(char::is_lowercase)
        && term.split('_').any(|word| word.starts_with(char::is_uppercase))
        && !term.starts_with(char::is_lowercase);
    is_title || term.starts_with('<') && unbracketed(term) != term
}

fn without_language(term: &str) -> &str {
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

/// Whether the text is an address or a code, by its shape: `K_100_B`, `orders-db`, `a@b.org`.
pub(super) fn is_code(text: &str) -> bool {
    if text.contains(' ') || text.contains("_(") || text.contains(",_") {
        return false;
    }
    let has_digit = text.contains(|c: char| c.is_ascii_digit());
    let has_one_case = !text.contains(char::is_uppercase) || !text.contains(char::is_lowercase);
    let are_words = |separator| text.split(separator).all(word::is_known);
    let has_inner_dot =
        text.split('.').filter(|part| part.len() > 1).count() > 1 && !text.contains('_');
    text.contains("://")
        || text.contains(['@', '\\'])
        || text.starts_with(['/', '_'])
        || has_inner_dot
        || has_digit
            && (has_one_case
                || text.split_once('_').is_some_and(|(tag, _)| {
                    word::is_lower_case(tag) && text.matches('_').count() == 1
                }))
        || word::is_lower_case(text)
            && (text.contains([':', '/', '.'])
                || text.contains('_') && !are_words('_')
                || text.contains('-') && !are_words('-'))
}

/// The text with spaces for its underscores, unless it is a code.
pub(super) fn spaced(text: &str) -> String {
    let words = text.split(' ').flat_map(|token| {
        // Where spaces are written, the underscore of `dp_7Hq2` stands for none.
        let is_code = is_code(token)
            || text.contains(' ')
                && token.starts_with(char::is_alphabetic)
                && token.contains(|c: char| c.is_ascii_digit());
        token.split(move |c| c == '_' && !is_code)
    });
    let text = words.filter(|word| !word.is_empty()).join(" ");
    if text.is_empty() { "“”".into() } else { text }
}

/// "Mercury" for `Mercury_(planet)`, with the note. Brackets in ordinary prose are content.
pub(super) fn split_note<'a>(text: &str, spaced: &'a str) -> Option<(&'a str, &'a str)> {
    let (name, note) = spaced.strip_suffix(')')?.rsplit_once(" (")?;
    let is_title = text.contains("_(") && !text.contains(' ');
    (is_title && !note.contains(')') && !note.split(' ').any(word::is_negator))
        .then_some((name, note))
}
