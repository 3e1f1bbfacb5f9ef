//! The public realizer.

use std::collections::BTreeMap;

use itertools::Itertools;
use sentplan_english::value::{Convention, Date};
use sentplan_triples::{Context, FactRole, Realizer, Triple, TripleSet, Wording};
use serde::de::{Error, Unexpected};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::analysis::Analysis;
use super::report::{Guess, WordingReport};
use super::template::{TemplateError, Templates};
use super::{role, text};

/// Says triples in English.
///
/// Every group but an empty one gets a wording, which says all its facts. That is one sentence,
/// unless no safe merge joins them. A fact that is repeated in a group is said once.
///
/// ```
/// use sentplan_realize::EnglishRealizer;
/// use sentplan_triples::{Realizer, Triple};
///
/// let ann = Triple::new("Ann", "likes", "tea");
/// let bob = Triple::new("Bob", "likes", "tea");
/// let sentence = EnglishRealizer::new().sentence(&[&ann, &bob]);
/// assert_eq!(sentence.unwrap(), "Ann and Bob like tea.");
/// ```
///
/// With serde it is `{"templates": {"homePort": "{subject} sails from {object}"}}`, with
/// `"american": true` for that convention, and perhaps `"today": "2026-03-01"`.
/// A key may end in `[true]` or `[false]`, as in a file.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "Settings")]
#[must_use]
pub struct EnglishRealizer {
    templates: Templates,
    convention: Convention,
    today: Option<Date>,
}

impl EnglishRealizer {
    /// A realizer with the built-in wordings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Writes dates, units and its own words in the British way, which is the default, or the
    /// American.
    ///
    /// ```
    /// use sentplan_realize::{Convention, EnglishRealizer};
    /// use sentplan_triples::{Realizer, Triple};
    ///
    /// let born = Triple::new("Ann", "birthDate", "1991-04-02");
    /// let realizer = EnglishRealizer::new().convention(Convention::American);
    /// assert_eq!(realizer.sentence(&[&born]).unwrap(), "Ann was born on April 2, 1991.");
    /// ```
    pub fn convention(self, convention: Convention) -> Self {
        Self { convention, ..self }
    }

    /// Says what day it is, so that earlier dates are told in the past and later ones in the future.
    ///
    /// No clock is read. Without this, a date is past only if it is older than this crate, or than
    /// something that the facts have on record, such as an `updated_at`. Any other is in the present.
    ///
    /// ```
    /// use sentplan_realize::{Date, EnglishRealizer};
    /// use sentplan_triples::{Realizer, Triple};
    ///
    /// let start = Triple::new("Term", "start_date", "2031-09-01");
    /// let on = |day| EnglishRealizer::new().today(Date::parse(day).unwrap()).sentence(&[&start]);
    /// assert_eq!(on("2031-08-20").unwrap(), "Term will start on 1 September 2031.");
    /// assert_eq!(on("2031-09-20").unwrap(), "Term started on 1 September 2031.");
    /// ```
    pub fn today(self, today: Date) -> Self {
        Self { today: Some(today), ..self }
    }

    /// Says `predicate` in your words, in place of any earlier or built-in template.
    ///
    /// The predicate matches however it is spelled: `birthPlace` also serves `birth_place` and
    /// `dbo:birthPlace`. Write the template for a singular subject, as it would stand in the
    /// middle of a sentence. The [crate's page](crate#templates) lists the slots, and the shapes
    /// that can merge with other facts.
    ///
    /// # Errors
    ///
    /// If the template lacks `{subject}` or `{object}`, or has other text in braces.
    ///
    /// ```
    /// use sentplan_realize::EnglishRealizer;
    /// use sentplan_triples::{Realizer, Triple};
    ///
    /// let realizer = EnglishRealizer::new().template("homePort", "{subject} sails from {object}")?;
    /// let tern = Triple::new("Tern", "home_port", "Norvik");
    /// let skua = Triple::new("Skua", "home-port", "Norvik");
    /// assert_eq!(realizer.sentence(&[&tern, &skua]).unwrap(), "Tern and Skua sail from Norvik.");
    /// # Ok::<(), sentplan_realize::TemplateError>(())
    /// ```
    pub fn template(mut self, predicate: &str, template: &str) -> Result<Self, TemplateError> {
        self.templates.insert(predicate, None, template)?;
        Ok(self)
    }

    /// Takes every template in the text of a [file of templates](crate#templates).
    ///
    /// # Errors
    ///
    /// At the first faulty or repeated template, with its [line](TemplateError::line).
    ///
    /// ```
    /// use sentplan_realize::EnglishRealizer;
    /// use sentplan_triples::{Realizer, Triple};
    ///
    /// let realizer = EnglishRealizer::new().templates(
    ///     "afloat [true] = {subject} is at sea
    ///      afloat [false] = {subject} is laid up",
    /// )?;
    /// assert_eq!(realizer.sentence(&[&Triple::new("Tern", "afloat", "no")]).unwrap(), "Tern is laid up.");
    /// # Ok::<(), sentplan_realize::TemplateError>(())
    /// ```
    pub fn templates(mut self, file: &str) -> Result<Self, TemplateError> {
        self.templates.insert_file(file)?;
        Ok(self)
    }

