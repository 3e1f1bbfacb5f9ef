//! What the `sentplan` crate needs to explain a model's choices. Not part of the stable API.

pub use crate::fragment::FragmentInspector;
pub use crate::triple::TripleInspector;

/// Log odds as a sum.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sum {
    /// The part that no feature accounts for.
    pub baseline: f64,
    /// One for each feature.
    pub terms: Vec<Term>,
}

/// One feature's part in a [`Sum`].
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    /// The feature's name in the model file.
    pub name: String,
    /// Its value.
    pub value: f64,
    /// What it adds.
    pub weight: f64,
}
