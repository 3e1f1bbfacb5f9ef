//! Any edit gives a tree, and any tree a text whose words keep their sources.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use sentplan_syntax::{Edit, Relation, Scheme, Sentence, Tree};

const WORDS: [&str; 10] = ["otters", "swim", "Ann", "é", "1850", ",", "(", ")", "\"", "."];

/// A change to an edit, by places that are cut down to its length.
#[derive(Clone, Debug)]
enum Change {
    Attach(Index, Index),
    Remove(Index),
    PutAfter(Index, Index),
    SetRoot(Index),
}

fn change() -> impl Strategy<Value = Change> {
    prop_oneof![
        any::<(Index, Index)>().prop_map(|(node, head)| Change::Attach(node, head)),
        any::<Index>().prop_map(Change::Remove),
        any::<(Index, Index)>().prop_map(|(node, anchor)| Change::PutAfter(node, anchor)),
        any::<Index>().prop_map(Change::SetRoot),
    ]
}

fn edited<'a>(tree: &Tree<'a>, changes: &[Change]) -> Tree<'a> {
    let (mut edit, at) = (Edit::of(tree), |place: &Index| place.index(tree.len()));
    for change in changes {
        match change {
            Change::Attach(node, head) => edit[at(node)].attach(at(head), Relation::Object),
            Change::Remove(node) => edit.remove([at(node)]),
            Change::PutAfter(node, anchor) => edit.put_after(at(anchor), &[at(node)]),
            Change::SetRoot(node) => edit.set_root(at(node)),
        }
    }
    edit.finish()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1_000,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_node_hangs_from_the_root(words in vec(select(&WORDS[..]), 1..10), changes in vec(change(), 0..12)) {
        let sentence = Sentence::from_text(&words.join(" ")).unwrap();
        let tree = edited(&Tree::from_sentence(&sentence, Scheme::UdV2), &changes);
        for node in 0..tree.len() {
            prop_assert_eq!(tree.lineage(node).take(tree.len()).last(), Some(tree.root()));
            let naive: Vec<_> = (0..tree.len()).filter(|&below| tree.lineage(below).any(|above| above == node)).collect();
            prop_assert_eq!(tree.subtree(node), naive);
        }
    }

    #[test]
    fn every_word_is_written_with_its_source(words in vec(select(&WORDS[..]), 1..10), changes in vec(change(), 0..12)) {
        let input = words.join(" ");
        let sentence = Sentence::from_text(&input).unwrap();
        let tree = edited(&Tree::from_sentence(&sentence, Scheme::UdV2), &changes);
        let text = tree.to_text();
        let mut written = 0;
        for word in text.words() {
            let said = &text.as_str()[word.bytes.clone()];
            let given = word.source.as_ref().map_or(".", |source| &input[source.bytes.clone()]);
            prop_assert_eq!(said.to_lowercase(), given.to_lowercase());
            written += usize::from(said.contains(char::is_alphanumeric));
        }
        prop_assert_eq!(written, tree.word_count());
    }
}
