//! What a text is meant to be about.

use serde::{Deserialize, Deserializer, Serialize};

/// What a text is meant to be about: concept names, or a question in free text.
///
/// With serde it is a list of strings. In a format like JSON, one string will do too.
///
/// ```
/// use sentplan_triples::Context;
///
/// let concepts = Context::from(["Bacteria", "Fungi"]);
/// let question = Context::from("How do bacteria differ from fungi?");
/// assert_eq!((concepts.entries().len(), question.entries().len()), (2, 1));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(transparent)]
pub struct Context(Vec<String>);

impl Context {
    /// The concept names or questions.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.0.iter().map(String::as_str)
    }

    /// Whether there is no context.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<'de> Deserialize<'de> for Context {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "a question, or a list of concepts")]
        enum Written {
            Question(String),
            Concepts(Vec<String>),
        }

        // A binary format cannot say which of the two it holds.
        if !deserializer.is_human_readable() {
            return Vec::deserialize(deserializer).map(Self);
        }
        Ok(match Written::deserialize(deserializer)? {
            Written::Question(question) => question.into(),
            Written::Concepts(concepts) => Self(concepts),
        })
    }
}

impl<S: Into<String>> FromIterator<S> for Context {
    fn from_iter<I: IntoIterator<Item = S>>(entries: I) -> Self {
        Self(entries.into_iter().map(Into::into).collect())
    }
}

impl From<&str> for Context {
    fn from(question: &str) -> Self {
        Self::from([question])
    }
}

impl From<String> for Context {
    fn from(question: String) -> Self {
        Self::from([question])
    }
}

impl From<&String> for Context {
    fn from(question: &String) -> Self {
        Self::from([question])
    }
}

impl From<&Context> for Context {
    fn from(context: &Context) -> Self {
        context.clone()
    }
}

impl<S: Into<String>, const N: usize> From<[S; N]> for Context {
    fn from(concepts: [S; N]) -> Self {
        concepts.into_iter().collect()
    }
}

impl<S: Into<String>> From<Vec<S>> for Context {
    fn from(concepts: Vec<S>) -> Self {
        concepts.into_iter().collect()
    }
}
