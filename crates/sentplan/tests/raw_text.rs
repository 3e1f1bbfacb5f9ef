//! Splitting text that comes without trees.

use sentplan::split;

#[test]
fn wrapped_text_is_split_at_clauses_and_appositions() {
    let text = "Ines Barrow, who founded Quillet, lives in\nNorbury. Sam, my brother, arrived.";
    let fragments = [
        "Ines Barrow lives in Norbury.",
        "Ines Barrow founded Quillet.",
        "Sam arrived.",
        "Sam is my brother.",
    ];
    assert_eq!(split(text).unwrap(), fragments);
}

#[test]
fn alternatives_and_other_languages_stay_whole() {
    for text in ["Ann wants tea or coffee.", "Anna, eine Pilotin, hat ein Boot und ein Auto."] {
        assert_eq!(split(text).unwrap(), [text]);
    }
}

#[test]
fn blank_text_has_no_fragments() {
    assert!(split(" \n\u{200b}").unwrap().is_empty());
}

#[test]
fn an_endless_sentence_is_no_error() {
    let fragments = split(&"the end of ".repeat(300)).unwrap();
    assert_eq!(fragments.join(" ").matches("end").count(), 300);
}

#[test]
fn a_passive_never_becomes_active() {
    let fragments =
        split("He was captured by the army and tortured for refusing to leave.").unwrap();
    assert!(!fragments.iter().any(|text| text.starts_with("He tortured")), "{fragments:?}");
    assert_eq!(split("He was born in 1901 and died in 1980.").unwrap().len(), 2);
}
