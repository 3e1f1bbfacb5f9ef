//! Words the subject or the object of a fact, in the style that its slot asks for.

use sentplan_english::{Class, Classes, indefinite_article, noun};
use sentplan_syntax::{Source, Upos};
use sentplan_triples::Article;

use crate::lexicalize::analysis::{Analysis, Form, Referent};
use crate::lexicalize::template::Style;
use crate::lexicalize::value::{Kind, Value};
use crate::lexicalize::{noun_phrase, word};

#[derive(Clone, Debug)]
pub(super) struct Filler {
    pub(super) preposition: Option<&'static str>,
    pub(super) article: Article,
    pub(super) text: String,
    pub(super) upos: Upos,
    pub(super) is_plural: bool,
    pub(super) is_verbatim: bool,
    pub(super) is_time: bool,
    pub(super) is_quantified: bool,
    pub(super) entity: Option<usize>,
    pub(super) source: Source,
    /// The larger places that it is in.
    pub(super) within: Vec<Filler>,
}

impl Filler {
    pub(super) fn subject(analysis: &Analysis<'_>, fact: usize, style: Style) -> Self {
        let [bytes, ..] = analysis.triples[fact].parts();
        let index = analysis.messages[fact].fact.subject;
        let referent = &analysis.referents[index];
        let mut filler = Self::of_referent(referent, index, Source::new(fact, bytes));
        if referent.label == Some(fact) && filler.text != referent.key {
            // Here the label is said as a fact, and not as the name.
            (filler.text, filler.is_verbatim, filler.entity) = (referent.key.clone(), true, None);
        }
        match style {
            Style::Name => filler,
            _ => filler.styled(style, &Value::by_spelling(&referent.key, analysis.convention)),
        }
    }

    pub(super) fn object(analysis: &Analysis<'_>, fact: usize, style: Style) -> Self {
        let [.., bytes] = analysis.triples[fact].parts();
        let (reading, source) = (&analysis.messages[fact].fact, Source::new(fact, bytes));
        let filler =
            match reading.object.filter(|&object| analysis.referents[object].label != Some(fact)) {
                Some(index) => Self::of_referent(&analysis.referents[index], index, source),
                None => Self::of_value(&reading.value, source),
            };
        // "The language of Greece is Greek" need not say "language" twice.
        let echo = filler
            .text
            .strip_suffix(reading.predicate.head())
            .and_then(|text| text.strip_suffix(' '));
        match echo.filter(|text| {
            analysis.messages[fact].template.is_attribute() && word::is_nationality(text)
        }) {
            Some(text) => {
                Self { text: text.into(), article: Article::None, entity: None, ..filler }
            }
            // What is quoted gets no "and".
            None if reading.value.text.contains(", ")
                && analysis.messages[fact].template.text.contains("“{") =>
            {
                Self { article: Article::None, ..filler }
            }
            None => filler.styled(style, &reading.value),
        }
    }

    fn of_value(value: &Value, source: Source) -> Self {
        let upos = match value.kind {
            Kind::Number(_) | Kind::Measure => Upos::Num,
            Kind::Adjective | Kind::Nationality => Upos::Adj,
            Kind::Common => Upos::Noun,
            _ => Upos::Propn,
        };
        Self {
            preposition: None,
            article: Article::None,
            text: value.text.clone(),
            upos,
            is_plural: false,
            is_verbatim: value.kind == Kind::Code,
            is_time: value.is_time(),
            is_quantified: false,
            entity: None,
            source,
            within: Vec::new(),
        }
    }

    fn of_referent(referent: &Referent, index: usize, source: Source) -> Self {
        Self {
            article: referent.article(),
            upos: match referent.form {
                Form::Common => Upos::Noun,
                Form::Pronoun => Upos::Pron,
                _ => Upos::Propn,
            },
            is_plural: referent.is_plural(),
            is_verbatim: referent.form == Form::Code
                || referent.given.name().is_some() && referent.article() == Article::None,
            is_time: referent.form == Form::Time,
            is_quantified: referent.is_quantified(),
            entity: Some(index).filter(|_| !referent.is_quantified()),
            ..Self::of_value(&Value::code(&referent.name), source)
        }
    }

