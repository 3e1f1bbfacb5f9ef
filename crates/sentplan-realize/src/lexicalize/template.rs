//! The syntax of templates.

/// A template that was refused.
///
/// ```
/// use sentplan_realize::{EnglishRealizer, TemplateErrorKind};
///
/// let error = EnglishRealizer::new().template("age", "{subject} is old").unwrap_err();
/// assert_eq!(error.kind(), &TemplateErrorKind::MissingObject);
/// assert_eq!(error.to_string(), "the template for `age` has no {object}");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the template for `{predicate}` has {kind}")]
pub struct TemplateError {
    pub(super) predicate: String,
    pub(super) kind: TemplateErrorKind,
}

impl TemplateError {
    /// The predicate that the template was for.
    pub fn predicate(&self) -> &str {
        &self.predicate
    }

    /// What is wrong with it.
    pub fn kind(&self) -> &TemplateErrorKind {
        &self.kind
    }
}

/// What is wrong with a template.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TemplateErrorKind {
    /// The template would leave out the subject.
    #[error("no {{subject}}")]
    MissingSubject,
    /// The template would leave out the object.
    #[error("no {{object}}")]
    MissingObject,
    /// Braces hold this text, which is not a slot.
    #[error(
        "an unknown slot {{{0}}}; a slot is {{subject}} or {{object}}, perhaps with bare, a, common, a common, number or when before the name"
    )]
    UnknownSlot(String),
    /// A brace lacks its partner.
    #[error("an unmatched brace; braces can only mark slots")]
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
pub(super) fn parse(template: &str) -> Result<Vec<Piece>, TemplateErrorKind> {
    let template = template.trim();
    let mut parts = template.strip_suffix('.').unwrap_or(template).split('{');
    let mut pieces = vec![text(parts.next().unwrap_or(""))?];
    for part in parts {
        let (inside, after) = part.split_once('}').ok_or(TemplateErrorKind::UnmatchedBrace)?;
        pieces.push(slot(inside).ok_or_else(|| TemplateErrorKind::UnknownSlot(inside.into()))?);
        pieces.push(text(after)?);
    }
    if !pieces.iter().any(|piece| matches!(piece, Piece::Subject(_))) {
        return Err(TemplateErrorKind::MissingSubject);
    }
    if !pieces.iter().any(|piece| matches!(piece, Piece::Object(_))) {
        return Err(TemplateErrorKind::MissingObject);
    }
    Ok(pieces)
}

fn text(text: &str) -> Result<Piece, TemplateErrorKind> {
    if text.contains('}') {
        Err(TemplateErrorKind::UnmatchedBrace)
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
