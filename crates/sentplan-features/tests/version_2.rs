//! The values of version 2's features. Saved models depend on each, so if a test fails, keep the
//! old behaviour for these features: see `src/v2/mod.rs`. Never edit a result.

use itertools::Itertools;
use sentplan_features::{Fragment, FragmentFeatures, ProseFeatures};

const DOCUMENT: [&str; 12] = [
    "Mira Holt is a cellist.",
    "Mira Holt was born in Norvik in 1984.",
    "Norvik is a port, a spa and a market town.",
    "She studied in Oslo.",
    "She studied in Bergen.",
    "",
    "Her first album was released in 2015.",
    "1. The album won two prizes.",
    "However, critics had doubted its sales.",
    "They can't explain the prizes.",
    "She studied in Oslo.",
    "Ölund plays the cello too.",
];

fn features(texts: &[&str]) -> ProseFeatures {
    ProseFeatures::new(&texts.iter().map(|text| Fragment::from_text(text).unwrap()).collect_vec())
}

#[test]
fn the_word_classes_stay() {
    let classes = include_str!("../src/v2/classes.txt").lines().join("\n");
    assert_eq!(crc32fast::hash(classes.as_bytes()), 0x0d725081);
}

#[test]
fn the_values_for_all_nearby_runs_stay() {
    let (features, mut checksum, mut compared) = (features(&DOCUMENT), crc32fast::Hasher::new(), 0);
    for [start, end, next, last] in (0..=DOCUMENT.len()).array_combinations_with_replacement() {
        let [a, b] = [start..end, next..last].map(|run| features.group(run));
        let Some(values) = features.values(&a, &b) else { continue };
        assert_eq!(values.len(), FragmentFeatures::Prose.names().len());
        values.iter().for_each(|value| checksum.update(&value.to_le_bytes()));
        compared += 1;
    }
    assert_eq!((compared, checksum.finalize()), (422, 0xa46c20b0));
}

#[test]
fn near_sentences_and_repeats_are_related() {
    let texts =
        ["Rye grows.", "Rye grows.", "Oats sell.", "", "Owls hunt.", "Ann rows.", "Bob sings."];
    let pairs = features(&[&texts[..], &["rye grows"]].concat()).related_pairs();
    let partners = |item| pairs.iter().filter(move |pair| pair[1] == item).map(|pair| pair[0]);
    let partners = (0..8).map(|item| partners(item).sorted().collect_vec()).collect_vec();
    assert_eq!(
        partners,
        [&[][..], &[0], &[0], &[], &[0, 2], &[0, 2, 4], &[2, 4, 5], &[1, 4, 5, 6]]
    );
}

#[test]
fn a_predicate_is_unlike_if_it_shares_neither_verb_nor_content() {
    let count = |texts: &[&str]| {
        let features = features(texts);
        features.unlike_predicates(&features.group([0]), &features.group(1..texts.len()))
    };
    assert_eq!(count(&["Ann sells tea.", "Ann sells jam.", "Ann drinks tea."]), 1);
    assert_eq!(count(&["Ann was hired.", "Ann was promoted.", "Ann rows."]), 3);
}
