//! Reading JSON Lines.

use sentplan_triples::Format::JsonLines;
use sentplan_triples::TripleSet;

use crate::{assert_refused, error, facts, lines, sets};

#[test]
fn every_key_is_read() {
    let line = r#"{"id": 7, "category": "Food", "triples": [["a", "p", "b"]], "context": ["a"], "references": [[[0]]], "note": {}}"#;
    let set = TripleSet::new([["a", "p", "b"]]).with_id("7").with_category("Food");
    let expected = [set.with_context("a").with_reference([vec![0]])];
    assert_eq!(sets(line, JsonLines), expected);
    assert_eq!(sets(line.replace(r#"["a"]"#, r#""a""#), JsonLines), expected);
}

#[test]
fn values_keep_their_spelling() {
    let line = r#"{"triples": [["e\u0301", "p", 1.50], [123456789012345678901234, "p", true]]}"#;
    assert_eq!(facts(line, JsonLines), ["é | p | 1.50", "123456789012345678901234 | p | true"]);
}

#[test]
fn faults_are_named() {
    for (line, cause) in [
        (r#"{"id": "a"}"#, "no `triples`"),
        (r#"{"triples": [["a", "p"]]}"#, "needs 3 values, and has 2"),
        (r#"{"triples": [["a", "p", null]]}"#, "a string, a number or a boolean"),
        (r#"{"triples": [["a", " ", "b"]]}"#, "predicate is empty"),
        (r#"{"triples": [["a", "p", "b"]], "references": [[[1]]]}"#, "counted from 0"),
        (r#"{"triples": [], "context": 3}"#, "context"),
        (r#"{"triples": [], "Triples": []}"#, "duplicate field `triples`"),
        (r#"{"triples": ["a", "p", "b"]}"#, "[subject, predicate, object]"),
        (r#"{"triples": [["a", "p", "b"]], "references": [[0]]}"#, "`references` must"),
        ("{", "on one line"),
        ("[]", "one object"),
    ] {
        assert_refused(&format!("\n{line}"), JsonLines, 2, cause);
    }
}

#[test]
fn keys_may_be_in_any_case_and_null() {
    let line = r#"{"tRiples": [["a", "p", "b"]], "ID": 7, "context": null, "References": null}"#;
    assert_eq!(sets(line, JsonLines), [TripleSet::new([["a", "p", "b"]]).with_id("7")]);
}

#[test]
fn entities_are_described_by_name() {
    let line =
        |entity: &str| format!(r#"{{"triples": [], "entity_descriptions": {{"u7": {entity}}}}}"#);
    let set = &sets(line(r#"{"short_name": "Holt"}"#), JsonLines)[0];
    assert_eq!(set.entity("u7").unwrap().short_name(), Some("Holt"));
    assert_refused(&line(r#"{"pronoun": "her"}"#), JsonLines, 1, "unknown variant `her`");
}

#[test]
fn lines_may_be_records_or_single_triples() {
    let records = "{\"name\": \"Mill\", \"floors\": 4}\n{\"name\": \"Barn\", \"floors\": 1}";
    assert_eq!(lines(records, JsonLines), ["Mill | floors | 4", "Barn | floors | 1"]);
    let triples = r#"{"head": "a", "relation": "p", "tail": "b"}
        {"tail": "d", "head": "c", "relation": "p"}"#;
    assert_eq!(lines(triples, JsonLines), ["a | p | b; c | p | d"]);
}

#[test]
fn a_faulty_set_does_not_pass_for_a_record() {
    assert_refused(r#"{"tripels": [["a", "p", "b"]]}"#, JsonLines, 1, "no `triples`");
    assert_eq!(error("{\"triples\": []}\n{\"name\": \"Mill\"}", JsonLines).line(), Some(2));
}

#[test]
fn the_title_of_a_table_stands_for_its_marker() {
    let year = r#"["[TABLECONTEXT]", "YEAR", 1987]"#;
    let titled = format!(r#"{{"tripleset": [["[TABLECONTEXT]", "[TITLE]", "Regatta"], {year}]}}"#);
    assert_eq!(lines(&titled, JsonLines), ["Regatta | YEAR | 1987"]);
    assert_eq!(facts(&titled, JsonLines)[0], "[TABLECONTEXT] | [TITLE] | Regatta");
    assert_eq!(
        lines(&format!(r#"{{"triples": [{year}]}}"#), JsonLines),
        ["the table | YEAR | 1987"]
    );
}
