//! Finds the type of an object, from its datatype, its predicate and its spelling.

use sentplan_english::value::{Convention, Date, Dimension, Numeral, Unit, write_duration};
use sentplan_english::{Animacy, Class, noun};
use sentplan_triples::Datatype;

use super::cues::Cue;
use super::predicate::Predicate;
use super::spelling::{YEARS, is_span_of_years, is_time, measure, range};
use super::term::{self, Literal};
use super::{vocabulary, word};

/// A sentence has more words than most names.
const MIN_SENTENCE_WORDS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Truth(bool),
    /// "Null", "n/a".
    Missing,
    Number(Numeral),
    /// A number with its unit, a range or the like: "12 kg", "under £20", "5 out of 5".
    Measure,
    Date(Date),
    /// A time that is not on the calendar: "6:30", "Monday", "today".
    Time,
    Code,
    Sentence,
    Adjective,
    Nationality,
    /// A noun phrase in lower case.
    Common,
    Name,
}

/// Where a date lies, as far as is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Timing {
    Past,
    #[default]
    Unknown,
    Future,
}

#[derive(Clone, Debug)]
pub(super) struct Value {
    pub(super) kind: Kind,
    /// As a text has it.
    pub(super) text: String,
    /// For a number whose unit came from its key or from another fact, the number alone.
    pub(super) without_unit: Option<Box<Value>>,
    pub(super) timing: Timing,
}

impl Value {
    fn new(kind: Kind, text: impl Into<String>) -> Self {
        Self { kind, text: text.into(), without_unit: None, timing: Timing::Unknown }
    }

    pub(super) fn code(text: &str) -> Self {
        Self::new(Kind::Code, if text.is_empty() { "“”" } else { text })
    }

    /// "2 to 5", "10 to 20 cm", "$5 to $9".
    pub(super) fn range(low: &Self, high: &Self) -> Self {
        Self::pair(low, " to ", high)
    }

    /// Two values with a mark between them, and any unit that they share only once.
    pub(super) fn pair(low: &Self, mark: &str, high: &Self) -> Self {
        if !low.is_amount() {
            return Self::new(Kind::Name, format!("{}{mark}{}", low.text, high.text));
        }
        let [low, high] = [low.grouped(), high.grouped()];
        let unit = high
            .split_once(' ')
            .map(|(_, unit)| format!(" {unit}"))
            .filter(|_| !high.ends_with("illion"));
        let shared =
            |unit: String| low.strip_suffix(&unit).or(low.strip_suffix(unit.trim_end_matches('s')));
        let low = unit.and_then(shared).unwrap_or(&low);
        Self::new(Kind::Measure, format!("{low}{mark}{high}"))
    }

    pub(super) fn read(
        literal: &Literal<'_>,
        datatype: Option<&Datatype>,
        predicate: &Predicate,
        convention: Convention,
    ) -> Self {
        let text = literal.text.as_str();
        let tagged = literal.tag.and_then(datatype_of_tag);
        let typed = datatype
            .or(tagged.as_ref())
            .and_then(|datatype| Self::of_type(text, datatype, convention));
        let mut value = typed.unwrap_or_else(|| match Self::answer(text, predicate) {
            Some(truth) => Self::new(Kind::Truth(truth), text),
            None if text.is_empty() || Cue::NoValue.has(text) => {
                Self { kind: Kind::Missing, ..Self::code(text) }
            }
            None if predicate.names_code() && !is_title(text) && !is_event(text, predicate) => {
                Self::code(text)
            }
            None if is_handle(text, predicate) => Self::code(text),
            // "2011-12" may be a season.
            None if is_span_of_years(text) && !predicate.has_cue(Cue::When) => Self::code(text),
            None => run_of_years(text)
                .filter(|_| predicate.has_cue(Cue::When))
                .unwrap_or_else(|| Self::by_spelling(text, convention)),
        });
        match (predicate.scale, &predicate.unit) {
            (Some(scale), unit) => {
                value.add_unit(|amount| scale.write(amount, unit.as_ref(), convention))
            }
            // The `service_years` 1939-1961 are no length of time.
            (None, Some(unit)) => match run_of_years(text) {
                Some(years) if Unit::parse("year").as_ref() == Some(unit) => value = years,
                _ => value.add_unit_to_each(text, unit, convention),
            },
            _ if is_temperature(text, predicate) => {
                let (number, scale) = text.split_at(text.len() - 1);
                value = Self::by_spelling(number.trim_end(), convention);
                value.add_unit(|amount| write_amount(amount, scale, convention));
                value.without_unit = None;
            }
            // 0.05 may be a twentieth, or a twentieth of a per cent.
            _ if Cue::Percentage.has(&predicate.words.join("_"))
                && text.parse().is_ok_and(|number: f64| number > 1.0 && number <= 100.0) =>
            {
                value.add_unit(|amount| format!("{amount}%"))
            }
            _ => {}
        }
        value
    }

