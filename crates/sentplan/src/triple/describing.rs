//! From a struct to a text, in one call.

use serde::Serialize;

use super::TriplePlanner;
use crate::{Error, TripleSet};

/// Describes any struct, map or list of them that serde can serialize, in English.
///
/// ```
/// #[derive(serde::Serialize)]
/// struct Kettle {
///     name: &'static str,
///     colour: &'static str,
///     capacity_l: f32,
///     cordless: bool,
/// }
///
/// let kettle = Kettle { name: "Brume Kettle", colour: "blue", capacity_l: 1.7, cordless: true };
/// let text = sentplan::describe(&kettle)?;
/// assert!(text.starts_with("The Brume Kettle") && text.contains("1.7 litres"));
/// # Ok::<(), sentplan::Error>(())
/// ```
///
/// It is [`TripleSet::from_record`] and then [`TriplePlanner::plan_set`]. Take those two steps
/// yourself to choose fields with a [`RecordMapping`](crate::RecordMapping), to use your own
/// templates, or to get each sentence with its facts.
///
/// # Errors
/// If the value has no fields, fails to serialize, or has more than 100,000 facts.
pub fn describe(record: &(impl Serialize + ?Sized)) -> Result<String, Error> {
    Ok(TriplePlanner::default().plan_set(&TripleSet::from_record(record)?)?.text())
}
