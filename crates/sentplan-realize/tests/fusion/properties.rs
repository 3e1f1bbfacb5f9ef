//! What holds of the fusion of any fragments.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use sentplan_fragments::Fragment;

use crate::reader::{self, Fact, OBJECTS, SUBJECTS, VERBS};
use crate::{fuse_texts, fuse_trees, tree};

const WORDS: &str = "Ann/NNP Oslo/NNP mill/NN mills/NNS the/DT a/DT no/DT is/VBZ was/VBD 's/POS \
    sold/VBD built/VBN sell/VB can/MD not/RB in/IN of/IN to/TO and/CC red/JJ it/PRP 1850/CD ,/, \
    ./. (/-LRB- )/-RRB- \"/'' that/IN É/NN";

const LABELS: &str = "nsubj obj obl nmod det case cop aux amod advmod conj cc appos acl acl:relcl \
    xcomp ccomp advcl mark compound flat nmod:poss parataxis punct";

/// Sound clauses about words that the random trees have, to be embedded in them.
const GUESTS: [&str; 4] = [
    "Ann/NNP/4/nsubj is/VBZ/4/cop a/DT/4/det nurse/NN/0/root",
    "mills/NNS/2/nsubj leak/VBP/0/root",
    "Bob/NNP/2/nsubj bought/VBD/0/root the/DT/4/det mill/NN/2/obj",
    "Bob/NNP/2/nsubj works/VBZ/0/root in/IN/4/case Oslo/NNP/2/obl",
];

/// Words that fusion may drop, add or inflect.
const FUNCTION_WORDS: &str = "the a is are was were s in of to and it that";

fn facts() -> impl Strategy<Value = Vec<Fact>> {
    let parts = (select(&SUBJECTS[..]), any::<bool>(), select(&VERBS[..]), select(&OBJECTS[..]));
    let fact = parts.prop_map(|(subject, is_denied, verb, object)| Fact {
        subject,
        is_denied,
        verb,
        object,
    });
    vec(fact, 2..7)
}

/// Any words in any tree, crossing arcs included, and copies of it with one word changed.
fn similar_trees() -> impl Strategy<Value = Vec<String>> {
    let word = || select(WORDS.split_whitespace().collect::<Vec<_>>());
    let label = select(LABELS.split_whitespace().collect::<Vec<_>>());
    let nodes = vec((word(), any::<u8>(), any::<Index>(), label), 1..9);
    (nodes, vec((any::<Index>(), word()), 1..4)).prop_map(|(nodes, changes)| {
        // A word depends on one that ranks before it, so that there is no cycle.
        let mut ranked: Vec<usize> = (0..nodes.len()).collect();
        ranked.sort_by_key(|&place| nodes[place].1);
        let write = |(changed, new): (Index, &str)| {
            let words = nodes.iter().enumerate().map(|(place, &(word, _, head, label))| {
                let rank = ranked.iter().position(|&other| other == place).unwrap();
                let head = if rank == 0 { 0 } else { ranked[head.index(rank)] + 1 };
                let word = if place == changed.index(nodes.len()) { new } else { word };
                format!("{word}/{head}/{label}")
            });
            words.collect::<Vec<_>>().join(" ")
        };
        changes.into_iter().map(write).collect()
    })
}

fn content_words(text: &str) -> BTreeSet<String> {
    let text = text.to_lowercase();
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_content = |word: &&str| !FUNCTION_WORDS.split(' ').any(|listed| listed == *word);
    words.filter(is_content).map(str::to_owned).collect()
}

fn normalized(text: &str) -> String {
    Fragment::from_text(text).unwrap().to_string()
}

fn texts_of(trees: &[String]) -> Vec<String> {
    trees.iter().map(|words| tree(words).to_string()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn lists_say_the_same_facts_with_the_right_agreement(facts in facts()) {
        let trees: Vec<_> = facts.iter().map(|fact| fact.tree()).collect();
        for text in [fuse_trees(&trees), fuse_texts(&texts_of(&trees))] {
            // The reader knows no relative clauses.
            if !text.contains(" wh") {
                let said = facts.iter().copied().collect();
                prop_assert_eq!(reader::read(&text), Ok(said), "{}", text);
            }
        }
    }

    #[test]
    fn no_content_word_is_dropped(mut trees in similar_trees(), guest in select(&GUESTS[..])) {
        trees.push(guest.into());
        let texts = texts_of(&trees);
        let wanted = content_words(&texts.join(" "));
        for text in [fuse_trees(&trees), fuse_texts(&texts)] {
            prop_assert!(wanted.is_subset(&content_words(&text)), "{texts:?} gave {text}");
        }
    }

    #[test]
    fn any_text_keeps_its_words(start in "[A-Z][a-z]{1,4} (is|has|sold) ", ends in vec("\\PC{0,12}", 0..4)) {
        let texts: Vec<_> = ends.iter().map(|end| normalized(&format!("{start}{end}"))).collect();
        let text = fuse_texts(&texts);
        prop_assert!(content_words(&texts.join(" ")).is_subset(&content_words(&text)), "{text}");
    }
}
