//! Pairs of words that are opposites.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

static PAIRS: LazyLock<FxHashSet<(&str, &str)>> = LazyLock::new(|| {
    let lines = include_str!("../../data/classes/antonyms.tsv").lines();
    lines.filter_map(|line| line.split_once('\t')).flat_map(|(a, b)| [(a, b), (b, a)]).collect()
});

/// Whether two lemmas, in lower case, are common opposites.
///
/// ```
/// use sentplan_english::are_antonyms;
///
/// assert!(are_antonyms("rise", "fall") && are_antonyms("fall", "rise"));
/// assert!(!are_antonyms("rise", "grow"));
/// ```
pub fn are_antonyms(a: &str, b: &str) -> bool {
    PAIRS.contains(&(a, b))
}
