#![doc = include_str!("../README.md")]

use sentplan_triples::{Realizer, Triple, words};

/// Says triples in English.
#[derive(Clone, Debug, Default)]
pub struct EnglishRealizer {
    templates: Vec<(Vec<String>, String)>,
}

/// Why a template was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TemplateError {
    /// The template would leave out part of the fact.
    #[error("the template lacks {{subject}} or {{object}}")]
    MissingSlot,
}

impl EnglishRealizer {
    /// A realizer with the built-in wordings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Says `predicate` with your own wording.
    pub fn template(mut self, predicate: &str, template: &str) -> Result<Self, TemplateError> {
        if !template.contains("{subject}") || !template.contains("{object}") {
            return Err(TemplateError::MissingSlot);
        }
        self.templates.insert(0, (words(predicate), template.into()));
        Ok(self)
    }

    fn clause(&self, fact: &Triple) -> String {
        let name = words(fact.predicate());
        let derived = format!("the {} of {{subject}} is {{object}}", name.join(" "));
        let template = self.templates.iter().find(|t| t.0 == name).map_or(&derived, |t| &t.1);
        template.replace("{subject}", fact.subject()).replace("{object}", fact.object())
    }
}

impl Realizer for EnglishRealizer {
    fn sentence(&self, facts: &[&Triple]) -> Option<String> {
        let clauses: Vec<_> = facts.iter().map(|fact| self.clause(fact)).collect();
        (!facts.is_empty()).then(|| clauses.join(", and ").replace('_', " ") + ".")
    }
}