    /// Adds to `report` each predicate of `set` that has no template, yours or built in.
    ///
    /// ```
    /// use sentplan_realize::{EnglishRealizer, WordingReport};
    /// use sentplan_triples::TripleSet;
    ///
    /// let set = TripleSet::new([["Tern", "owner", "Ann"], ["Tern", "masts", "2"]]);
    /// let mut report = WordingReport::new();
    /// EnglishRealizer::new().report(&set, &mut report);
    /// assert!(report.to_string().ends_with("# Tern has 2 masts.\nmasts = {subject} has {number object} masts\n"));
    /// ```
    pub fn report(&self, set: &TripleSet, report: &mut WordingReport) {
        let set = &*set.restated();
        let analysis = self.analyse(set);
        for (fact, (message, triple)) in analysis.messages.iter().zip(set.triples()).enumerate() {
            let truth = message.fact.value.truth();
            // What is said of a missing value is no template for the others.
            let is_whole = truth.is_some() || message.template.object().is_some();
            if message.is_guessed && is_whole && message.fact.implied_by.is_none() {
                report.add(triple.predicate(), truth, || Guess {
                    predicate: triple.predicate().into(),
                    template: message.template.text.clone(),
                    fact: triple.to_string(),
                    sentence: text::of_fact(&analysis, fact),
                });
            }
        }
    }

    fn analyse<'a>(&self, set: &'a TripleSet) -> Analysis<'a> {
        Analysis::new(set, &self.templates, self.convention, self.today.as_ref())
    }
}

impl Realizer for EnglishRealizer {
    fn sentence(&self, facts: &[&Triple]) -> Option<String> {
        self.sentences(&[facts])?.pop()
    }

    fn can_say(&self, facts: &[&Triple]) -> bool {
        !facts.is_empty()
    }

    fn sentences(&self, groups: &[&[&Triple]]) -> Option<Vec<String>> {
        let set = TripleSet::new(groups.iter().copied().flatten().copied());
        let mut indices = 0..;
        let groups = groups
            .iter()
            .map(|group| indices.by_ref().take(group.len()).collect_vec())
            .collect_vec();
        let wordings = self.wordings(&set, &groups.iter().map(Vec::as_slice).collect_vec())?;
        Some(wordings.into_iter().map(|wording| wording.text).collect())
    }

    fn wordings(&self, set: &TripleSet, groups: &[&[usize]]) -> Option<Vec<Wording>> {
        let is_sound =
            |group: &&[usize]| group.iter().max().is_some_and(|&last| last < set.triples().len());
        let restated = groups.iter().all(is_sound).then(|| set.restated())?;
        let mut wordings = text::wordings(&self.analyse(&restated), groups);
        for span in wordings.iter_mut().flat_map(|wording| &mut wording.spans) {
            *span = set.original_span(span.clone());
        }
        Some(wordings)
    }

    fn roles(&self, set: &TripleSet, context: &Context) -> Vec<FactRole> {
        role::roles(&self.analyse(&set.restated()), context)
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    templates: BTreeMap<String, String>,
    american: bool,
    #[serde(deserialize_with = "deserialize_date")]
    today: Option<Date>,
}

fn deserialize_date<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Date>, D::Error> {
    let parse = |text: String| {
        Date::parse(&text).ok_or_else(|| D::Error::invalid_value(Unexpected::Str(&text), &"a date"))
    };
    Option::deserialize(deserializer)?.map(parse).transpose()
}

impl Serialize for EnglishRealizer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_american = self.convention == Convention::American;
        // A binary format cannot leave a field out.
        let has_convention = is_american || !serializer.is_human_readable();
        let has_today = self.today.is_some() || !serializer.is_human_readable();
        let length = 1 + usize::from(has_convention) + usize::from(has_today);
        let mut settings = serializer.serialize_struct("Settings", length)?;
        settings.serialize_field("templates", &self.templates.to_map())?;
        if has_convention {
            settings.serialize_field("american", &is_american)?;
        }
        if has_today {
            settings.serialize_field("today", &self.today.as_ref().map(Date::to_string))?;
        }
        settings.end()
    }
}

impl TryFrom<Settings> for EnglishRealizer {
    type Error = TemplateError;

    fn try_from(settings: Settings) -> Result<Self, TemplateError> {
        let convention = if settings.american { Convention::American } else { Convention::British };
        Ok(Self {
            templates: Templates::from_map(&settings.templates)?,
            convention,
            today: settings.today,
        })
    }
}
