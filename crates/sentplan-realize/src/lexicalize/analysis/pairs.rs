//! Makes one value of two that are written as one: `home_score` and `away_score` are "2–1".

use std::rc::Rc;

use itertools::Itertools;

use super::message::Reading;
use crate::lexicalize::predicate::Predicate;
use crate::lexicalize::value::{Kind, Value};

/// The first fact of each pair in `data/pairs.txt` takes both values, and implies the second.
pub(super) fn join(facts: &mut [Reading], can_join: impl Fn(usize) -> bool) {
    let lines = include_str!("../../../data/pairs.txt").lines();
    let pairs = lines.filter_map(|line| line.split(" | ").collect_tuple()).collect_vec();
    let halves = facts.iter().enumerate().filter_map(|(index, fact)| {
        let is_plain = (fact.value.is_amount() || fact.value.kind == Kind::Name)
            && !fact.is_one_of_several
            && can_join(index);
        let key = is_plain.then(|| fact.predicate.key())?;
        pairs.iter().find_map(|&(first, mark, second, whole)| {
            let half = [first, second].iter().position(|&half| half == key)?;
            Some(((fact.subject, first, mark, whole), (half, index)))
        })
    });
    for ((_, _, mark, whole), mut halves) in halves.into_group_map() {
        halves.sort_unstable();
        let [(0, first), (1, second)] = halves[..] else { continue };
        facts[first].value =
            Value::pair(&facts[first].value, mark.trim_matches('"'), &facts[second].value);
        facts[first].object = None;
        facts[first].predicate = Rc::new(Predicate::new(whole, false));
        facts[second].implied_by.get_or_insert(first);
    }
}
