//! What holds for every text.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sentplan_parse::{Parser, is_english};
use sentplan_syntax::Sentence;

/// Every column, and the confidences to the last bit.
fn everything(sentence: &Sentence) -> String {
    let confidences = (0..sentence.tokens().len()).map(|index| sentence.confidence(index));
    let columns = sentence.tokens().map(|token| (token, token.lemma(), token.xpos()));
    format!("{:?}", Vec::from_iter(columns.zip(confidences)))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(0), ..ProptestConfig::with_cases(64) })]

    #[test]
    fn every_character_is_in_a_tree(text in "([a-z]{1,5} |[ -~]|[\n\r\t.#-]|\\p{L}|\\p{So}|\\p{Cc}){0,80}") {
        is_english(&text);
        let mut spelt = String::new();
        for sentence in Parser::english().parse(&text) {
            prop_assert!(sentence.is_parsed());
            for (index, span) in sentence.spans().into_iter().enumerate() {
                prop_assert!(sentence.confidence(index).is_some_and(|chance| (0.0..=1.0).contains(&chance)));
                spelt += &text[span.unwrap()];
            }
        }
        prop_assert_eq!(spelt, text.replace(char::is_whitespace, ""));
    }
}

#[test]
fn neither_batch_nor_threads_change_a_result() {
    let words: Vec<_> =
        "The old ferry , which Ann sails daily , leaves Oslo at noon and returns late ."
            .split(' ')
            .collect();
    let sentence = |index: usize| {
        Vec::from_iter(words.iter().copied().cycle().skip(index).take(1 + index % 40)).join(" ")
    };
    let texts: Vec<_> = (0..90).map(sentence).collect();
    let parse = |texts: &[String]| {
        Vec::from_iter(Parser::english().parse_sentences(texts).iter().flatten().map(everything))
    };
    let alone: Vec<_> = texts.chunks(1).flat_map(parse).collect();
    for threads in [1, 3] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        assert_eq!(pool.install(|| parse(&texts)), alone);
    }
}