    fn of_type(text: &str, datatype: &Datatype, convention: Convention) -> Option<Self> {
        Some(match datatype {
            Datatype::Boolean => Self::new(
                Kind::Truth(
                    matches!(text, "1") || text != "0" && text.to_lowercase().parse().ok()?,
                ),
                text,
            ),
            Datatype::Quantity(unit) => {
                Self::new(Kind::Measure, write_amount(&Numeral::parse(text)?, unit, convention))
            }
            Datatype::Date => Self::date(text, convention)?,
            Datatype::Identifier => Self::code(text),
            Datatype::Text => Self::of_words(text),
            _ => return None,
        })
    }

    /// "NO" may be Norway, and "1" a count, unless the predicate asks a question.
    fn answer(text: &str, predicate: &Predicate) -> Option<bool> {
        let first = predicate.words.first().map_or("", String::as_str);
        let last = predicate.words.last().map_or("", String::as_str);
        let is_question = predicate.words.len() > 1
            && (Class::FiniteBe.contains(first) || Class::Modal.contains(first))
            && !word::is_preposition(last);
        let is_flag = is_question
            || predicate.name.ends_with('?')
            || Cue::Quality.has(last) && last != "free"
            || matches!(last, "enabled" | "active") && predicate.words.len() == 1;
        let has_one = first == "has"
            && predicate.words.len() > 1
            && !word::is_plural(last)
            && !Cue::Amount.has(last)
            && !predicate.names_code()
            && !Cue::Counter.has(last);
        let is_worded = || {
            is_flag
                || has_one
                || word::can_be_adjective(last)
                || Cue::Feature.has(last)
                || vocabulary::is_flag(&predicate.keys)
        };
        let is_lettered = [Cue::Identifier, Cue::Numbered, Cue::Grade, Cue::Naming]
            .into_iter()
            .any(|cue| cue.has(last));
        match text {
            "1" | "0" => (is_flag || has_one).then_some(text == "1"),
            "Y" | "N" | "y" | "n" => {
                (is_worded() || !is_lettered || first == "in").then_some(matches!(text, "Y" | "y"))
            }
            "T" | "F" | "t" | "f" | "NO" => is_worded().then_some(matches!(text, "T" | "t")),
            _ => match &*text.to_lowercase() {
                "true" | "yes" => Some(true),
                "false" | "no" => Some(false),
                _ => None,
            },
        }
    }

    fn date(text: &str, convention: Convention) -> Option<Self> {
        let date = Date::parse(text)?;
        Some(Self::new(Kind::Date(date.clone()), date.write(convention)))
    }

    pub(super) fn by_spelling(text: &str, convention: Convention) -> Self {
        if let Some(number) = Numeral::parse(text) {
            let is_scientific = text.contains(['e', 'E']);
            return Self::new(
                Kind::Number(number.clone()),
                if is_scientific { number.to_string() } else { text.into() },
            );
        }
        let spaced = term::spaced(text);
        let measure = || write_duration(text).or_else(|| measure(&spaced, convention));
        Self::date(&spaced, convention)
            .or_else(|| is_time(&spaced).then(|| Self::new(Kind::Time, &spaced)))
            .or_else(|| measure().map(|text| Self::new(Kind::Measure, text)))
            .unwrap_or_else(|| Self::of_words(text))
    }

