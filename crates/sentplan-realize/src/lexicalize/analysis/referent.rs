//! Someone or something that facts are about: its name, its number, its article and its pronoun.

use sentplan_english::value::{Convention, Date};
use sentplan_english::{Agreement, Animacy, Class, Classes, Number, Person, noun};
use sentplan_triples::{Article, Entity, Pronoun};

use super::naming;
use crate::lexicalize::cues::Cue;
use crate::lexicalize::sort::{Sort, Sorts};
use crate::lexicalize::value::{Kind, Timing, Value};
use crate::lexicalize::{noun_phrase, term, word};

/// What sort of phrase names a referent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Name,
    /// "match", "Tarn vole"
    Common,
    /// It keeps its spelling, even to open a sentence.
    Code,
    /// "I", "nobody"
    Pronoun,
    Time,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Tense {
    Past,
    /// As the template has it.
    #[default]
    Unchanged,
    Future,
    /// The future even for a template in the past, as its own date is still to come.
    Planned,
}

#[derive(Clone, Debug)]
pub(crate) struct Referent {
    /// As the facts spell it, without markup.
    pub(crate) key: String,
    /// What the text calls it.
    pub(crate) name: String,
    /// The "planet" of `Mercury_(planet)`.
    pub(super) note: Option<String>,
    pub(crate) form: Form,
    pub(crate) sorts: Sorts,
    /// What the caller said of it.
    pub(crate) given: Entity,
    pub(crate) is_subject: bool,
    /// Whether a predicate shows it to be plural: "are", or "wins" after "Norvik Gulls".
    pub(super) is_shown_plural: bool,
    /// The fact that gives its name.
    pub(crate) label: Option<usize>,
    /// The first fact that says what it is.
    pub(crate) kind: Option<usize>,
    pub(super) gender: Option<Pronoun>,
    /// Whether it has died, or ceased to be.
    pub(crate) is_over: bool,
    /// Whether it is a job or a race that has run its course, though it is still there.
    pub(crate) has_finished: bool,
    /// For a day or a period, where it lies.
    pub(crate) timing: Timing,
    /// Whether it is a day that the facts give the weather of.
    pub(crate) is_forecast: bool,
}

impl Referent {
    pub(super) fn new(
        text: &str,
        given: Option<&Entity>,
        is_hyphenated_style: bool,
        convention: Convention,
    ) -> Self {
        let value = Value::by_spelling(text, convention);
        let spaced = term::spaced(text);
        let (name, note) = term::split_note(text, &spaced)
            .map_or((&*spaced, None), |(name, note)| (name, Some(note.into())));
        let hyphenated = is_hyphenated_style.then(|| naming::as_common_noun(name, true)).flatten();
        let given = given.cloned().unwrap_or_default();
        let is_pronoun = |name: &str| {
            name == "I"
                || name.len() > 1
                    && !name.chars().all(char::is_uppercase)
                    && (Class::Pronoun.contains(name) || Class::IndefinitePronoun.contains(name))
        };
        let form = match value.kind {
            _ if given.name().is_some() => Form::Name,
            _ if hyphenated.is_some() => Form::Common,
            _ if word::is_lower_case(name)
                && name.contains('-')
                && !name.contains(' ')
                && !noun::is_known(name) =>
            {
                Form::Code
            }
            _ if is_pronoun(name) => Form::Pronoun,
            _ if naming::is_versioned_code(name) => Form::Code,
            Kind::Date(_) | Kind::Time => Form::Time,
            Kind::Code | Kind::Number(_) => Form::Code,
            _ if word::is_lower_case(noun::head(name)) && noun::is_known(noun::head(name)) => {
                Form::Common
            }
            _ => Form::Name,
        };
        let name = if form == Form::Time { &value.text } else { name };
        Self {
            name: given.name().or(hyphenated.as_deref()).unwrap_or(name).into(),
            key: spaced.clone(),
            note,
            form,
            sorts: Sorts::default(),
            given,
            is_subject: false,
            is_shown_plural: false,
            label: None,
            kind: None,
            gender: None,
            is_over: false,
            has_finished: false,
            timing: Timing::Unknown,
            is_forecast: false,
        }
    }

    /// The day that it is, or the year of the period that it is: "Q3 2025".
    pub(super) fn date(&self) -> Option<Date> {
        match self.form {
            Form::Time => Date::parse(&self.key),
            _ if naming::is_period(&self.name) => Date::parse(self.name.rsplit(' ').next()?),
            _ => None,
        }
    }

