//! The serialized forms, which never change.

use sentplan_triples::{Format, TripleReader, TripleSet};

#[test]
fn a_set_is_a_line_of_json_lines() {
    let bare = TripleSet::new([["a", "p", "b"]]);
    let full = bare.clone().with_context("Why?").with_id("7").with_category("Food");
    let full = full.with_reference([vec![0]]);
    let line = r#"{"triples":[["a","p","b"]],"context":["Why?"],"id":"7","category":"Food","references":[[[0]]]}"#;
    assert_eq!(serde_json::to_string(&full).unwrap(), line);
    assert_eq!(serde_json::from_str::<TripleSet>(&line.replace("[0]", "[], [0]")).unwrap(), full);
    assert_eq!(serde_json::from_str::<TripleSet>(r#"{"triples":[["a","p","b"]]}"#).unwrap(), bare);
    for set in [bare, full] {
        let line = serde_json::to_vec(&set).unwrap();
        assert_eq!(TripleReader::new(&line[..], Format::JsonLines).next().unwrap().unwrap(), set);
    }
}

#[test]
fn formats_are_named_in_snake_case() {
    use Format::{Csv, JsonLines, NTriples, Text, Turtle, WebNlg};
    let names = serde_json::to_string(&[JsonLines, Text, WebNlg, Csv, NTriples, Turtle]).unwrap();
    assert_eq!(names, r#"["json_lines","text","web_nlg","csv","n_triples","turtle"]"#);
}
