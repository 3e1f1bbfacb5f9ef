//! Model files: whole, damaged and forged.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sentplan_parse::{ModelError, Parser};
use sentplan_syntax::{Sentence, Token};

/// A small model in version 1 of the format, trained on a few sentences. It must never change.
const TINY: &[u8] = include_bytes!("../cases/tiny.bin");
const HEADER_BYTES: usize = 24;

#[test]
fn the_built_in_model_is_small_and_saves_as_it_loaded() {
    assert!(sentplan_models::PARSER.len() < 5_000_000);
    assert!(Parser::english().to_bytes() == sentplan_models::PARSER);
}

#[test]
fn a_file_of_version_1_gives_the_results_that_it_always_gave() {
    let parser = Parser::from_bytes(TINY).unwrap();
    assert!(parser.to_bytes() == TINY);
    let sentences = parser.parse("The ferry left at noon. Orla’s 2 dogs weren't hunting otters");
    let tokens = || sentences.iter().flat_map(Sentence::tokens);
    assert_eq!(
        tokens().filter_map(Token::relation).join(" "),
        "det nsubj root case obl punct nsubj nsubj nsubj nsubj root cc conj conj"
    );
    assert_eq!(
        tokens().filter_map(Token::lemma).join(" "),
        "the ferry leave at noon . Orla 's 2 dog were n't hunting otter"
    );
    // A change to any feature or layer moves these.
    let expected = [0.184, 0.046, 0.058, 0.054, 0.956, 0.258, 0.297, 0.570];
    for (index, expected) in expected.into_iter().enumerate() {
        assert!((sentences[1].confidence(index).unwrap() - expected).abs() < 0.002, "word {index}");
    }
}

#[test]
fn each_fault_has_its_error() {
    let changed = |at: usize| {
        let mut bytes = TINY.to_vec();
        bytes[at] ^= 2;
        Parser::from_bytes(&bytes)
    };
    assert!(Parser::from_bytes(TINY).is_ok());
    assert!(matches!(changed(0), Err(ModelError::NotAModel)));
    assert!(matches!(changed(16), Err(ModelError::Version { found: 3, .. })));
    assert!((20..TINY.len()).all(|at| matches!(changed(at), Err(ModelError::Damaged))));
    assert!(
        (16..TINY.len())
            .all(|end| matches!(Parser::from_bytes(&TINY[..end]), Err(ModelError::Damaged)))
    );
    assert!(matches!(Parser::load("no such file"), Err(ModelError::Io(_))));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(0), ..ProptestConfig::with_cases(3000) })]

    #[test]
    fn a_forged_model_is_refused_or_gives_trees(at in HEADER_BYTES..TINY.len(), byte: u8) {
        let mut bytes = TINY.to_vec();
        bytes[at] = byte;
        let checksum = crc32fast::hash(&bytes[HEADER_BYTES..]);
        bytes[HEADER_BYTES - 4..HEADER_BYTES].copy_from_slice(&checksum.to_le_bytes());
        match Parser::from_bytes(&bytes) {
            Ok(parser) => {
                let words = parser.parse("Otters swim. Ann swims").iter().map(|sentence| sentence.tokens().len()).sum::<usize>();
                prop_assert_eq!(words, 5);
            }
            Err(error) => prop_assert!(matches!(error, ModelError::Inconsistent)),
        }
    }
}
