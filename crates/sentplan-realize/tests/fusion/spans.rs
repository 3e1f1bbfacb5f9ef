//! Every word of a fused sentence points to the right bytes of its input, or is marked as supplied.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use sentplan_english::{noun, verb};
use sentplan_fragments::{Conjuncts, Splitter};
use sentplan_parse::Parser;
use sentplan_realize::{Fuser, Passage, Text};

use crate::fragments;

const SUBJECTS: [&str; 6] = ["Zoë", "Ms Holt", "She", "The mill", "Otters", "The  café"];
const PREDICATES: [&str; 10] = [
    "likes tea",
    "likes crème brûlée",
    "is a landmark",
    "is old",
    "was built in 1850",
    "sold the mill",
    "doesn’t smoke",
    "is in Tromsø",
    "won the first set",
    "won the third set",
];
const MARKERS: [&str; 4] = ["", "", "• ", " 12. "];

/// All that fusion and splitting may add.
const SUPPLIED: &str =
    ". , ; ( ) and or but each the who whom whose which that where including is are was were";

/// Words that stand for a name.
const PRONOUNS: &str = "she her it its they them their";

fn sentence() -> impl Strategy<Value = String> {
    (select(&SUBJECTS[..]), select(&PREDICATES[..]))
        .prop_map(|(subject, rest)| format!("{subject} {rest}"))
}

fn line() -> impl Strategy<Value = String> {
    (select(&MARKERS[..]), vec(sentence(), 1..3))
        .prop_map(|(marker, sentences)| format!("{marker}{}.", sentences.join(". ")))
}

/// Whether `said` is `given`, or another form of it.
fn stands_for(said: &str, given: &str) -> bool {
    let [said, given] = [said, given].map(str::to_lowercase);
    let is_pronoun = |word: &str| PRONOUNS.split(' ').any(|pronoun| pronoun == word);
    said == given
        || verb::lemma(&said).is_some() && verb::lemma(&said) == verb::lemma(&given)
        || said == noun::plural(&given)
        || matches!((&*said, &*given), ("an", "a") | ("a", "an"))
        || is_pronoun(&said)
            && (noun::is_known(&given)
                || SUBJECTS.iter().any(|subject| subject.to_lowercase().ends_with(&given)))
}

fn check(text: &Text, input_of: impl Fn(usize) -> String) -> Result<(), TestCaseError> {
    let mut end = 0;
    for word in text.words() {
        prop_assert!(
            text.as_str()[end..word.bytes.start].trim().is_empty(),
            "a word of {text} has no span"
        );
        end = word.bytes.end;
        let said = &text.as_str()[word.bytes.clone()];
        match &word.source {
            None => prop_assert!(
                SUPPLIED.split(' ').any(|word| word.eq_ignore_ascii_case(said)),
                "{said} in {text}"
            ),
            Some(source) => {
                let given = &input_of(source.item)[source.bytes.clone()];
                prop_assert!(stands_for(said, given), "{said} points to {given} in {text}");
            }
        }
    }
    prop_assert_eq!(end, text.as_str().len());
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(11),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn through_fusion(lines in vec(line(), 1..5)) {
        let fragments = fragments(&lines);
        check(&Fuser::new().fuse_with_spans(&fragments), |item| lines[item].clone())?;

        let passage = Passage::new(&fragments);
        let discourse = Fuser::new().read(&passage);
        let items: Vec<usize> = (0..lines.len()).collect();
        let wordings: Vec<_> = items.chunks(3).map(|group| discourse.wording(group)).collect();
        for text in discourse.write(&wordings) {
            check(&text, |item| lines[item].clone())?;
        }
    }

    #[test]
    fn through_splitting_and_fusion(subject in select(&SUBJECTS[..]), [a, b, c] in prop::array::uniform3(select(&PREDICATES[..]))) {
        let input = format!("{subject}, which {a}, {b} and {c}.");
        let sentence = Parser::english().parse_sentences([&input]).remove(0).unwrap();
        let split = Splitter::new().conjuncts(Conjuncts::Split).split_sentence(&sentence).unwrap();
        check(&Fuser::new().fuse_with_spans(split.fragments()), |_| input.clone())?;
    }
}
