//! What holds for every group.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use sentplan_realize::EnglishRealizer;
use sentplan_triples::{Realizer, Triple, TripleSet};

const PREDICATES: &[&str] = &[
    "birthPlace",
    "capital",
    "spouse",
    "likes",
    "does_not_like",
    "colour",
    "colour_not",
    "type",
    "has to its north",
    "country",
    "city",
    "not_painted_by",
    "P1",
    "!=",
    "",
];
const NAMES: &[&str] =
    &["Ann", "Bob", "Bacteria", "Norvik,_Maine", "no one", "Baltic_Sea", "today", "ßeta"];

const OPENINGS: &[&str] = &["ann", "bob", "bacteria", "was", "were", "like", "likes"];

fn sentence(facts: &[Triple]) -> Option<String> {
    EnglishRealizer::new().sentence(&facts.iter().collect::<Vec<_>>())
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_name_is_said(
        facts in prop::collection::vec((select(NAMES), select(PREDICATES), select(NAMES)), 1..12),
        group_size in 1..8_usize,
    ) {
        let facts: Vec<_> = facts.into_iter().map(|(s, p, o)| Triple::new(s, p, o)).collect();
        let facts: Vec<_> = facts.iter().collect();
        let text = EnglishRealizer::new().text(&facts.chunks(group_size).collect::<Vec<_>>()).unwrap();
        let said = words(&text);
        for name in facts.iter().flat_map(|fact| [fact.subject(), fact.object()]) {
            prop_assert!(words(name).iter().all(|word| said.contains(word)), "{name} in {text}");
        }
    }

    #[test]
    fn every_fact_has_a_span(
        facts in prop::collection::vec((select(NAMES), select(PREDICATES), select(NAMES)), 1..8),
    ) {
        let set = TripleSet::new(facts.into_iter().map(|(s, p, o)| Triple::new(s, p, o)));
        let group = Vec::from_iter(0..set.triples().len());
        let wording = EnglishRealizer::new().wordings(&set, &[&group]).unwrap().remove(0);
        prop_assert!(wording.spans.iter().all(|span| wording.text.get(span.output.clone()).is_some()));
        prop_assert!(wording.spans.is_sorted_by_key(|span| span.output.start));
        for fact in group {
            prop_assert!(wording.spans.iter().any(|span| span.fact == fact), "{fact} in {}", wording.text);
        }
    }

    /// Each fact has an object of its own, which may be a later fact's subject.
    #[test]
    fn no_fact_is_dropped(facts in prop::collection::vec((0..6_usize, select(PREDICATES)), 1..12)) {
        let facts: Vec<_> = (facts.into_iter().enumerate())
            .map(|(i, (s, p))| Triple::new(format!("N{s}"), format!("{p} q{i}"), format!("N{i}")))
            .collect();
        let said = words(&sentence(&facts).unwrap());
        for i in 0..facts.len() {
            prop_assert!(said.contains(&format!("q{i}")), "q{i} in {said:?}");
        }
    }

    /// Reads the sentence back as if "not" covered all that follows, up to the next subject or verb.
    #[test]
    fn negation_covers_exactly_the_denied_objects(
        facts in prop::collection::vec((select(&["Ann", "Bob", "Bacteria"][..]), any::<bool>(), any::<bool>()), 1..9),
    ) {
        let mut denied = HashSet::new();
        let mut triples = Vec::new();
        for (i, (subject, is_copula, is_denied)) in facts.into_iter().enumerate() {
            let predicates = if is_copula { ["was", "was not"] } else { ["likes", "does_not_like"] };
            triples.push(Triple::new(subject, predicates[usize::from(is_denied)], format!("x{i}")));
            denied.extend(is_denied.then(|| format!("x{i}")));
        }
        let text = sentence(&triples).unwrap();
        let said = words(&text);
        let mut is_covered = false;
        for (previous, word) in said.iter().zip(&said[1..]) {
            is_covered = word == "not" || is_covered && (previous == "not" || !OPENINGS.contains(&&**word));
            if word.starts_with('x') {
                prop_assert_eq!(is_covered, denied.contains(word), "{}", text);
                prop_assert!(!(is_covered && previous == "and"), "{}", text);
            }
        }
        prop_assert_eq!(said.iter().filter(|word| word.starts_with('x')).count(), triples.len());
    }

    #[test]
    fn any_text_is_accepted(
        slots in prop::collection::vec(prop::array::uniform3(
            prop::collection::vec(select(&[
                "", " ", "_", "\"", "(", ")", "(in ", "{", "}", "é", "İ", "1", "2001-01-01T", ":", "-",
                "not ", "has ", "is ", "of", "s", "often", "^^", "@", "<", ">", ",", "\n", "6:30", "true",
                "is", "per", "since", "name", "unit", "%",
            ][..]), 0..5).prop_map(|parts| parts.concat())), 1..8),
    ) {
        let facts: Vec<_> = slots.iter().map(|[s, p, o]| Triple::new(s, p, o)).collect();
        prop_assert!(sentence(&facts).is_some());
        let [_, predicate, filler] = &slots[0];
        let template = format!("{{subject}} {filler}{{object}}");
        if let Ok(realizer) = EnglishRealizer::new().template(predicate, &template) {
            prop_assert!(realizer.sentence(&facts.iter().collect::<Vec<_>>()).is_some());
        }
    }
}

#[test]
fn an_empty_group_has_no_sentence() {
    assert_eq!(sentence(&[]), None);
}

#[test]
fn long_cycles_and_wide_stars_are_said_in_proportion() {
    const SIZE: usize = 100;
    let shapes: [fn(usize) -> (usize, usize); 3] =
        [|i| (i, (i + 1) % SIZE), |i| (0, i), |i| (i, 0)];
    for shape in shapes {
        let fact = |(s, o)| Triple::new(format!("N{s}"), "location", format!("N{o}"));
        let text = sentence(&(0..SIZE).map(shape).map(fact).collect::<Vec<_>>()).unwrap();
        assert!(text.contains("N99") && text.len() < 40 * SIZE);
    }
}
