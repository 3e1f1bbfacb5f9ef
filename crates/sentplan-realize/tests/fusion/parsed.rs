//! Fragments that come with their trees.

use sentplan_fragments::{Conjuncts, Sentence, Splitter, Style, Word};
use sentplan_realize::Fuser;

use crate::fuse_trees;

const ANN_SOLD_THE_MILL: &str = "Ann/NNP/2/nsubj sold/VBD/0/root the/DT/4/det mill/NN/2/obj";
const THE_MILL_LEAKS: &str = "The/DT/2/det mill/NN/3/nsubj leaks/VBZ/0/root";
const ANN_LEFT_OSLO: &str = "Ann/NNP/2/nsubj left/VBD/0/root Oslo/NNP/2/obj";

#[test]
fn a_noun_predicate_becomes_an_apposition() {
    let nurse = "Ann/NNP/4/nsubj is/VBZ/4/cop a/DT/4/det nurse/NN/0/root ././4/punct";
    assert_eq!(fuse_trees(&[ANN_LEFT_OSLO, nurse]), "Ann, a nurse, left Oslo.");
}

#[test]
fn a_past_predicate_keeps_its_tense() {
    let nurse = "Ann/NNP/4/nsubj was/VBD/4/cop a/DT/4/det nurse/NN/0/root";
    let met = "Bob/NNP/2/nsubj met/VBD/0/root Ann/NNP/2/obj";
    assert_eq!(fuse_trees(&[met, nurse]), "Bob met Ann, who was a nurse.");
}

#[test]
fn a_passive_becomes_a_participle() {
    let built = "The/DT/2/det mill/NN/4/nsubj:pass was/VBD/4/aux:pass built/VBN/0/root \
                 in/IN/6/case 1850/CD/4/obl";
    assert_eq!(fuse_trees(&[THE_MILL_LEAKS, built]), "The mill, built in 1850, leaks.");
}

#[test]
fn each_gap_gets_its_relative_word() {
    let guests = [
        (THE_MILL_LEAKS, "the mill, which leaks."),
        (
            "Bob/NNP/2/nsubj built/VBD/0/root the/DT/4/det mill/NN/2/obj",
            "the mill, which Bob built.",
        ),
        (
            "The/DT/2/det mill/NN/4/nmod:poss 's/POS/2/case roof/NN/5/nsubj leaks/VBZ/0/root",
            "the mill, whose roof leaks.",
        ),
        (
            "Bob/NNP/2/nsubj works/VBZ/0/root at/IN/5/case the/DT/5/det mill/NN/2/obl",
            "the mill, at which Bob works.",
        ),
    ];
    for (guest, ending) in guests {
        assert_eq!(fuse_trees(&[ANN_SOLD_THE_MILL, guest]), format!("Ann sold {ending}"));
    }
    let works = "Bob/NNP/2/nsubj works/VBZ/0/root in/IN/4/case Oslo/NNP/2/obl";
    assert_eq!(fuse_trees(&[ANN_LEFT_OSLO, works]), "Ann left Oslo, where Bob works.");
}

#[test]
fn a_definite_phrase_refers_back_to_a_longer_one() {
    let sold = "Ann/NNP/2/nsubj sold/VBD/0/root an/DT/5/det old/JJ/5/amod mill/NN/2/obj";
    assert_eq!(fuse_trees(&[sold, THE_MILL_LEAKS]), "Ann sold an old mill that leaks.");
}

#[test]
fn who_or_which_is_not_guessed() {
    let saw = "We/PRP/2/nsubj saw/VBD/0/root Tarn/NNP/2/obj";
    let grew = "Tarn/NNP/2/nsubj grew/VBD/0/root";
    assert_eq!(fuse_trees(&[saw, grew]), "We saw Tarn, and Tarn grew.");
    let wrote = "Bob/NNP/2/nsubj wrote/VBD/0/root Tarn/NNP/2/obj in/IN/6/case his/PRP$/6/nmod:poss \
                 youth/NN/2/obl";
    assert!(!fuse_trees(&[saw, wrote]).contains("whom"));
}

#[test]
fn only_a_calling_in_ist_is_a_person() {
    let relative_word = |noun: &str, tag: &str| {
        let saw = format!("We/PRP/2/nsubj saw/VBD/0/root the/DT/4/det {noun}/{tag}/2/obj");
        let vanished = format!("The/DT/2/det {noun}/{tag}/3/nsubj vanished/VBD/0/root");
        let text = fuse_trees(&[&saw, &vanished]);
        text.split(' ').nth(4).unwrap().to_owned()
    };
    for (noun, tag) in [("journalist", "NN"), ("novelists", "NNS"), ("chemist", "NN")] {
        assert_eq!(relative_word(noun, tag), "who", "{noun}");
    }
    for (noun, tag) in [("checklist", "NN"), ("twists", "NNS"), ("Federalist", "NNP")] {
        assert_eq!(relative_word(noun, tag), "which", "{noun}");
    }
}

#[test]
fn a_noun_stays_inside_its_brackets() {
    let aside = "(/-LRB-/3/punct Ann/NNP/3/nsubj sold/VBD/0/root the/DT/5/det mill/NN/3/obj )/-RRB-/3/punct";
    let text = fuse_trees(&[THE_MILL_LEAKS, aside]);
    assert!(text.contains("Ann sold the mill"), "{text}");
    assert!(!text.contains("that"), "{text}");
}

#[test]
fn a_colon_gives_way_to_the_comma_of_an_apposition() {
    let heading = "The/DT/2/det mill/NN/0/root :/:/5/punct a/DT/5/det ruin/NN/2/appos";
    assert_eq!(fuse_trees(&[ANN_SOLD_THE_MILL, heading]), "Ann sold the mill, a ruin.");
}

