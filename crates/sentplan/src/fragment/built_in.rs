//! Planning with the built-in models.

use sentplan_similarity::FragmentModel;

use super::FragmentPlanner;
use crate::Error;

/// Rewrites plain sentences as a text in which those that belong together are one sentence.
///
/// ```
/// let sentences = ["Bacteria are unicellular.", "Fungi have nuclei.", "Bacteria are prokaryotic."];
/// let text = sentplan::aggregate(sentences)?;
/// assert_eq!(text, "Bacteria are unicellular and prokaryotic. Fungi have nuclei.");
/// # Ok::<(), sentplan::Error>(())
/// ```
///
/// # Errors
/// If a sentence is larger than 64 MiB.
pub fn aggregate(sentences: impl IntoIterator<Item = impl AsRef<str>>) -> Result<String, Error> {
    Ok(FragmentPlanner::default().plan_text(sentences)?.text())
}

/// Groups plain sentences with the built-in model, and returns the indices in each group.
///
/// ```
/// let sentences = ["Bacteria are unicellular.", "Fungi have nuclei.", "Bacteria are prokaryotic."];
/// assert_eq!(sentplan::group(sentences)?, [vec![0, 2], vec![1]]);
/// # Ok::<(), sentplan::Error>(())
/// ```
///
/// # Errors
/// If a sentence is larger than 64 MiB.
pub fn group(
    sentences: impl IntoIterator<Item = impl AsRef<str>>,
) -> Result<Vec<Vec<usize>>, Error> {
    Ok(FragmentPlanner::default().group_text(sentences)?.to_groups())
}

/// A planner with the model in this file, which is parsed once.
macro_rules! built_in {
    ($file:expr) => {{
        static MODEL: std::sync::LazyLock<FragmentModel> = std::sync::LazyLock::new(|| {
            FragmentModel::from_embedded($file).expect("the tests load every built-in model")
        });
        FragmentPlanner::new(MODEL.clone())
    }};
}

impl FragmentPlanner<'_> {
    /// Plans with the built-in model for fragments that keep their coordinations.
    pub fn keep_conj() -> Self {
        built_in!(sentplan_models_nc::KEEP_CONJ)
    }

    /// Plans with the built-in model for fragments that hold one conjunct each.
    pub fn split_conj() -> Self {
        built_in!(sentplan_models_nc::SPLIT_CONJ)
    }
}

/// The same as [`FragmentPlanner::split_conj`].
impl Default for FragmentPlanner<'_> {
    fn default() -> Self {
        Self::split_conj()
    }
}
