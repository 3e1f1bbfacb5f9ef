//! Why a template is refused.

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
#[error("{}the template for `{predicate}` has {kind}", line.map_or(String::new(), |line| format!("line {line}: ")))]
pub struct TemplateError {
    predicate: String,
    kind: TemplateErrorKind,
    line: Option<usize>,
}

impl TemplateError {
    pub(crate) fn new(predicate: &str, kind: TemplateErrorKind) -> Self {
        Self { predicate: predicate.into(), kind, line: None }
    }

    pub(crate) fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// The predicate that the template was for.
    pub fn predicate(&self) -> &str {
        &self.predicate
    }

    /// What is wrong with it.
    pub fn kind(&self) -> &TemplateErrorKind {
        &self.kind
    }

    /// Its line in a file of templates, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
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
        "an unknown slot {{{0}}}; a slot is {{subject}} or {{object}}, perhaps with bare, a, common, a common, number, amount, ordinal or when before the name"
    )]
    UnknownSlot(String),
    /// A brace lacks its partner.
    #[error("an unmatched brace; braces can only mark slots")]
    UnmatchedBrace,
    /// A line of a file lacks its predicate, or the "=" after it.
    #[error("no predicate and \"=\" before it")]
    MissingPredicate,
    /// A file has a template for the same predicate on this earlier line.
    #[error("been given already, on line {0}")]
    Repeated(usize),
}
