//! What a template's shape lets a sentence do with it.

use sentplan_english::Class;

use super::phrases::negation::{self, Polarity};
use super::phrases::{is_preposition, split_first_word, verb};
use super::template::{self, Piece, Style, TemplateErrorKind};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Wording {
    /// "{subject} was born in {object}"
    Verb(Frame),
    /// "the capital of {subject} is {object}"
    Attribute { noun: String, frame: Frame },
    /// "{when subject}, the high is {object}"
    Setting(Frame),
    /// Any other shape, which is only ever said whole.
    Clause(Vec<Piece>),
}

/// The words around an object, after the subject.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Frame {
    pub(super) before: String,
    pub(super) style: Style,
    pub(super) after: String,
}

impl Wording {
    pub(super) fn parse(template: &str) -> Result<Self, TemplateErrorKind> {
        let pieces = template::parse(template)?;
        Ok(Self::with_shape(&pieces).unwrap_or(Self::Clause(pieces)))
    }

    fn with_shape(pieces: &[Piece]) -> Option<Self> {
        use Piece::{Object, Subject, Text};
        let [Text(opening), Subject(subject), Text(middle), Object(style), Text(after)] = pieces
        else {
            return None;
        };
        let frame =
            |before: &str| Frame { before: before.into(), style: *style, after: after.clone() };
        if opening.is_empty() && *subject == Style::When {
            return Some(Self::Setting(frame(middle.strip_prefix(", ")?)));
        }
        let before = middle.strip_prefix(' ').filter(|_| *subject == Style::Name)?;
        // A second verb would need agreement too, and another clause might have its own subject.
        let is_compound = [before, after].iter().any(|text| {
            text.contains([',', ';', ':'])
                || text.split(' ').any(|word| {
                    Class::Conjunction.contains(word) || Class::AdverbialConjunction.contains(word)
                })
        });
        if is_compound {
            return None;
        }
        if opening.is_empty() {
            let (_, verb, _) = verb::split(before);
            let is_verb =
                verb::is_auxiliary(verb) || verb::looks_singular(verb) || verb::is_past(verb);
            return is_verb.then(|| Self::Verb(frame(before)));
        }
        let (article, rest) = split_first_word(opening);
        let noun = rest.strip_suffix(" of ").filter(|_| article.eq_ignore_ascii_case("the"))?;
        (Class::FiniteBe.contains(split_first_word(before).0) || before.starts_with("include "))
            .then(|| Self::Attribute { noun: noun.into(), frame: frame(before) })
    }

    /// "the `noun` of {subject} is {object}"
    pub(super) fn attribute(noun: String) -> Self {
        let frame = Frame { before: "is ".into(), style: Style::Name, after: String::new() };
        Self::Attribute { noun, frame }
    }

    pub(super) fn frame(&self) -> Option<&Frame> {
        match self {
            Self::Verb(frame) | Self::Attribute { frame, .. } | Self::Setting(frame) => Some(frame),
            Self::Clause(_) => None,
        }
    }

    pub(super) fn polarity(&self) -> Polarity {
        match self {
            Self::Attribute { noun, .. } if !negation::is_positive(noun) => Polarity::Unclear,
            _ => match self.frame() {
                Some(frame) if negation::is_positive(&frame.after) => {
                    negation::polarity(&frame.before)
                }
                _ => Polarity::Unclear,
            },
        }
    }

    /// Whether several objects can share one use of the wording.
    pub(super) fn takes_list(&self) -> bool {
        self.polarity() != Polarity::Unclear
            && self.frame().is_some_and(|frame| {
                frame.after.is_empty() || is_preposition(split_first_word(frame.after.trim()).0)
            })
    }

    /// The wording that denies this one.
    pub(super) fn negated(self) -> Self {
        let deny = |frame: &Frame| {
            let before = verb::negated(&verb::singular(&frame.before))?;
            Some(Frame { before, ..frame.clone() })
        };
        let simple = match &self {
            _ if self.polarity() != Polarity::Positive => None,
            Self::Verb(frame) => deny(frame).map(Self::Verb),
            Self::Attribute { noun, frame } if frame.before == "is " => {
                deny(frame).map(|frame| Self::Attribute { noun: noun.clone(), frame })
            }
            _ => None,
        };
        simple.unwrap_or_else(|| {
            let denial = Piece::Text("it is not true that ".into());
            Self::Clause([denial].into_iter().chain(self.into_pieces()).collect())
        })
    }

    /// The wording as a whole clause.
    pub(super) fn into_pieces(self) -> Vec<Piece> {
        let (opening, subject, gap, frame) = match self {
            Self::Verb(frame) => (String::new(), Style::Name, " ", frame),
            Self::Attribute { noun, frame } => (format!("the {noun} of "), Style::Name, " ", frame),
            Self::Setting(frame) => (String::new(), Style::When, ", ", frame),
            Self::Clause(pieces) => return pieces,
        };
        vec![
            Piece::Text(opening),
            Piece::Subject(subject),
            Piece::Text(format!("{gap}{}", frame.before)),
            Piece::Object(frame.style),
            Piece::Text(frame.after),
        ]
    }
}