    fn of_words(text: &str) -> Self {
        let text = ["https://schema.org/", "http://schema.org/"]
            .iter()
            .find_map(|space| text.strip_prefix(space))
            .unwrap_or(text);
        let spaced = term::spaced(text);
        let plain = super::noun_phrase::as_common(&spaced);
        let words: Vec<&str> = plain.split(' ').collect();
        let is_modifier = |word: &&str| {
            word::can_be_adjective(word)
                || sentplan_english::adverb::is_known(word)
                || matches!(*word, "and" | "or" | "not")
        };
        let is_state = word::is_preposition(words[0]) || plain.starts_with("out of ");
        let is_participial = words.len() > 1
            && word::is_participle(words[0])
            && (word::is_preposition(words[1]) || Cue::Particle.has(words[1]));
        let last = words[words.len() - 1];
        // "Partially refunded"
        let is_participial = is_participial
            || matches!(words[..], [adverb, verb] if adverb.ends_with("ly") && word::is_participle(verb));
        let is_described = words.iter().all(is_modifier) && word::can_be_adjective(last)
            || word::is_adjective(last) && words.len() == 2;
        let kind = if words.len() >= MIN_SENTENCE_WORDS
            && words.iter().any(|word| word::is_auxiliary(word))
            && spaced.ends_with('.')
        {
            Kind::Sentence
        } else if is_nationality(&spaced) {
            Kind::Nationality
        } else if (is_described || is_state || is_participial) && word::is_lower_case(&plain) {
            Kind::Adjective
        } else if term::is_code(text) {
            Kind::Code
        } else if word::is_lower_case(noun::head(&spaced))
            && !spaced.starts_with(char::is_uppercase)
        {
            Kind::Common
        } else {
            Kind::Name
        };
        // `GRANTED` and `ON_HOLD` are constants of a program, where "POST" may be a name.
        let is_constant = !text.contains(char::is_lowercase)
            && word::is_lower_case(&plain)
            && (kind == Kind::Adjective && text.len() > 4
                || kind == Kind::Name && text.contains('_'));
        let hyphenated = plain.replace(' ', "-");
        match kind {
            Kind::Name | Kind::Common | Kind::Adjective
                if words.len() == 2
                    && (is_constant || text.contains('_'))
                    && Cue::Quality.has(&hyphenated) =>
            {
                Self::new(Kind::Adjective, hyphenated)
            }
            Kind::Name if is_constant => Self::new(Kind::Common, plain),
            _ => Self::new(kind, if is_constant { plain } else { spaced }),
        }
    }

    /// Gives a bare number a unit that came from elsewhere. Any other value stays as it is.
    pub(super) fn add_unit(&mut self, write: impl FnOnce(&Numeral) -> String) {
        if let Kind::Number(number) = &self.kind {
            let measure = Self::new(Kind::Measure, write(number));
            self.without_unit = Some(Box::new(std::mem::replace(self, measure)));
        }
    }

    /// The same, for a number or for both ends of a range.
    fn add_unit_to_each(&mut self, text: &str, unit: &Unit, convention: Convention) {
        let write = |amount: &Numeral| unit.write(amount, convention);
        let Some(ends) = range(text) else { return self.add_unit(write) };
        let [mut low, mut high] = ends.map(|end| Self::by_spelling(end, convention));
        low.add_unit(write);
        high.add_unit(write);
        self.without_unit = Some(Box::new(std::mem::replace(self, Self::range(&low, &high))));
    }

    pub(super) fn remove_unit(&mut self) {
        if let Some(number) = self.without_unit.take() {
            *self = *number;
        }
    }

    pub(super) fn truth(&self) -> Option<bool> {
        match self.kind {
            Kind::Truth(truth) => Some(truth),
            _ => None,
        }
    }

    /// The date that it is, or could be as a year.
    pub(super) fn as_date(&self) -> Option<Date> {
        match &self.kind {
            Kind::Date(date) => Some(date.clone()),
            Kind::Number(_) if self.text.parse().is_ok_and(|year| YEARS.contains(&year)) => {
                Date::parse(&self.text)
            }
            _ => None,
        }
    }

    /// A denial in a list would seem to cover what follows it.
    pub(super) fn can_be_listed(&self) -> bool {
        self.kind != Kind::Sentence
            && !self.text.split(' ').any(|word| word::is_lower_case(word) && word::is_negator(word))
    }

    /// "12 stores", but not "12 days".
    pub(super) fn counts_things(&self) -> bool {
        let last = self.text.rsplit(' ').next().unwrap_or("");
        self.kind == Kind::Measure
            && word::is_plural(last)
            && word::is_lower_case(last)
            && Unit::parse(last).is_none()
    }

    /// Whether it is a date or a time by its spelling, as a bare year is not.
    pub(super) fn is_time(&self) -> bool {
        matches!(self.kind, Kind::Date(_) | Kind::Time)
    }

    /// What its unit measures.
    pub(super) fn dimension(&self) -> Option<Dimension> {
        let is_figure = |c: char| c.is_ascii_digit() || ".,-".contains(c);
        let words = self.text.split(' ').filter(|_| self.kind == Kind::Measure);
        let unit = words.map(|word| word.trim_matches(is_figure)).find_map(Unit::parse);
        unit.map(|unit| unit.dimension())
    }

    pub(super) fn is_past(&self) -> bool {
        self.timing == Timing::Past
    }

    /// Whether it is a bare number that is likelier a year than a count of anything rare.
    pub(super) fn is_recent_year(&self) -> bool {
        self.is_count() && self.text.parse().is_ok_and(|year: u16| (1850..2100).contains(&year))
    }