    pub(crate) fn agreement(&self) -> Agreement {
        let spelled = Agreement::of(&self.name);
        // A title or a place is one thing, however it is worded: "Nights of Labour", "War and Peace".
        let is_title =
            [Sort::Work, Sort::Place, Sort::Event].into_iter().any(|sort| self.sorts.has(sort))
                || self.name.contains(" of ")
                || self.name.starts_with("The ")
                    && self.sorts.has(Sort::Thing)
                    && !self.sorts.has(Sort::Organisation);
        let is_one = self.form != Form::Common
            && is_title
            && !self.name.starts_with("the ")
            && !Class::NameWithThe.contains(&self.name);
        let is_plural = self.given.is_plural().unwrap_or(
            self.is_shown_plural && spelled.person == Person::Third
                || spelled.number == Number::Plural
                    && !is_one
                    && self.form != Form::Code
                    && !naming::is_binomial(&self.name),
        );
        Agreement { number: if is_plural { Number::Plural } else { Number::Singular }, ..spelled }
    }

    pub(crate) fn is_plural(&self) -> bool {
        self.agreement().number == Number::Plural
    }

    /// "Nobody" and "some birds" may stand for others each time that they are said.
    pub(crate) fn is_quantified(&self) -> bool {
        let first = self
            .name
            .split(' ')
            .next()
            .filter(|first| word::is_lower_case(first) || self.form != Form::Name);
        first.is_some_and(|first| {
            Classes::of(first).has_any(&[
                Class::NonReferringDeterminer,
                Class::PartialQuantifier,
                Class::IndefinitePronoun,
                Class::Negator,
            ])
        })
    }

    pub(crate) fn animacy(&self) -> Option<Animacy> {
        match self.given.pronoun() {
            Some(Pronoun::He | Pronoun::She) => self.sorts.animacy().or(Some(Animacy::Person)),
            Some(Pronoun::It) => Some(Animacy::Thing),
            _ => self.sorts.animacy(),
        }
    }

    /// Only if it is certain.
    pub(crate) fn pronoun(&self) -> Option<Pronoun> {
        self.given.pronoun().or_else(|| match self.form {
            Form::Pronoun => None,
            _ if self.is_plural() => Some(Pronoun::They),
            _ => self.gender.or((self.animacy() == Some(Animacy::Thing)).then_some(Pronoun::It)),
        })
    }

    pub(crate) fn is_pronoun_from_facts(&self) -> bool {
        self.gender.is_some() && self.gender == self.pronoun()
    }

    pub(crate) fn article(&self) -> Article {
        let needs_one = self.form == Form::Common && noun_phrase::lacks_article(&self.name);
        self.given.article().unwrap_or(match self.form {
            _ if self.given.name().is_some() => Article::None,
            Form::Common
                if needs_one && self.is_subject
                    || self.is_subject
                        && naming::is_countable_organism(&self.name)
                        && self.sorts.has(Sort::Organism)
                    || Cue::Unique.has(noun::head(&self.name))
                        && !noun_phrase::has_determiner(&self.name)
                        && noun::animacy(noun::head(&self.name)) != Some(Animacy::Person)
                        && !self.name.ends_with("home") =>
            {
                Article::Definite
            }
            // "Sheep" may be many.
            Form::Common if noun::plural(noun::head(&self.name)) == noun::head(&self.name) => {
                Article::None
            }
            Form::Common if needs_one && self.name.starts_with(char::is_lowercase) => {
                Article::Indefinite
            }
            Form::Name
                if self.is_subject
                    && (!self.sorts.has(Sort::Food) && naming::is_species(&self.name)
                        || self.sorts.has(Sort::Organism)
                            && naming::is_countable_organism(&self.name)
                            && (self.name.contains(' ') || word::is_lower_case(&self.name))
                        || naming::is_model_of_product(&self.name)
                            && !self.sorts.has(Sort::Organisation)) =>
            {
                Article::Definite
            }
            Form::Name
                if !self.sorts.has(Sort::Work)
                    && !self.sorts.may_be_person()
                    && !naming::is_street_address(&self.name)
                    && noun_phrase::is_description(&self.name) =>
            {
                Article::Definite
            }
            Form::Name
                if !self.sorts.has(Sort::Work)
                    && !self.sorts.may_be_person()
                    && naming::is_designation(&self.name) =>
            {
                Article::Definite
            }
            Form::Name | Form::Common
                if !self.sorts.has(Sort::Work) && noun_phrase::takes_definite(&self.name) =>
            {
                Article::Definite
            }
            _ => Article::None,
        })
    }
}
