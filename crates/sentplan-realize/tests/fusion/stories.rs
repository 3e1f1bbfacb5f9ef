//! Order, scope and reference hold in any story of a small language. Each sentence has a word that
//! no other has, by which it is found again in the text.

use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;
use sentplan_realize::Fuser;

use crate::{fragments, tighten};

const PEOPLE: [&str; 3] = ["Ann", "Mira", "The guard"];
const THINGS: [&str; 3] = ["the gate", "the valve", "a door"];
const DEEDS: [&str; 6] = ["opened", "closed", "painted", "checked", "repaired", "cleaned"];
const TRADES: [&str; 5] = ["lawyer", "nurse", "chemist", "teacher", "dentist"];
const FATES: [&str; 5] = ["injured", "arrested", "questioned", "fined", "rescued"];

fn say(sentences: &[String]) -> String {
    tighten(&Fuser::new(), &fragments(sentences))
}

/// The sentence of `text` that has `word`, up to that word.
fn before<'t>(text: &'t str, word: &str) -> &'t str {
    let opening = &text[..text.find(word).unwrap_or_else(|| panic!("{word} is not in {text}"))];
    opening.rsplit(". ").next().unwrap()
}

fn deeds() -> impl Strategy<Value = Vec<&'static str>> {
    subsequence(&DEEDS[..], 2..=6).prop_shuffle()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn events_are_told_in_order(deeds in deeds(), parts in vec((select(&PEOPLE[..]), select(&THINGS[..]), 0..3), 6)) {
        let sentences = deeds.iter().zip(parts).map(|(deed, (person, thing, voice))| match voice {
            0 => format!("{} was {deed}.", thing.replacen("the", "The", 1).replacen("a ", "A ", 1)),
            _ => format!("{person} {deed} {thing}."),
        });
        let text = say(&sentences.collect_vec());
        prop_assert!(deeds.iter().map(|deed| text.find(deed).unwrap()).is_sorted(), "{text}");
    }

    #[test]
    fn a_date_stays_with_its_own_verb(deeds in deeds(), dated in 1..6_usize) {
        let dated = dated.min(deeds.len() - 1);
        let sentence = |(place, deed)| format!("The gate was {deed}{}.", if place == dated { " in 2010" } else { "" });
        let text = say(&deeds.iter().enumerate().map(sentence).collect_vec());
        // In "was opened and closed in 2010", both would be dated.
        let opening = before(&text, " in 2010");
        prop_assert!(opening.ends_with(&format!("was {}", deeds[dated])), "{text}");
    }

    #[test]
    fn a_denial_covers_only_its_own_verbs(deeds in deeds(), denials in vec(any::<bool>(), 6)) {
        let sentence = |(deed, &is_denied)| format!("The gate was {}{deed}.", if is_denied { "not " } else { "" });
        let text = say(&deeds.iter().zip(&denials).map(sentence).collect_vec());
        for (deed, is_denied) in deeds.iter().zip(denials) {
            // At its widest, "not" lasts until the next "was" or "but".
            let reach = before(&text, deed).rsplit("was ").next().unwrap().rsplit("but ").next().unwrap();
            prop_assert_eq!(reach.contains("not "), is_denied, "{} in {}", deed, text);
        }
    }

    #[test]
    fn each_she_stays_with_the_sentence_before_her(trades in subsequence(&TRADES[..], 2..=3).prop_shuffle(), has_rival in any::<bool>()) {
        let names = ["Ida", "Rose", "Clara"];
        let pairs = trades.iter().zip(names).flat_map(|(trade, name)| {
            let opening = if has_rival { format!("Ann hired {name}.") } else { format!("{name} arrived.") };
            [opening, format!("She is a {trade}.")]
        });
        let text = say(&pairs.collect_vec());
        let words = names.iter().zip(&trades).flat_map(|(name, trade)| [name, trade]);
        prop_assert!(words.map(|word| text.find(word).unwrap()).is_sorted(), "{text}");
    }

    #[test]
    fn each_crash_has_its_own_driver(fates in subsequence(&FATES[..], 2..=3).prop_shuffle()) {
        let vehicles = ["bus", "taxi", "lorry"];
        let pairs = fates.iter().zip(vehicles).flat_map(|(fate, vehicle)| {
            [format!("A {vehicle} crashed."), format!("The driver was {fate}.")]
        });
        let text = say(&pairs.collect_vec());
        let words = vehicles.iter().zip(&fates).flat_map(|(vehicle, fate)| [vehicle, fate]);
        prop_assert!(words.map(|word| text.find(word).unwrap()).is_sorted(), "{text}");
        prop_assert_eq!(text.matches("driver").count(), fates.len(), "{}", text);
    }
}
