//! Reading N-Triples and Turtle.

use sentplan_triples::Datatype;
use sentplan_triples::Format::{NTriples, Turtle};

use crate::{assert_refused, facts, sets};

#[test]
fn terms_become_plain_names() {
    let turtle = r#"@prefix : <http://example.org/terms#> .
        <http://example.org/Caf%C3%A9/> a :Mill ; :floors "4"^^:count ; :tone "grey"@en, "grey"@fr .
        <#me> :likes <http://dbpedia.org/resource/AC/DC> ; :note "" ."#;
    let expected = [
        "Café | type | Mill",
        "Café | floors | 4",
        "Café | tone | grey",
        "me | likes | AC/DC",
        "me | note | \"\"",
    ];
    assert_eq!(facts(turtle, Turtle), expected);
}

#[test]
fn different_resources_never_share_a_name() {
    let graph = "<urn:fr:Paris> <urn:twin> <urn:us:Paris> .\n\
                 <urn:Paris_(2)> <urn:near> <urn:fr:Paris> .\n\
                 _:a <urn:near> _:b .";
    let expected = [
        "Paris | twin | Paris_(3)",
        "Paris_(2) | near | Paris",
        "something | near | something_(2)",
    ];
    assert_eq!(facts(graph, NTriples), expected);
    assert_eq!(facts(graph, Turtle), expected);
}

#[test]
fn a_syntax_error_has_its_line() {
    assert_refused("<a> <p> <b> .\n<a> x:p <b> .", Turtle, 2, "invalid Turtle");
}

#[test]
fn a_list_is_a_fact_for_each_member() {
    let turtle = "<Ann> <likes> ( <tea> ( <milk> 4 ) ) ; <owns> () .";
    let expected =
        ["Ann | likes | tea", "Ann | likes | milk", "Ann | likes | 4", "Ann | owns | nothing"];
    assert_eq!(facts(turtle, Turtle), expected);
}

#[test]
fn a_circular_list_keeps_its_statements() {
    let turtle = "@prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .
        <Ann> <likes> _:a . _:a rdf:first <tea> ; rdf:rest _:a .";
    let expected =
        ["Ann | likes | something", "something | first | tea", "something | rest | something"];
    assert_eq!(facts(turtle, Turtle), expected);
}

#[test]
fn a_unit_rides_beside_its_number() {
    let turtle = r#"<urn:River> <urn:length> "42.5"^^<http://dbpedia.org/datatype/kilometre>, 7 ."#;
    let set = &sets(turtle, Turtle)[0];
    assert_eq!(
        [0, 1].map(|fact| set.datatype(fact)),
        [Some(&Datatype::Quantity("kilometre".into())), None]
    );
}
