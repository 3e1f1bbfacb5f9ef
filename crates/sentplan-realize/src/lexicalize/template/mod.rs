//! Templates, in which every wording is stated: yours, the built-in ones and the guessed ones.
//!
//! `syntax` cuts a template into words and slots. If those make one plain clause, `frame` finds its
//! subject, verbs and phrases, and it can then agree, change tense and merge with others.

mod error;
mod file;
mod frame;
mod syntax;
mod templates;

use sentplan_english::Class;
use sentplan_syntax::Inflection;

pub use error::{TemplateError, TemplateErrorKind};
pub(super) use file::write_line;
pub(super) use frame::{Frame, Phrase, Subject};
pub(super) use syntax::{Role, Slot, Style, Token};
pub(super) use templates::Templates;

/// What a template says of its subject. Those that make one list come in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Predication {
    /// "has 3 bedrooms", "has a garden"
    Belonging,
    /// "has a width of 2 m"
    Measure,
    /// "has no garage"
    Lack,
    /// "is a pub", "is 2 m wide"
    Quality,
    /// "its owner is Ann"
    Attribute,
    Other,
}

#[derive(Clone, Debug)]
pub(super) struct Template {
    pub(super) text: String,
    pub(super) tokens: Vec<Token>,
    frame: Option<Frame>,
}

impl Template {
    pub(super) fn parse(text: &str) -> Result<Self, TemplateErrorKind> {
        let template = Self::parse_without_object(text)?;
        if template.object().is_some() {
            Ok(template)
        } else {
            Err(TemplateErrorKind::MissingObject)
        }
    }

    /// A template for true or for false need not say its object.
    pub(super) fn parse_without_object(text: &str) -> Result<Self, TemplateErrorKind> {
        let tokens = syntax::tokens(text)?;
        if !tokens.iter().flat_map(Token::slots).any(|slot| slot.role == Role::Subject) {
            return Err(TemplateErrorKind::MissingSubject);
        }
        Ok(Self { text: text.into(), frame: Frame::new(&tokens), tokens })
    }

    /// For a text of our own making. Should it be faulty after all, it is said as it stands.
    pub(super) fn of_sound(text: &str) -> Self {
        Self::parse_without_object(text).unwrap_or_else(|_| {
            let tokens = vec![Token { start: text.into(), rest: Vec::new() }];
            Self { text: text.into(), tokens, frame: None }
        })
    }

    pub(super) fn has_style(&self, style: Style) -> bool {
        self.object().is_some_and(|slot| slot.style == style)
    }

    /// Whether it has "the NOUN of {subject}" for its subject.
    pub(super) fn is_attribute(&self) -> bool {
        self.frame().is_some_and(|frame| matches!(frame.subject, Subject::Attribute { .. }))
    }

    pub(super) fn predication(&self) -> Predication {
        let Some(frame @ Frame { subject, verbs, phrases }) = self.frame() else {
            return Predication::Other;
        };
        if self.is_attribute() {
            return Predication::Attribute;
        }
        let Some((first, rest)) = phrases.split_first() else { return Predication::Other };
        let is_direct = first.prepositions.is_empty() && matches!(subject, Subject::Itself(_));
        match &*verbs.iter().map(String::as_str).collect::<Vec<_>>() {
            ["has"] if is_direct && frame.is_negative() => Predication::Lack,
            ["has"] if is_direct && rest.iter().any(Phrase::has_slot) => Predication::Measure,
            ["has"] if is_direct => Predication::Belonging,
            ["is"] | ["is", "not"] if is_direct && rest.is_empty() => Predication::Quality,
            _ => Predication::Other,
        }
    }

    /// Whether it is "{subject} has" and a noun phrase that could stand in a list.
    pub(super) fn is_possession(&self) -> bool {
        matches!(self.predication(), Predication::Belonging | Predication::Measure)
    }

    /// Whether it is just "{subject} is a NOUN", with the object for the noun or before it.
    pub(super) fn is_classification(&self) -> bool {
        self.predication() == Predication::Quality
            && (self.has_style(Style::Indefinite) || self.has_style(Style::IndefiniteCommon))
            && !self.is_negative()
    }

    /// Whether it is just "{subject} is" and one word, which could stand before a noun.
    pub(super) fn is_adjective(&self) -> bool {
        self.predication() == Predication::Quality
            && self.tokens.len() == 3
            && !self.is_classification()
    }

    /// Whether it is just "{subject} is" and a phrase that says where.
    pub(super) fn is_locative(&self) -> bool {
        self.frame().is_some_and(|Frame { subject, verbs, phrases }| {
            matches!(subject, Subject::Itself(_))
                && verbs[..] == ["is"]
                && matches!(&phrases[..], [phrase] if matches!(phrase.link(), "in" | "near" | "on"))
        })
    }

    fn finite_verb(&self) -> Option<&str> {
        self.frame().map(|frame| &*frame.verbs[frame.finite()])
    }

    pub(super) fn is_copular(&self) -> bool {
        self.finite_verb() == Some("is")
    }

    pub(super) fn is_past(&self) -> bool {
        self.finite_verb().is_some_and(|verb| Inflection::of_finite_verb(verb) == Inflection::Past)
    }

    pub(super) fn is_negative(&self) -> bool {
        self.frame().is_some_and(Frame::is_negative)
    }

    /// Its noun, if it is just "the NOUN of {subject} is {object}".
    pub(super) fn attribute(&self) -> Option<&str> {
        let Frame { subject: Subject::Attribute { noun, .. }, verbs, phrases } = self.frame()?
        else {
            return None;
        };
        let is_value = matches!(&phrases[..], [Phrase { prepositions, tokens }] if prepositions.is_empty() && matches!(&tokens[..], [token] if token.slot_before("").is_some()));
        (verbs[..] == ["is"] && is_value && !self.says_when()).then_some(noun)
    }

    pub(super) fn says_when(&self) -> bool {
        self.has_style(Style::When)
    }

    /// Its verb, if that is something that happens to its subject once: "born", "published".
    pub(super) fn single_event(&self) -> Option<&str> {
        let frame = self.frame().filter(|frame| matches!(frame.subject, Subject::Itself(_)))?;
        let is_plain = frame.phrases.len() == 1
            && !frame.is_negative()
            && frame.finite() == 0
            && frame.verbs.len() <= 2;
        frame
            .verbs
            .last()
            .map(String::as_str)
            .filter(|verb| is_plain && Class::SingleEvent.contains(verb))
    }

    /// Whether it ends in "in", "at" or "from" and the object's name.
    pub(super) fn ends_in_place(&self) -> bool {
        let [.., before, last] = &self.tokens[..] else { return false };
        let is_name = last.slot_before("") == Some(Slot { role: Role::Object, style: Style::Name });
        is_name
            && self.frame.is_some()
            && matches!(before.word(), Some("in" | "at" | "from" | "serves"))
    }

    pub(super) fn frame(&self) -> Option<&Frame> {
        self.frame.as_ref()
    }

    /// Its first slot for the object.
    pub(super) fn object(&self) -> Option<Slot> {
        self.tokens.iter().flat_map(Token::slots).find(|slot| slot.role == Role::Object)
    }
}
