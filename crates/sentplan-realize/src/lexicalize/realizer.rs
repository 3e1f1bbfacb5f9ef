//! The public realizer.

use std::collections::{BTreeMap, HashMap};

use sentplan_triples::{Realizer, Triple};
use serde::{Deserialize, Serialize};

use super::entities::{Entities, EntityId};
use super::structuring::{self, Fact};
use super::template::TemplateError;
use super::wording::Wording;
use super::{clause, derive, predicate_name};

/// Says triples in English.
///
/// Every group but an empty one gets a sentence, which says all its facts. A fact that is
/// repeated in a group is said once.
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
/// With serde it is `{"templates": {"homePort": "{subject} sails from {object}"}}`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(try_from = "Settings", into = "Settings")]
#[must_use]
pub struct EnglishRealizer {
    /// By the key of their predicate.
    templates: HashMap<String, Template>,
}

#[derive(Clone, Debug)]
struct Template {
    predicate: String,
    text: String,
    wording: Wording,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    templates: BTreeMap<String, String>,
}

impl From<EnglishRealizer> for Settings {
    fn from(realizer: EnglishRealizer) -> Self {
        let templates = realizer.templates.into_values();
        Self { templates: templates.map(|template| (template.predicate, template.text)).collect() }
    }
}

impl TryFrom<Settings> for EnglishRealizer {
    type Error = TemplateError;

    fn try_from(settings: Settings) -> Result<Self, TemplateError> {
        let mut templates = settings.templates.iter();
        templates
            .try_fold(Self::new(), |realizer, (predicate, text)| realizer.template(predicate, text))
    }
}

impl EnglishRealizer {
    /// A realizer with the built-in wordings.
    pub fn new() -> Self {
        Self::default()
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
        let wording = Wording::parse(template)
            .map_err(|kind| TemplateError { predicate: predicate.into(), kind })?;
        let template = Template { predicate: predicate.into(), text: template.into(), wording };
        self.templates
            .insert(predicate_name::key(predicate_name::unbracketed(predicate)), template);
        Ok(self)
    }

    fn worded(
        &self,
        triple: &Triple,
        [subject, object]: [EntityId; 2],
        entities: &Entities,
    ) -> Fact {
        let name = predicate_name::local_name(triple.predicate());
        let spellings = [predicate_name::unbracketed(triple.predicate()), name];
        let template =
            spellings.iter().find_map(|name| self.templates.get(&predicate_name::key(name)));
        let wording = template
            .map(|template| template.wording.clone())
            .unwrap_or_else(|| derive::wording(name, &entities[subject], &entities[object].name));
        Fact { subject, wording, object }
    }
}

impl Realizer for EnglishRealizer {
    fn sentence(&self, facts: &[&Triple]) -> Option<String> {
        self.sentences(&[facts])?.pop()
    }

    fn sentences(&self, groups: &[&[&Triple]]) -> Option<Vec<String>> {
        let mut entities = Entities::default();
        let ids: Vec<Vec<_>> = groups
            .iter()
            .map(|group| group.iter().map(|triple| entities.add(triple)).collect())
            .collect();
        entities.tell_namesakes_apart();
        let mut in_focus = None;
        let sentences = groups.iter().zip(ids).map(|(group, ids)| {
            let facts: Vec<_> = group
                .iter()
                .zip(ids)
                .map(|(triple, ids)| self.worded(triple, ids, &entities))
                .collect();
            let chains = structuring::chains(&facts, &entities);
            let sentence =
                (!facts.is_empty()).then(|| clause::sentence(&chains, in_focus, &entities));
            in_focus = clause::focus(&chains, &entities);
            sentence
        });
        sentences.collect()
    }
}
