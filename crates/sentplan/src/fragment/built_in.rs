//! Planning with the built-in models.

use sentplan_similarity::FragmentModel;

use super::FragmentPlanner;
use crate::Error;

/// Rewrites plain sentences as a text in which those that belong together are one sentence.
/// English ones are taken to be in reading order, as by [`FragmentPlanner::prose`].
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

/// Rewrites running English text as [`FragmentPlanner::rewrite`] does with the prose model. It
/// keeps the text's paragraphs, headings and lists.
///
/// ```
/// let text = sentplan::aggregate_text("Rye is hardy. Rye is cheap.\n\nOtters swim. Otters dive.")?;
/// assert_eq!(text, "Rye is hardy and cheap.\n\nOtters swim and dive.");
/// # Ok::<(), sentplan::Error>(())
/// ```
///
/// # Errors
/// If a paragraph has more than a million sentences, or one that is larger than 64 MiB.
pub fn aggregate_text(text: &str) -> Result<String, Error> {
    FragmentPlanner::prose().rewrite(text)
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

/// The model in this file, which is parsed once.
macro_rules! built_in {
    ($file:expr) => {{
        static MODEL: std::sync::LazyLock<FragmentModel> = std::sync::LazyLock::new(|| {
            FragmentModel::from_embedded($file).expect("the tests load every built-in model")
        });
        MODEL.clone()
    }};
}

impl FragmentPlanner<'_> {
    /// Plans with the built-in model for English sentences in reading order. It joins only
    /// sentences that are near each other, or that repeat each other.
    ///
    /// ```
    /// let planner = sentplan::FragmentPlanner::prose();
    /// let groups = planner.group_text(["Ann likes tea.", "Bob likes tea.", "The train is late."])?;
    /// assert_eq!(groups.to_groups(), [vec![0, 1], vec![2]]);
    /// # Ok::<(), sentplan::Error>(())
    /// ```
    pub fn prose() -> Self {
        Self { usual_joined_words: 24, ..Self::new(built_in!(sentplan_models::PROSE)) }
    }

    /// Plans with the built-in model for fragments that keep their coordinations.
    pub fn keep_conj() -> Self {
        Self::new(built_in!(sentplan_models::KEEP_CONJ))
    }

    /// Plans with the built-in model for fragments that hold one conjunct each.
    pub fn split_conj() -> Self {
        Self::new(built_in!(sentplan_models::SPLIT_CONJ))
    }
}

/// Plans English plain text as [`FragmentPlanner::prose`] does. Fragments with trees, and text in
/// another language, it plans as [`FragmentPlanner::split_conj`] does.
impl Default for FragmentPlanner<'_> {
    fn default() -> Self {
        Self::split_conj().with_prose_from(Self::prose())
    }
}
