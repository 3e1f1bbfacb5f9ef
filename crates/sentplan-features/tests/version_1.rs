//! What version 1's features rest on. Saved models depend on each result here, so if a test
//! fails, keep the old behaviour for these features: see `src/v1/mod.rs`. Never edit a result.

use itertools::Itertools;
use sentplan_fragments::{Fragment, Scheme, Sentence, Word};
use sentplan_triples::{Complexity, Triple, words};

#[test]
fn the_word_lists_stay() {
    let lists = [
        include_str!("../src/v1/words/be.txt"),
        include_str!("../src/v1/words/function_words.txt"),
        include_str!("../src/v1/words/paraphrases.txt"),
        include_str!("../src/v1/words/truth_values.txt"),
    ];
    let checksum = |list: &str| crc32fast::hash(list.lines().join("\n").as_bytes());
    assert_eq!(lists.map(checksum), [0xfa0a794f, 0xab2ccdb7, 0x4fa9c028, 0x11739b16]);
}

#[test]
fn the_words_of_a_name_stay() {
    for (name, expected) in [
        ("birthPlace", "birth place"),
        ("ISBNNumber", "isbnnumber"),
        ("1stRunway_LengthFeet", "1st runway length feet"),
        ("area51Code", "area51code"),
        ("\"O'Neill, Jr.\"@en", "o neill jr en"),
        ("-1,800.5 (m)", "1 800 5 m"),
        ("Cafe\u{301}Ölund", "café ölund"),
        ("细菌_C#", "细菌 c"),
        ("--", ""),
    ] {
        assert_eq!(words(name).join(" "), expected);
    }
}

#[test]
fn the_complexity_of_a_group_stays() {
    let facts = [
        Triple::new("Harbour_Mill", "location", "Norvik"),
        Triple::new("Harbour_Mill", "floorCount", "4"),
        Triple::new("Norvik", "country", "Valland"),
        Triple::new("Ann", "age", "61"),
        Triple::new("Today", "weather", "rain"),
    ];
    let score = |count| Complexity::of_structure(&facts[..count].iter().collect_vec());
    let scores = [1, 2, 3, 4, 5].map(|count| score(count).map(Complexity::score));
    assert_eq!(scores, [Some(4.0), Some(10.0), Some(17.0), Some(23.0), None]);
}

#[test]
fn the_tokens_of_plain_text_stay() {
    for (text, expected) in [
        ("Ann's dog can't swim.", "Ann's dog can't swim ."),
        ("It’s dishwasher-safe (mostly)!", "It’s dishwasher - safe ( mostly ) !"),
        ("Dr. Lee paid $1,800.50, or 8%.", "Dr . Lee paid $ 1,800.50 , or 8 % ."),
        ("The U.S. site is a.org/b_c", "The U.S . site is a.org / b_c"),
        ("\u{feff}Cafe\u{301}\u{a0}open", "Café open"),
        ("细菌是原核的。", "细 菌 是 原 核 的 。"),
    ] {
        let fragment = Fragment::from_text(text).unwrap();
        assert_eq!(fragment.tokens().map(|token| token.form()).join(" "), expected);
    }
}

#[test]
fn the_tags_and_labels_of_a_tree_stay() {
    let sentence = Sentence::from_words([
        Word::new("My").xpos("PRP$").depends_on(2, "poss"),
        Word::new("corn").xpos("NN").depends_on(2, "nn"),
        Word::new("mill").xpos("NN").depends_on(4, "nsubjpass"),
        Word::new("was").xpos("VBD").depends_on(4, "auxpass"),
        Word::new("built").xpos("VBN").root(),
        Word::new("in").xpos("IN").depends_on(4, "prep"),
        Word::new("Norvik").xpos("NNP").depends_on(5, "pobj"),
        Word::new("and").xpos("CC").depends_on(4, "cc"),
        Word::new("has").xpos("VBZ").depends_on(4, "conj"),
        Word::new("four").xpos("CD").depends_on(10, "num"),
        Word::new("floors").xpos("NNS").depends_on(8, "dobj"),
    ]);
    let fragment = Fragment::from_sentence(&sentence.unwrap(), Scheme::Stanford).unwrap();
    let tags = fragment.tokens().map(|token| token.upos().unwrap().as_str()).join(" ");
    assert_eq!(tags, "PRON NOUN NOUN AUX VERB ADP PROPN CCONJ VERB NUM NOUN");
    let labels = fragment.tokens().map(|token| token.relation().unwrap()).join(" ");
    assert_eq!(labels, "nmod:poss compound nsubj:pass aux:pass root case obl cc conj nummod obj");
}