    /// Whether it could stand before the things that it counts: "12", "80 million", "about 2-4".
    pub(super) fn is_unitless(&self) -> bool {
        let is_figure = |word: &str| {
            let digits = word.trim_start_matches(['~', '<', '>']).trim_end_matches('+');
            digits.starts_with(|c: char| c.is_ascii_digit())
                && digits.chars().all(|c| c.is_ascii_digit() || ".,-–".contains(c))
        };
        let is_part =
            |word: &str| is_figure(word) || Cue::Hedge.has(word) || word.ends_with("illion");
        matches!(self.kind, Kind::Number(_))
            || self.kind == Kind::Measure && self.text.split(' ').all(is_part)
    }

    pub(super) fn is_count(&self) -> bool {
        matches!(&self.kind, Kind::Number(number) if number.is_count())
    }

    pub(super) fn is_amount(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Measure)
    }

    /// Whether it could name something that other facts speak of.
    pub(super) fn is_nominal(&self) -> bool {
        matches!(
            self.kind,
            Kind::Code | Kind::Adjective | Kind::Nationality | Kind::Common | Kind::Name
        )
    }

    /// Whether it says that there is no such thing, or that none is known.
    pub(super) fn denies(&self) -> bool {
        ["none", "unknown", "tbd", "tba", "tbc"]
            .iter()
            .any(|word| self.text.eq_ignore_ascii_case(word))
    }

    /// The text, with the thousands of a number parted.
    pub(super) fn grouped(&self) -> String {
        match &self.kind {
            // The zeros of "45.00" are pence.
            Kind::Number(number) if self.text.ends_with(".00") => format!("{number}.00"),
            Kind::Number(number) => number.to_string(),
            _ => self.text.clone(),
        }
    }
}

fn datatype_of_tag(tag: &str) -> Option<Datatype> {
    match tag {
        "boolean" => Some(Datatype::Boolean),
        "date" | "dateTime" | "gYear" | "gYearMonth" => Some(Datatype::Date),
        "anyURI" => Some(Datatype::Identifier),
        _ => Unit::parse(tag).map(|_| Datatype::Quantity(tag.into())),
    }
}

/// So many of a unit, which need not be one that we know.
pub(super) fn write_amount(amount: &Numeral, unit: &str, convention: Convention) -> String {
    match Unit::parse(unit) {
        Some(unit) => unit.write(amount, convention),
        None if !amount.is_one() && Cue::Portion.has(unit) => {
            format!("{amount} {}", noun::plural(unit))
        }
        None => format!("{amount} {unit}"),
    }
}

/// "1939 to 1961", for a range that is longer than a season.
fn run_of_years(text: &str) -> Option<Value> {
    let ends @ [first, last] = range(text)?;
    let [start, end] =
        ends.map(|year| year.parse::<u16>().ok().filter(|year| YEARS.contains(year)));
    (start? + 1 < end?).then(|| Value::new(Kind::Measure, format!("{first} to {last}")))
}

/// "240 C", which is no number of cups if an oven has it.
fn is_temperature(text: &str, predicate: &Predicate) -> bool {
    text.strip_suffix(['C', 'F']).is_some_and(|number| Numeral::parse(number.trim_end()).is_some())
        && predicate.words.iter().any(|word| Dimension::of(word) == Some(Dimension::Temperature))
}

/// `Boeing_737`, which is a name even as the value of `model`.
fn is_title(text: &str) -> bool {
    text.contains('_')
        && text.starts_with(char::is_uppercase)
        && text
            .split('_')
            .next()
            .is_some_and(|first| first.len() > 3 && first.chars().skip(1).all(char::is_lowercase))
}

/// The `attic_finds` of `seller` is a user name.
fn is_handle(text: &str, predicate: &Predicate) -> bool {
    text.contains('_')
        && word::is_lower_case(text)
        && !text.contains(' ')
        && noun::animacy(predicate.head()) == Some(Animacy::Person)
}

/// `last_login` has a date, where `login` and `version` have codes.
fn is_event(text: &str, predicate: &Predicate) -> bool {
    predicate.words.first().is_some_and(|first| Class::Ordinal.contains(first))
        && Date::parse(text).is_some_and(|date| date.has_day())
}

/// "Italian", "South African".
fn is_nationality(text: &str) -> bool {
    match text.split_once(' ') {
        Some((first, last)) => {
            Class::BareRole.contains(first) && is_nationality(last) && first.len() > 3
        }
        None => word::is_nationality(text),
    }
}
