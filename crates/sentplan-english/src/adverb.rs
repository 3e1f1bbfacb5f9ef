//! Adverbs, from `data/adverbs.txt`.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use crate::{case, entry};

static ADVERBS: LazyLock<FxHashSet<&str>> = LazyLock::new(|| lemmas().collect());

/// Whether the word is a listed adverb.
///
/// ```
/// use sentplan_english::adverb;
///
/// assert!(adverb::is_known("Quickly") && !adverb::is_known("family"));
/// ```
pub fn is_known(word: &str) -> bool {
    ADVERBS.contains(&*case::lower(word))
}

/// Every listed adverb, in byte order.
///
/// ```
/// assert!(sentplan_english::adverb::lemmas().any(|lemma| lemma == "soon"));
/// ```
pub fn lemmas() -> impl Iterator<Item = &'static str> {
    entry::lines(include_str!("../data/adverbs.txt"))
}
