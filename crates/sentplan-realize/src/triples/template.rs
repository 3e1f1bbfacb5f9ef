//! The syntax of templates.

/// Why a template was refused.
///
/// ```
/// use sentplan_realize::{EnglishRealizer, TemplateError};
///
/// let error = EnglishRealizer::new().template("age", "{subject} is old").unwrap_err();
/// assert_eq!(error, TemplateError::MissingObject);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TemplateError {
    /// The template would leave out the subject.
    #[error("the template has no {{subject}}")]
    MissingSubject,
    /// The template would leave out the object.
    #[error("the template has no {{object}}")]
    MissingObject,
    /// Braces hold this text, which is not a slot.
    #[error("the template has an unknown slot {{{0}}}; use {{subject}} and {{object}}")]
    UnknownSlot(String),
    /// A brace lacks its partner.
    #[error("the template has an unmatched brace")]
    UnmatchedBrace,
}

/// How a slot writes its name or value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Style {
    Name,
    Bare,
    Indefinite,
    Common,
    IndefiniteCommon,
    Number,
    When,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Piece {
    Text(String),
    Subject(Style),
    Object(Style),
}

/// Texts and slots in turn, with a text (perhaps empty) at both ends.
pub(super) fn parse(template: &str) -> Result<Vec<Piece>, TemplateError> {
    let template = template.trim();
    let mut parts = template.strip_suffix('.').unwrap_or(template).split('{');
    let mut pieces = vec![text(parts.next().unwrap_or(""))?];
    for part in parts {
        let (inside, after) = part.split_once('}').ok_or(TemplateError::UnmatchedBrace)?;
        pieces.push(slot(inside).ok_or_else(|| TemplateError::UnknownSlot(inside.into()))?);
        pieces.push(text(after)?);
    }
    if !pieces.iter().any(|piece| matches!(piece, Piece::Subject(_))) {
        return Err(TemplateError::MissingSubject);
    }
    if !pieces.iter().any(|piece| matches!(piece, Piece::Object(_))) {
        return Err(TemplateError::MissingObject);
    }
    Ok(pieces)
}

fn text(text: &str) -> Result<Piece, TemplateError> {
    if text.contains('}') {
        Err(TemplateError::UnmatchedBrace)
    } else {
        Ok(Piece::Text(text.into()))
    }
}

fn slot(inside: &str) -> Option<Piece> {
    let inside = inside.trim();
    let (style, role) = inside.rsplit_once(' ').unwrap_or(("", inside));
    let style = match style {
        "" => Style::Name,
        "bare" => Style::Bare,
        "a" => Style::Indefinite,
        "common" => Style::Common,
        "a common" => Style::IndefiniteCommon,
        "number" => Style::Number,
        "when" => Style::When,
        _ => return None,
    };
    match role {
        "subject" => Some(Piece::Subject(style)),
        "object" => Some(Piece::Object(style)),
        _ => None,
    }
}
