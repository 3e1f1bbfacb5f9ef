//! From records and graphs to text.

use sentplan::{Error, describe};

#[derive(serde::Serialize)]
struct Van {
    name: &'static str,
    engine: Engine,
    previous_owner: Option<&'static str>,
}

#[derive(serde::Serialize)]
struct Engine {
    power_kw: u32,
}

#[test]
fn a_struct_is_described() {
    let van = Van { name: "Tarn Van", engine: Engine { power_kw: 90 }, previous_owner: None };
    assert_eq!(describe(&van).unwrap(), "Tarn Van's engine has a power of 90 kW.");
    assert_eq!(describe(&Vec::<Van>::new()).unwrap(), "");
    assert!(matches!(describe("text"), Err(Error::Record(_))));
}

#[cfg(feature = "rdf")]
#[test]
fn a_graph_is_said_by_its_labels_and_planned_by_its_triples() {
    use sentplan::{Format, TriplePlanner, TripleReader};

    let turtle = r#"<e17> <label> "Marlow Sofa"@en, "Marlow-Sofa"@de ; <width> [ <value> 212 ; <unitText> "cm" ] ."#;
    let set = TripleReader::new(turtle.as_bytes(), Format::Turtle).next().unwrap().unwrap();
    let plan = TriplePlanner::default().plan_set(&set).unwrap();
    let text = plan.text();
    assert!(text.contains("Marlow Sofa") && text.contains("212 cm"), "{text}");
    assert!(plan.groups().map(<[usize]>::len).eq([5]), "{text}");

    let name = plan.spans().find(|span| text[span.output()].contains("Marlow")).unwrap();
    assert_eq!(&set.triples()[name.item()].to_string()[name.input()], "e17");
}

#[test]
fn records_keep_their_order_and_their_parts() {
    let vans = serde_json::json!([
        {"name": "Van 1", "doors": 3, "seats": 2, "weight_kg": 900, "engine": {"cylinders": 4}},
        {"name": "Van 2", "doors": 5, "seats": 7, "weight_kg": 950, "airbags": 6},
    ]);
    let text = sentplan::describe(&vans).unwrap();
    let places = ["Van 1", "4 cylinders", "Van 2"].map(|words| text.find(words).unwrap());
    assert!(places.is_sorted(), "{text}");
}
