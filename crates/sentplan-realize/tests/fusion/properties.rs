use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::reader::{self, Fact, OBJECTS, SUBJECTS, VERBS};
use crate::{fuse_texts, fuse_trees, tree};

const WORDS: &str = "Ann/NNP Oslo/NNP mill/NN mills/NNS the/DT a/DT no/DT is/VBZ was/VBD 's/POS \
    sold/VBD built/VBN sell/VB can/MD not/RB in/IN of/IN to/TO and/CC red/JJ it/PRP 1850/CD ,/, \
    ./. (/-LRB- )/-RRB- \"/'' that/IN É/NN";

const LABELS: &str = "nsubj obj obl nmod det case cop aux amod advmod conj cc appos acl acl:relcl \
    xcomp ccomp advcl mark compound flat nmod:poss parataxis punct";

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

/// Any words in any tree, and copies of it with one word changed, so that there is much to merge.
fn similar_trees() -> impl Strategy<Value = Vec<String>> {
    let word = || select(WORDS.split_whitespace().collect::<Vec<_>>());
    let node = (word(), any::<Index>(), select(LABELS.split_whitespace().collect::<Vec<_>>()));
    let changes = vec((any::<Index>(), word()), 2..5);
    (vec(node, 1..9), any::<Index>(), changes).prop_map(|(nodes, root, changes)| {
        let root = root.index(nodes.len());
        let write = |(changed, new): (Index, &str)| {
            let words = nodes.iter().enumerate().map(|(place, &(word, head, label))| {
                // A head lies nearer to the root, so that there is no cycle.
                let step = 1 + head.index(place.abs_diff(root).max(1));
                let head = match place.cmp(&root) {
                    std::cmp::Ordering::Less => place + step + 1,
                    std::cmp::Ordering::Equal => 0,
                    std::cmp::Ordering::Greater => place - step + 1,
                };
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
    fn no_content_word_is_dropped(trees in similar_trees()) {
        let texts = texts_of(&trees);
        let wanted = content_words(&texts.join(" "));
        for text in [fuse_trees(&trees), fuse_texts(&texts)] {
            prop_assert!(wanted.is_subset(&content_words(&text)), "{texts:?} gave {text}");
        }
    }

    #[test]
    fn any_text_keeps_its_words(start in "[A-Z][a-z]{1,4} (is|has|sold) ", ends in vec("\\PC{0,12}", 0..4)) {
        let texts: Vec<_> = ends.iter().map(|end| format!("{start}{end}")).collect();
        let text = fuse_texts(&texts);
        prop_assert!(content_words(&texts.join(" ")).is_subset(&content_words(&text)), "{text}");
    }
}
