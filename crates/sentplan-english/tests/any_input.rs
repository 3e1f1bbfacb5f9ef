//! No string makes the lexicon panic, and capitals never change which word is meant.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sentplan_english::VerbForm::*;
use sentplan_english::{Agreement, adjective, adverb, indefinite_article, noun, verb};

/// Pieces that the rules look for, among letters whose case changes their length.
const TEXT: &str =
    "(s|ies|ed|ing|men|re|-|-in-|and|of|the|I|&|18|, |[ (),\"“”’$]|[a-zA-Z]|[İßẞǅé東]|\\PC){0,8}";

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_gets_an_answer(text in TEXT) {
        let _ = (noun::countability(&text), noun::animacy(&text), verb::aspect(&text));
        let _ = (adjective::lemma(&text), adverb::is_known(&text), indefinite_article(&text));
        prop_assert!(text.contains(noun::head(&text)));
        let mut forms = vec![noun::plural(&text), noun::singular(&text), verb::agree(&text, Agreement::of(&text))];
        for form in [Base, ThirdPerson, Past, PastParticiple, PresentParticiple] {
            forms.extend([verb::inflect(&text, form), verb::lemma_of(&text, form)]);
        }
        prop_assert!(forms.iter().all(|form| form.is_empty() == text.is_empty()), "{forms:?}");
    }

    #[test]
    fn a_capital_is_kept(word in "[a-z]{3,9}") {
        let capitalized = |word: &str| word[..1].to_uppercase() + &word[1..];
        prop_assert_eq!(noun::plural(&capitalized(&word)), capitalized(&noun::plural(&word)));
        prop_assert_eq!(verb::inflect(&capitalized(&word), Past), capitalized(&verb::inflect(&word, Past)));
    }
}
