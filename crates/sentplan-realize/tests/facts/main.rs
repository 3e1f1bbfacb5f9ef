//! What facts read like, a module a topic.

mod entities;
mod guarantees;
mod keys;
mod predicates;
mod records;
mod sentences;
mod templates;
mod values;

use sentplan_realize::EnglishRealizer;
use sentplan_triples::{Realizer, Triple, TripleSet};

/// Facts are `s | p | o`, with `;` between facts and ` / ` between sentences.
fn parse(facts: &str) -> (TripleSet, Vec<Vec<usize>>) {
    let triple = |fact: &str| {
        let slots: Vec<_> = fact.split('|').map(str::trim).collect();
        Triple::new(slots[0], slots[1], slots[2])
    };
    let set = TripleSet::new(facts.split(" / ").flat_map(|group| group.split(';')).map(triple));
    let mut indices = 0..;
    let sizes = facts.split(" / ").map(|group| group.split(';').count());
    (set, sizes.map(|size| indices.by_ref().take(size).collect()).collect())
}

fn say_set(realizer: &EnglishRealizer, set: &TripleSet, groups: &[Vec<usize>]) -> String {
    let wordings = realizer.wordings(set, &Vec::from_iter(groups.iter().map(Vec::as_slice)));
    Vec::from_iter(wordings.unwrap().into_iter().map(|wording| wording.text)).join(" ")
}

fn say(realizer: &EnglishRealizer, facts: &str) -> String {
    let (set, groups) = parse(facts);
    say_set(realizer, &set, &groups)
}

/// Reports every case that fails, and not only the first.
#[track_caller]
fn check_with(realizer: &EnglishRealizer, cases: &[(&str, &str)]) {
    let said = cases.iter().map(|&(facts, text)| (say(realizer, facts), text));
    let wrong: Vec<_> = said.filter(|(said, text)| said != text).collect();
    assert!(wrong.is_empty(), "(said, expected): {wrong:#?}");
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    check_with(&EnglishRealizer::new(), cases);
}
