//! Made-up sets of triples, of any size.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const RELATIONS: [&str; 10] = [
    "country",
    "location",
    "leaderName",
    "isPartOf",
    "owner",
    "creator",
    "supplier",
    "twinnedWith",
    "birthPlace",
    "partner",
];
const MEASURES: [&str; 6] =
    ["established", "height", "population", "budget", "floorCount", "rating"];

/// A connected, tree-like set of facts in random order, about three for each subject.
pub fn knowledge_graph(count: usize, seed: u64) -> Vec<[String; 3]> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut subjects = vec!["Place_0".to_string()];
    let mut facts = Vec::new();
    for number in 1..=count {
        let subject = subjects[subjects.len().saturating_sub(3)..]
            .choose(&mut random)
            .cloned()
            .unwrap_or_default();
        let (predicates, object) = if random.random_bool(0.3) {
            (&MEASURES[..], number.to_string())
        } else {
            (&RELATIONS[..], format!("Place_{number}"))
        };
        if object.starts_with('P') && random.random_bool(0.45) {
            subjects.push(object.clone());
        }
        facts.push([subject, predicates[random.random_range(..predicates.len())].into(), object]);
    }
    facts.shuffle(&mut random);
    facts
}

/// Facts that are all about one entity.
pub fn one_subject(count: usize, seed: u64) -> Vec<[String; 3]> {
    knowledge_graph(count, seed)
        .into_iter()
        .map(|[_, predicate, object]| ["Hub".into(), predicate, object])
        .collect()
}