    fn styled(mut self, style: Style, value: &Value) -> Self {
        if matches!(style, Style::Common | Style::IndefiniteCommon) && !self.is_verbatim {
            self.text = noun_phrase::as_common(&self.text);
            if word::is_lower_case(noun::head(&self.text)) && self.upos == Upos::Propn {
                (self.upos, self.article) = (Upos::Noun, Article::None);
            }
        }
        if self.upos == Upos::Noun
            || self.upos == Upos::Adj
            || self.text.split(", ").all(word::is_nationality)
            || self.text.matches(", ").count() > 1
                && self.text.split(", ").all(|item| item.len() <= "XXL".len())
        {
            self.text = noun_phrase::as_list(&self.text);
        }
        match style {
            Style::Name if value.text.len() > "9999".len() && value.is_count() => {
                self.text = value.grouped()
            }
            Style::Name => {}
            Style::Bare => self.article = Article::None,
            Style::Common if self.article == Article::Definite && self.upos == Upos::Propn => {}
            Style::Common => self.article = Article::None,
            Style::Indefinite | Style::IndefiniteCommon => {
                let takes_one = self.upos == Upos::Num || noun_phrase::takes_indefinite(&self.text);
                self.article = if takes_one { Article::Indefinite } else { Article::None };
                // "A pilot" is a kind, and not the pilot that other facts speak of.
                self.entity = None;
                self.upos =
                    if self.upos == Upos::Propn || takes_one { Upos::Noun } else { self.upos };
            }
            Style::Number | Style::Amount if value.is_amount() => self.text = value.grouped(),
            Style::Ordinal if value.is_count() => self.text = ordinal(&value.grouped()),
            Style::Number | Style::Amount | Style::Ordinal => {}
            Style::When => {
                (self.preposition, self.is_time, self.entity) = (
                    time_preposition(value),
                    true,
                    self.entity.filter(|_| !value.is_nominal() || self.is_time),
                )
            }
        }
        self
    }

    /// Makes it fit to follow "is" or "are": "Otters are mammals", but "the Alps are a barrier".
    pub(super) fn describe(&mut self, subject: &Referent) {
        let head = noun::head(&self.text);
        let is_generic = subject.is_plural()
            && subject.article() == Article::None
            && (subject.form == Form::Common
                || !subject.name.contains(' ')
                || subject.name.contains(" and "));
        if is_generic
            && self.article == Article::Indefinite
            && word::is_count_noun(head)
            && !Class::CollectiveNoun.contains(head)
        {
            (self.text, self.article, self.is_plural) =
                (word::with_head(&self.text, &noun::plural(head)), Article::None, true);
        }
    }

    pub(super) fn determiner(&self) -> Option<&'static str> {
        match self.article {
            Article::None => None,
            Article::Definite => Some("the"),
            Article::Indefinite => Some(indefinite_article(&self.text)),
        }
    }

    /// The same, with its preposition and article as part of its text.
    pub(super) fn into_word(self) -> Self {
        let words = [self.preposition, self.determiner(), Some(&self.text)];
        let text = words.into_iter().flatten().collect::<Vec<_>>().join(" ");
        Self { preposition: None, article: Article::None, text, ..self }
    }
}

/// "On" a day, "at" an hour, "in" anything longer, and nothing before "today" or "next week".
fn time_preposition(value: &Value) -> Option<&'static str> {
    let first = value.text.split([' ', '\'']).next().unwrap_or("");
    let classes = Classes::of(first);
    match &value.kind {
        Kind::Date(date) if date.has_day() => Some("on"),
        _ if classes.has_any(&[Class::Preposition, Class::TimeAdverb, Class::RelativeDay])
            || value.text.ends_with(" ago") =>
        {
            None
        }
        _ if classes.has(Class::Weekday) => Some("on"),
        Kind::Time if value.text.split(' ').any(|word| Class::Month.contains(word)) => Some("on"),
        Kind::Time => Some("at"),
        _ if matches!(first, "noon" | "midnight" | "night" | "dawn" | "dusk") => Some("at"),
        _ if first.split(['-', '/', '.']).count() == 3 => Some("on"),
        _ => Some("in"),
    }
}

fn ordinal(digits: &str) -> String {
    let ending = match digits.as_bytes() {
        [.., b'1', _] => "th",
        [.., b'1'] => "st",
        [.., b'2'] => "nd",
        [.., b'3'] => "rd",
        _ => "th",
    };
    format!("{digits}{ending}")
}