#[test]
fn quoted_questions_stay_apart() {
    let asks = |name| {
        format!(
            "“/``/4/punct Can/MD/4/aux {name}/NNP/4/nsubj swim/VB/0/root ?/./4/punct ”/''/4/punct"
        )
    };
    assert_eq!(fuse_trees(&["Ann", "Bob"].map(asks)), "“Can Ann swim?” “Can Bob swim?”");
}

#[test]
fn a_word_after_an_opening_mark_is_not_taken_for_a_name() {
    let hit = |noun| format!(".../:/3/punct {noun}/NN/3/nsubj hit/VBD/0/root crops/NNS/3/obj");
    assert_eq!(fuse_trees(&["Frost", "Hail"].map(hit)), "... Frost and hail hit crops.");
}

#[test]
fn nothing_is_embedded_under_a_negation() {
    let none =
        "Ann/NNP/4/nsubj does/VBZ/4/aux not/RB/4/advmod own/VB/0/root a/DT/6/det mill/NN/4/obj";
    let leaks = "A/DT/2/det mill/NN/3/nsubj leaks/VBZ/0/root";
    assert_eq!(fuse_trees(&[none, leaks]), "Ann does not own a mill, and a mill leaks.");
}

#[test]
fn a_negator_in_an_opening_phrase_does_not_bring_or() {
    let sold = |thing| {
        format!(
            "Not/RB/2/advmod surprisingly/RB/5/advmod ,/,/2/punct Ann/NNP/5/nsubj \
             sold/VBD/0/root {thing}/NN/5/obj"
        )
    };
    assert!(!fuse_trees(&[sold("rye"), sold("oil")]).contains(" or "));
}

#[test]
fn adjectives_are_listed_only_where_they_describe_the_same_things() {
    let one = |colour| {
        format!("Ann/NNP/2/nsubj sold/VBD/0/root a/DT/5/det {colour}/JJ/5/amod car/NN/2/obj")
    };
    assert_eq!(fuse_trees(&[one("red"), one("blue")]), "Ann sold a red car and a blue car.");
    let many = |size| format!("Ann/NNP/2/nsubj sold/VBD/0/root {size}/JJ/4/amod cars/NNS/2/obj");
    assert_eq!(fuse_trees(&[many("small"), many("large")]), "Ann sold small and large cars.");
    assert_eq!(fuse_trees(&[many("red"), many("blue")]), "Ann sold red cars and blue cars.");
}

#[test]
fn fusion_undoes_splitting_in_both_styles() {
    let sentence = Sentence::from_words([
        Word::new("Ann").xpos("NNP").depends_on(1, "nsubj"),
        Word::new("visited").xpos("VBD").root(),
        Word::new("Oslo").xpos("NNP").depends_on(1, "obj"),
        Word::new(",").xpos(",").depends_on(6, "punct"),
        Word::new("a").xpos("DT").depends_on(6, "det"),
        Word::new("busy").xpos("JJ").depends_on(6, "amod"),
        Word::new("port").xpos("NN").depends_on(2, "appos"),
        Word::new(",").xpos(",").depends_on(9, "punct"),
        Word::new("and").xpos("CC").depends_on(9, "cc"),
        Word::new("bought").xpos("VBD").depends_on(1, "conj"),
        Word::new("rye").xpos("NN").depends_on(9, "obj"),
    ])
    .unwrap();
    for style in [Style::Sentence, Style::Bare] {
        let splitter = Splitter::new().conjuncts(Conjuncts::Split).style(style);
        let split = splitter.split_sentence(&sentence).unwrap();
        assert_eq!(split.fragments().len(), 3);
        assert_eq!(
            Fuser::new().fuse(split.fragments()),
            "Ann visited Oslo, a busy port, and bought rye."
        );
    }
}

#[test]
fn a_parser_s_slips_at_either_end_of_a_sentence_are_mended() {
    let takes = "Ann/NNP/2/nsubj takes/VBZ/0/root vitamin/NN/4/compound D./NNP/2/obj";
    assert_eq!(
        fuse_trees(&[takes, "Ann/NNP/2/nsubj walks/VBZ/0/root"]),
        "Ann takes vitamin D and walks."
    );
    let first = "Hull/NNP/2/nsubj beat/VBD/0/root Leeds/NNP/2/obj";
    let second = "Leeds/NNS/2/nsubj beat/VBD/0/root Hull/NNP/2/obj";
    assert_eq!(fuse_trees(&[first, second]), "Hull beat Leeds, and Leeds beat Hull.");
}

#[test]
fn a_narrowed_subject_takes_no_relative_clause() {
    let claim = |verb| format!("Not/RB/4/advmod all/DT/3/det birds/NNS/4/nsubj {verb}/VBP/0/root");
    assert_eq!(
        fuse_trees(&[claim("fly"), claim("sing")]),
        "Not all birds fly, and not all birds sing."
    );
}

#[test]
fn an_aside_may_reach_back_to_the_first_word() {
    let host = "well/UH/4/discourse Ann/NNP/3/nsubj left/VBD/0/root sadly/RB/2/parataxis";
    let nurse = "Ann/NNP/4/nsubj is/VBZ/4/cop a/DT/4/det nurse/NN/0/root";
    assert!(fuse_trees(&[host, nurse]).contains("nurse"));
    let sold = |thing| {
        format!(
            "I/PRP/5/nsubj Ann/NNP/3/nsubj sold/VBD/0/root {thing}/NN/3/obj think/VBP/3/parataxis"
        )
    };
    assert!(fuse_trees(&[sold("rye"), sold("oil")]).contains("oil"));
}
