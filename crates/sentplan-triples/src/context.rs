use serde::{Deserialize, Serialize};

/// What a text is meant to be about: concept names, or a question in free text.
///
/// With serde it is a list of strings.
///
/// ```
/// use sentplan_triples::Context;
///
/// let concepts = Context::from(["Bacteria", "Fungi"]);
/// let question = Context::from("How do bacteria differ from fungi?");
/// assert_eq!((concepts.entries().len(), question.entries().len()), (2, 1));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
