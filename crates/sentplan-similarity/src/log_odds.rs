//! A model's score, taken apart by feature.

/// Log odds as a sum: a baseline, and a term for each feature.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LogOdds {
    /// The part that no feature accounts for.
    pub baseline: f64,
    /// One for each feature.
    pub terms: Vec<Term>,
    /// The pair of fragments whose log odds these are: the most similar pair between two groups,
    /// or under complete linkage the least. `None` where the model scores whole groups.
    pub pair: Option<[usize; 2]>,
}

impl LogOdds {
    /// The log odds of whole groups, from each feature's name, value and weight.
    pub(crate) fn from_parts(
        baseline: f64,
        names: Vec<String>,
        values: Vec<f32>,
        weights: Vec<f64>,
    ) -> Self {
        let term = |(name, value, weight)| Term { name, value: f64::from(value), weight };
        let terms = itertools::izip!(names, values, weights).map(term).collect();
        Self { baseline, terms, pair: None }
    }

    /// The whole sum.
    pub fn total(&self) -> f64 {
        self.baseline + self.terms.iter().map(|term| term.weight).sum::<f64>()
    }
}

/// One feature's part in [`LogOdds`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Term {
    /// The feature's name in the model file.
    pub name: String,
    /// Its value.
    pub value: f64,
    /// What it adds.
    pub weight: f64,
}
