//! The nouns that name what a verb tells.

/// The lemma of the verb whose event this noun names, if it names a single one.
///
/// ```
/// use sentplan_english::verb_of_event;
///
/// assert_eq!(verb_of_event("wedding"), Some("marry"));
/// assert_eq!(verb_of_event("otter"), None);
/// ```
pub fn verb_of_event(noun: &str) -> Option<&'static str> {
    let mut lines = include_str!("../../data/classes/nominals.tsv").lines();
    lines.find_map(|line| line.strip_prefix(noun)?.strip_prefix('\t'))
}
