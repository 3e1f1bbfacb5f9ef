//! Planning with the built-in models.

use std::sync::LazyLock;

use sentplan_similarity::TripleModel;

use super::TriplePlanner;

fn load(file: &'static str) -> TripleModel {
    TripleModel::from_embedded(file).expect("the tests load every built-in model")
}

impl TriplePlanner<'_> {
    /// Plans with the built-in model that may be used commercially. It has learnt the size and
    /// shape of sentences from open treebanks, and knows no predicate of any dataset.
    ///
    /// ```
    /// let plan = sentplan::TriplePlanner::open().plan([["Ann", "likes", "tea"], ["Ann", "likes", "jam"]])?;
    /// assert_eq!(plan.text(), "Ann likes tea and jam.");
    /// # Ok::<(), sentplan::Error>(())
    /// ```
    pub fn open() -> Self {
        static MODEL: LazyLock<TripleModel> = LazyLock::new(|| load(sentplan_models::TRIPLES));
        Self::new(MODEL.clone())
    }
}

/// Plans with the model that was trained on WebNLG, which is for non-commercial use. Without the
/// `default-models` feature, it plans as [`TriplePlanner::open`] does.
impl Default for TriplePlanner<'_> {
    #[cfg(feature = "default-models")]
    fn default() -> Self {
        static MODEL: LazyLock<TripleModel> = LazyLock::new(|| load(sentplan_models_nc::TRIPLES));
        Self::new(MODEL.clone())
    }

    #[cfg(not(feature = "default-models"))]
    fn default() -> Self {
        Self::open()
    }
}
