//! What a text needs to know in order to speak of something.

use serde::{Deserialize, Serialize};

/// How to speak of a subject or an object. What is left unset is taken from the facts, if they
/// show it.
///
/// ```
/// use sentplan_triples::{Entity, Pronoun, TripleSet};
///
/// let ann = Entity::new().with_name("Ann Holt").with_short_name("Holt").with_pronoun(Pronoun::She);
/// let set = TripleSet::new([["user:17", "likes", "tea"]]).with_entity("user:17", ann);
/// assert_eq!(set.entity("user:17").and_then(Entity::name), Some("Ann Holt"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[must_use]
pub struct Entity {
    name: Option<String>,
    short_name: Option<String>,
    kind: Option<String>,
    is_plural: Option<bool>,
    article: Option<Article>,
    pronoun: Option<Pronoun>,
}

/// What stands before a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Article {
    /// "Norvik".
    None,
    /// "The Baltic Sea".
    Definite,
    /// "A mitochondrion".
    Indefinite,
}

/// The pronoun that stands for an entity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Pronoun {
    /// "He", "his".
    He,
    /// "She", "her".
    She,
    /// "It", "its".
    It,
    /// "They", "their".
    They,
}

impl Entity {
    /// A description that says nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the name that the text uses, exactly as it is to be written.
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// Sets a name for later mentions, such as a surname.
    pub fn with_short_name(self, short_name: impl Into<String>) -> Self {
        Self { short_name: Some(short_name.into()), ..self }
    }

    /// Sets the common noun for it, so that a later mention can be "the airport".
    pub fn with_kind(self, kind: impl Into<String>) -> Self {
        Self { kind: Some(kind.into()), ..self }
    }

    /// Says whether it takes a plural verb.
    pub fn with_plural(self, is_plural: bool) -> Self {
        Self { is_plural: Some(is_plural), ..self }
    }

    /// Sets the article before its name.
    pub fn with_article(self, article: Article) -> Self {
        Self { article: Some(article), ..self }
    }

    /// Sets its pronoun.
    pub fn with_pronoun(self, pronoun: Pronoun) -> Self {
        Self { pronoun: Some(pronoun), ..self }
    }

    /// The name that the text uses.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The name for later mentions.
    pub fn short_name(&self) -> Option<&str> {
        self.short_name.as_deref()
    }

    /// The common noun for it.
    pub fn kind(&self) -> Option<&str> {
        self.kind.as_deref()
    }

    /// Whether it takes a plural verb.
    pub fn is_plural(&self) -> Option<bool> {
        self.is_plural
    }

    /// The article before its name.
    pub fn article(&self) -> Option<Article> {
        self.article
    }

    /// Its pronoun.
    pub fn pronoun(&self) -> Option<Pronoun> {
        self.pronoun
    }
}
