//! Reading whole files of JSON.

use sentplan_triples::Format::Json;
use sentplan_triples::{Layout, RecordMapping, TripleReader};

use crate::{assert_refused, facts, lines, said, sets};

#[track_caller]
fn assert_said(cases: &[(&str, &str)]) {
    for (json, expected) in cases {
        assert_eq!(lines(json, Json).join("\n"), *expected, "{json}");
    }
}

#[test]
fn every_way_to_write_a_table_gives_a_set_a_row() {
    let (mill, barn) = (r#"{"name": "Mill", "area": 1.50}"#, r#"{"name": "Barn", "area": 2}"#);
    for json in [
        &*format!("[{mill}, {barn}]"),
        &format!("{mill}\n{barn}"),
        &format!(r#"{{"buildings": [{mill}, {barn}]}}"#),
        &format!(r#"{{"0": {mill}, "1": {barn}}}"#),
        &format!(r#"{{"schema": {{"fields": []}}, "data": [{mill}, {barn}]}}"#),
        r#"{"Mill": {"area": 1.50}, "Barn": {"area": 2}}"#,
        r#"{"area": {"Mill": 1.50, "Barn": 2}}"#,
        r#"{"name": {"0": "Mill", "1": "Barn"}, "area": {"0": 1.50, "1": 2}}"#,
        r#"{"name": ["Mill", "Barn"], "area": [1.50, 2]}"#,
        r#"{"name": {"0": "Mill", "1": "Barn"}, "specs": {"0": {"area": 1.50}, "1": {"area": 2}}}"#,
        r#"{"columns": ["name", "specs"], "data": [["Mill", {"area": 1.50}], ["Barn", {"area": 2}]]}"#,
        r#"{"schema": {"fields": []}, "data": [
            {"index": 0, "name": "Mill", "area": 1.50, "lease": "NaT"}, {"name": "Barn", "area": 2}]}"#,
        r#"{"columns": ["name", "area"], "index": [0, 1], "data": [["Mill", 1.50], ["Barn", 2]]}"#,
        r#"{"type": "FeatureCollection", "features": [
            {"type": "Feature", "geometry": null, "properties": {"name": "Mill", "area": 1.50}},
            {"type": "Feature", "geometry": null, "properties": {"name": "Barn", "area": 2}}]}"#,
        r#"{"head": {"vars": ["item", "area"]}, "results": {"bindings": [
            {"item": {"type": "uri", "value": "urn:Mill"}, "area": {"type": "literal", "value": "1.50"}},
            {"area": {"type": "literal", "value": "2"}, "item": {"type": "uri", "value": "urn:Barn"}}]}}"#,
    ] {
        assert_eq!(lines(json, Json), ["Mill | area | 1.50", "Barn | area | 2"], "{json}");
    }
}

