//! The values of numbers that are written as one word.

use crate::value::Numeral;

/// The value of a number in digits, or of one below a hundred that is a single lower-case word.
///
/// ```
/// use sentplan_english::cardinal;
///
/// assert_eq!(["forty", "1,250.5", "many"].map(cardinal), [Some(40.0), Some(1250.5), None]);
/// ```
pub fn cardinal(word: &str) -> Option<f64> {
    let mut lines = include_str!("../../data/classes/cardinals.tsv").lines();
    match lines.find_map(|line| line.strip_prefix(word)?.strip_prefix('\t')) {
        Some(digits) => digits.parse().ok(),
        None => Numeral::parse(word)?.to_string().replace(',', "").parse().ok(),
    }
}
