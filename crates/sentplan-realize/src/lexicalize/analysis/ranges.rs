//! Makes one range of a minimum and a maximum: `min_players` and `max_players` are "2 to 5 players".

use std::rc::Rc;

use itertools::Itertools;

use super::message::Reading;
use crate::lexicalize::predicate::Predicate;
use crate::lexicalize::value::Value;
use crate::lexicalize::word;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Bound {
    Minimum,
    Maximum,
}

/// The minimum becomes the range, and implies the maximum.
pub(super) fn join(facts: &mut [Reading], can_join: impl Fn(usize, &Reading) -> bool) {
    let bounds = facts.iter().enumerate().filter_map(|(index, fact)| {
        let (bound, property) = bound(&fact.predicate)?;
        let is_plain = fact.value.is_amount() && fact.predicate.note.is_none();
        (is_plain && can_join(index, fact)).then_some(((fact.subject, property), (bound, index)))
    });
    for ((_, property), mut bounds) in bounds.into_group_map() {
        bounds.sort_unstable();
        let [(Bound::Minimum, low), (Bound::Maximum, high)] = bounds[..] else { continue };
        let is_count = property.split(' ').any(word::is_plural);
        let name = if is_count { property } else { format!("{property} range") };
        facts[low].value = Value::range(&facts[low].value, &facts[high].value);
        facts[low].predicate = Rc::new(Predicate::new(&name, false));
        facts[high].implied_by.get_or_insert(low);
    }
}

/// Which bound it is, and of what.
fn bound(predicate: &Predicate) -> Option<(Bound, String)> {
    let words = predicate.prose();
    let named = |word: &str| match word {
        "minimum" => Some(Bound::Minimum),
        "maximum" => Some(Bound::Maximum),
        _ => None,
    };
    let ((first, rest), (last, start)) = (words.split_first()?, words.split_last()?);
    let (bound, property) =
        named(first).zip(Some(rest)).or_else(|| named(last).zip(Some(start)))?;
    let is_noun = !property.is_empty() && !property.iter().any(|word| word::is_function_word(word));
    is_noun.then(|| (bound, property.join(" ")))
}
