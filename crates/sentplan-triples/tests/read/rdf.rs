//! Reading N-Triples and Turtle.

use sentplan_triples::Format::{NTriples, Turtle};
use sentplan_triples::{Datatype, Entity, FactSpan, TripleReader};

use crate::{assert_refused, facts, lines, said, sets};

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

#[track_caller]
fn assert_said(cases: &[(&str, &str)]) {
    for (turtle, expected) in cases {
        assert_eq!(lines(turtle, Turtle), [*expected], "{turtle}");
    }
}

#[test]
fn labels_name_resources_and_predicates() {
    assert_said(&[
        (r#"<e1> <label> "Tower" ; <in> <e2> . <e2> <name> "Skarv" ."#, "Tower | in | Skarv"),
        (r#"<#me> <givenName> "Ann" ; <familyName> "Holt" ; <age> 3 ."#, "Ann Holt | age | 3"),
        (r#"<Ann> <P1> <Skarv> . <P1> <label> "home" ."#, "Ann | home | Skarv"),
        (
            r#"<e1> <label> "Paris" ; <twin> <e2> . <e2> <label> "Paris" ."#,
            "Paris | twin | Paris_(2)",
        ),
        (r#"<Ann> <title> "Duchess" ; <age> 3 ."#, "Ann | title | Duchess; Ann | age | 3"),
        (r#"<Ann> a <NamedIndividual> ; <age> 3 ."#, "Ann | age | 3"),
        (r#"<e1> <label> "Tower" ."#, "e1 | label | Tower"),
    ]);
}

#[test]
fn one_language_is_said() {
    let turtle = r#"<e1> <label> "Turm"@de, "Tower"@en-GB, "Turm"@sv ; <tone> "grau"@de, "grey"@en ; <motto> "Sursum"@la ."#;
    let read = |tag| {
        said(&TripleReader::new(turtle.as_bytes(), Turtle).language(tag).next().unwrap().unwrap())
    };
    assert_eq!(read("en"), ["Tower | tone | grey", "Tower | motto | Sursum"]);
    assert_eq!(read("DE"), ["Turm | tone | grau", "Turm | motto | Sursum"]);
    assert_eq!(read("sv"), ["Turm | tone | grey", "Turm | motto | Sursum"]);
    assert_said(&[(r#"<Tower> <label> "Turm"@de ; <floors> 4 ."#, "Tower | floors | 4")]);
}

#[test]
fn blank_nodes_fold_into_their_owners() {
    assert_said(&[
        (
            r#"<Sofa> <width> [ a <Quantity> ; <value> 212 ; <unitCode> "CMT" ] ."#,
            "Sofa | width | 212 [cm]",
        ),
        ("<Sofa> <mass> [ <numericValue> 40 ; <unit> <KiloGM> ] .", "Sofa | mass | 40 [kg]"),
        (r#"<Inn> <address> [ a <PostalAddress> ; <city> "Skarv" ] ."#, "Inn | city | Skarv"),
        ("<Van> <engine> [ <power> 90 ] .", "Van's engine | power | 90"),
        (
            "<Inn> <review> [ <stars> 4 ], [ <stars> 2 ] .",
            "Inn's first review | stars | 4; Inn's second review | stars | 2",
        ),
        (
            "<Ann> <knows> [ a <Person> ; <age> 3 ] .",
            "unnamed person | age | 3; Ann | knows | unnamed person",
        ),
        (
            "<Ann> <likes> [ a <Bag> ; <_1> <tea> ; <_2> <jam> ] .",
            "Ann | likes | tea; Ann | likes | jam",
        ),
        (
            "<Ann> <owner> _:a . <Bob> <owner> _:a .",
            "Ann | owner | unnamed entity; Bob | owner | unnamed entity",
        ),
        ("[] a <Event> ; <guests> 4 .", "the event | guests | 4"),
        ("_:a <twin> _:b . _:b <twin> _:a .", "unnamed entity's twin | twin | unnamed entity"),
    ]);
}

#[test]
fn a_restriction_is_one_fact() {
    let sloop = |bound: &str| {
        format!("<Sloop> <subClassOf> [ a <Restriction> ; <onProperty> <hasPart> ; {bound} ] .")
    };
    assert_said(&[
        (&sloop("<someValuesFrom> <Mast>"), "Sloop | hasPart | Mast"),
        (&sloop("<allValuesFrom> <Wood>"), "Sloop | hasPart | only Wood"),
        (
            &sloop("<maxQualifiedCardinality> 1 ; <onClass> <Mast>"),
            "Sloop | hasPart | at most 1 Mast",
        ),
    ]);
}

#[test]
fn addresses_stay_addresses() {
    assert_said(&[
        ("<Ann> <homepage> <http://a.example/ann> .", "Ann | homepage | http://a.example/ann"),
        ("<Ann> <made> <http://a.example/a.pdf> .", "Ann | made | http://a.example/a.pdf"),
        ("<Ann> <made> <https://a.example/> .", "Ann | made | https://a.example/"),
        ("<Ann> <mbox> <mailto:ann@a.example> .", "Ann | mbox | ann@a.example"),
        ("<Ann> <made> <http://dbpedia.org/resource/Node.js> .", "Ann | made | Node.js"),
    ]);
}

#[test]
fn a_restated_set_leads_back_to_its_triples() {
    let set = sets(r#"<e1> <label> "Grey Tower" ; <floors> 4 ."#, Turtle).remove(0);
    let set = set.with_entity("e1", Entity::new().with_kind("tower"));
    let restated = set.restated();
    assert_eq!(restated.entity("Grey Tower").and_then(Entity::kind), Some("tower"));
    for (fact, triple) in restated.triples().iter().enumerate() {
        let parts = triple.parts().map(|input| {
            let span = set.original_span(FactSpan { output: 0..1, fact, input });
            set.triples()[span.fact].to_string()[span.input].to_owned()
        });
        assert_eq!(parts, ["e1", "floors", "4"]);
    }
}

proptest::proptest! {
    #[test]
    fn no_graph_says_something_or_loses_a_number(
        links in proptest::collection::vec((0..5_u8, 0..8_usize, 0..5_u8), 0..8),
        values in proptest::collection::vec((0..5_u8, 0..8_usize), 1..6),
    ) {
        let keys = ["address", "knows", "parts", "value", "unit", "min", "type", "engine"];
        let node = |node: u8| if node == 0 { "<Ann>".into() } else { format!("_:n{node}") };
        let links = links.iter().map(|&(from, key, to)| format!("{} <{}> {} .", node(from), keys[key], node(to)));
        let numbers = values.iter().zip(100..).map(|(&(of, key), number)| format!("{} <{}> {number} .", node(of), keys[key]));
        let turtle = Vec::from_iter(links.chain(numbers)).join("\n");
        let said = lines(&turtle, Turtle).concat();
        proptest::prop_assert!(!said.contains("something"), "{turtle}\n{said}");
        for number in (100..).take(values.len()) {
            proptest::prop_assert!(said.contains(&number.to_string()), "{turtle}\n{said}");
        }
    }
}