#[test]
fn lists_of_one_length_are_no_columns_unless_one_names_the_rows() {
    let json = r#"{"colour": ["red", "blue"], "size": ["S", "M"]}"#;
    assert_eq!((sets(json, Json).len(), facts(json, Json).len()), (1, 4));
    assert_eq!(sets(r#"{"users": {"Ann": {"age": 3}, "Bob": {"age": 4}}}"#, Json).len(), 1);
}

#[test]
fn triples_are_one_set_however_they_are_written() {
    let objects = r#"[{"s": "a", "p": "p", "o": "b"}, {"s": "c", "p": "p", "o": 4}]"#;
    for json in [
        r#"[["a", "p", "b"], ["c", "p", 4]]"#,
        r#"[ [ ["a", "p", "b"], ["c", "p", 4] ] ]"#,
        r#"{"triples": [["a", "p", "b"], ["c", "p", 4]]}"#,
        r#"[{"triples": [["a", "p", "b"], ["c", "p", 4]]}]"#,
        r#"{"subject": ["a", "c"], "predicate": ["p", "p"], "object": ["b", 4]}"#,
        objects,
        &format!(r#"{{"edges": {objects}}}"#),
    ] {
        assert_eq!(lines(json, Json), ["a | p | b; c | p | 4"], "{json}");
    }
}

#[test]
fn a_record_is_named_by_its_best_field() {
    assert_said(&[
        (
            r#"{"id": 7, "title": "Low Tide", "year": 1990.0}"#,
            "Low Tide | id | 7; Low Tide | year | 1990",
        ),
        (r#"{"title": "Dr", "first_name": "Ann", "last_name": "Holt"}"#, "Ann Holt | title | Dr"),
        (r#"{"employee": "Ann", "title": "Nurse"}"#, "Ann | title | Nurse"),
        (r#"{"order_id": 7, "customer_name": "Ann"}"#, "Order 7 | customer_name | Ann"),
        (r#"{"id": 7, "customer": "Ann"}"#, "Record 7 | customer | Ann"),
        (r#"{"id": 7, "product_name": "Kettle"}"#, "Kettle | id | 7"),
        (r#"{"orders": [{"id": 7, "total": 5}]}"#, "Order 7 | total | 5"),
        (r#"{"rank": 1, "team": "Gulls"}"#, "Gulls | rank | 1"),
        (
            r#"{"level": "error", "retries": 3}"#,
            "the record | level | error; the record | retries | 3",
        ),
        (r#"{"name": "Ann"}"#, "the record | name | Ann"),
        (
            r#"{"name": "Fair", "type": "show", "start": 1, "end": 2}"#,
            "Fair | type | show; Fair | start | 1; Fair | end | 2",
        ),
    ]);
}

#[test]
fn a_part_with_no_name_is_said_through_its_owner() {
    for (field, expected) in [
        (
            r#""address": {"city": "Skarv", "type": "postal"}"#,
            "Van | city | Skarv; Van | address type | postal",
        ),
        (
            r#""city": "Norvik", "address": {"city": "Skarv"}"#,
            "Van | city | Norvik; Van | address city | Skarv",
        ),
        (r#""billing_address": {"city": "Skarv"}"#, "Van | billing city | Skarv"),
        (r#""price": {"amount": 5, "currency": "EUR"}"#, "Van | price | 5 [EUR]"),
        (
            r#""price": {"min": 5, "max": 7, "currency": "EUR"}"#,
            "Van | min price | 5 [EUR]; Van | max price | 7 [EUR]",
        ),
        (r#""load": {"value": "3 to 5", "unit": "t"}"#, "Van | load | 3 to 5 t"),
        (r#""scores": {"safety": 4}"#, "Van | safety score | 4"),
        (r#""sales": {"2019": 4}"#, "Van | sales in 2019 | 4"),
        (r#""engine": {"pump": {"power": 9}}"#, "Van's engine's pump | power | 9"),
        (
            r#""doors": [{"width": 1}, null, {"width": 2}]"#,
            "Van's first door | width | 1; Van's second door | width | 2",
        ),
        (r#""drivers": {"Ann": {"age": 30}}"#, "Van | drivers | Ann; Ann | age | 30"),
        (
            r#""trips": [3, 3, 5], "pets": null, "note": " ", "tags": [], "more": {}"#,
            "Van | trips | 3, 3, 5",
        ),
    ] {
        assert_eq!(lines(&format!(r#"{{"name": "Van", {field}}}"#), Json), [expected]);
    }
}

#[test]
fn namesakes_are_one_only_if_they_agree() {
    let book = |age| {
        let person = |age| format!(r#"{{"name": "Kit", "dog": {{"age": {age}}}}}"#);
        format!(r#"{{"name": "Book", "author": {}, "editor": {}}}"#, person(4), person(age))
    };
    assert_said(&[
        (&book(4), "Book | author | Kit; Kit's dog | age | 4; Book | editor | Kit"),
        (
            &book(9),
            "Book | author | Kit; Kit's dog | age | 4; Book | editor | Kit_(2); Kit_(2)'s dog | age | 9",
        ),
    ]);
}

#[test]
fn the_nodes_of_json_ld_refer_to_each_other() {
    let nodes = r#"[
        {"@id": "urn:h1", "@type": "schema:Hotel", "schema:owner": "urn:p2", "url": {"@id": "http://a.example/inn"},
         "name": [{"@value": "Gasthof", "@language": "de"}, {"@value": "Inn", "@language": "en"}]},
        {"@id": "urn:p2", "http://xmlns.com/foaf/0.1/name": "Ann", "likes": {"@list": ["tea", {"@id": "urn:h1"}]}}]"#;
    let expected = "Inn | type | Hotel; Inn | owner | Ann; Inn | url | http://a.example/inn; Ann | likes | tea; Ann | likes | Inn";
    let compacted =
        format!(r#"{{"@context": {{"url": {{"@id": "schema:url"}}}}, "@graph": {nodes}}}"#);
    assert_said(&[(nodes, expected), (&compacted, expected)]);
}

#[test]
fn the_caller_chooses_fields_and_layout() {
    let json = r#"{"source": "web", "type": "ad", "target": "Ann", "cost": {"net": 1, "tax": 2}}"#;
    let mapping =
        RecordMapping::new().named_by("Target").skip("cost.tax").rename("type", "channel");
    let mut reader =
        TripleReader::new(json.as_bytes(), Json).mapping(mapping).layout(Layout::Records);
    assert_eq!(
        said(&reader.next().unwrap().unwrap()),
        ["Ann | source | web", "Ann | channel | ad", "Ann | net cost | 1"]
    );
}

#[test]
fn faults_have_their_lines() {
    assert_refused("[\n{\"a\": NaN}]", Json, 2, "`NaN` at column 7 is not JSON");
    assert_refused("[\n{\"a\": 1},", Json, 2, "EOF");
    assert_refused("[[\"a\", \"p\", \"b\"],\n\n[1, 2]]", Json, 3, "needs 3 values");
    assert_refused("\n42", Json, 2, "has no fields");
    assert_refused(
        r#"{"@id": "urn:a", "@reverse": {"p": "b"}}"#,
        Json,
        1,
        "`@reverse` is not supported",
    );
}
