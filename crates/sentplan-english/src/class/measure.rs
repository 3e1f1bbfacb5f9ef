//! The nouns that measure an event, and their prepositions.

/// The preposition with which `noun` gives the size of what `word` names. Both are lemmas.
///
/// ```
/// use sentplan_english::measure_preposition;
///
/// assert_eq!(measure_preposition("vote", "pass"), Some("by"));
/// assert_eq!(measure_preposition("price", "own"), None);
/// ```
pub fn measure_preposition(noun: &str, word: &str) -> Option<&'static str> {
    include_str!("../../data/classes/measures.tsv").lines().find_map(|line| {
        let (preposition, words) = line.strip_prefix(noun)?.strip_prefix('\t')?.split_once('\t')?;
        words.split(' ').any(|listed| listed == word).then_some(preposition)
    })
}
