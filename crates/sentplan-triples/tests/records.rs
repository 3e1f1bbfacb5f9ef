//! Facts from Rust values.

use std::collections::BTreeMap;
use std::time::{Duration, UNIX_EPOCH};

use sentplan_triples::{Datatype, RecordError, RecordMapping, TripleSet};
use serde::{Serialize, Serializer};

fn line(set: Result<TripleSet, RecordError>) -> String {
    Vec::from_iter(set.unwrap().triples().iter().map(ToString::to_string)).join("; ")
}

/// The facts of a box that has this one field, without their subject.
fn field(value: impl Serialize) -> String {
    #[derive(Serialize)]
    struct Holder<T> {
        name: &'static str,
        size: u8,
        part: T,
    }
    let facts = line(TripleSet::from_record(&Holder { name: "Box", size: 1, part: value }));
    facts.trim_start_matches("Box | size | 1").trim_start_matches("; ").replace("Box | ", "")
}

#[derive(Serialize)]
struct OrderDto {
    id: Option<u32>,
    customer: Customer,
    total: f32,
}

#[derive(Serialize)]
struct Customer {
    name: &'static str,
    id: u32,
}

fn order(id: Option<u32>) -> OrderDto {
    OrderDto { id, customer: Customer { name: "Ann", id: 3 }, total: 0.1 }
}

#[test]
fn a_nested_struct_is_an_entity_and_a_type_gives_its_noun() {
    let set = TripleSet::from_record(&order(Some(7)));
    assert_eq!(set.as_ref().unwrap().entity("Ann").unwrap().kind(), Some("customer"));
    assert_eq!(line(set), "Order 7 | customer | Ann; Ann | id | 3; Order 7 | total | 0.1");
    assert!(line(TripleSet::from_record(&order(None))).starts_with("the order | customer | Ann"));
    let both = line(TripleSet::from_record(&[order(None), order(None)]));
    assert!(
        both.ends_with("the second order | customer | Ann; the second order | total | 0.1"),
        "{both}"
    );
}

#[test]
fn a_mapping_names_skips_and_renames() {
    let mapping =
        RecordMapping::new().skip("customer.id").rename("Total", "price_eur").kind("invoice");
    assert_eq!(
        line(mapping.facts(&order(Some(7)))),
        "Invoice 7 | customer | Ann; Invoice 7 | price_eur | 0.1"
    );
    let by_id = RecordMapping::new().named_by("id").skip("name").skip("total");
    assert_eq!(line(by_id.facts(&order(Some(7)))), "Order 7 | customer | Customer 3");
    let error = RecordMapping::new().named_by("sku").facts(&order(None)).unwrap_err();
    assert_eq!(error.to_string(), "no record has a value for `sku`, which is to name it");
}

#[test]
fn each_of_serdes_types_has_a_reading() {
    #[derive(Serialize)]
    struct Metres(f32);

    assert_eq!(field(Metres(1.2)), "part | 1.2");
    assert_eq!(field(u128::MAX), format!("part | {}", u128::MAX));
    assert_eq!(field(('a', " e\u{301} ", Some(true))), "part | a; part | é; part | true");
    assert_eq!(field(Ok::<_, ()>(4)), "part | 4");
    assert_eq!(field(BTreeMap::from([(2019, 4)])), "part in 2019 | 4");
    assert_eq!(field(Duration::from_secs(5400)), "part | PT1H30M0S");
    assert_eq!(field(UNIX_EPOCH + Duration::from_secs(86_400)), "part | 1970-01-02T00:00:00Z");
    assert_eq!(field((None::<u8>, (), f64::NAN, "", Vec::<u8>::new())), "");
    let set = TripleSet::from_record(&BTreeMap::from([("open", true)])).unwrap();
    assert_eq!(set.datatype(0), Some(&Datatype::Boolean));
}

#[test]
fn a_variant_is_said_in_words() {
    #[derive(Serialize)]
    enum State {
        InStock,
        #[serde(rename = "EUR")]
        Euro,
        Delayed {
            days: u8,
        },
        Refused(&'static str),
    }
    #[derive(Serialize)]
    enum Country {
        NewZealand,
    }

    assert_eq!(
        field((State::InStock, State::Euro, Country::NewZealand)),
        "part | in stock; part | EUR; part | New Zealand"
    );
    assert_eq!(
        field(State::Delayed { days: 2 }),
        "Box's part | type | delayed; Box's part | days | 2"
    );
    assert_eq!(field(State::Refused("damp")), "Box's part | Refused | damp");
}

/// It holds itself, as a cycle of `Rc`s does.
struct Endless;

impl Serialize for Endless {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([("parent", Self)])
    }
}

#[test]
fn an_endless_value_is_refused_unless_it_is_skipped() {
    let error = TripleSet::from_record(&Endless).unwrap_err().to_string();
    assert!(error.starts_with("the record nests more than 64 deep at `parent.parent."), "{error}");
    assert_eq!(line(RecordMapping::new().skip("parent").facts(&Endless)), "");

    let long = BTreeMap::from([("zeros", vec![(); 2_000_000])]);
    assert!(matches!(TripleSet::from_record(&long), Err(RecordError::TooManyValues { .. })));
}

#[test]
fn faults_name_their_field() {
    let keyed = BTreeMap::from([("grid", BTreeMap::from([((1, 2), 3)]))]);
    let error = TripleSet::from_record(&keyed).unwrap_err();
    assert_eq!(error.to_string(), "the map at `grid` has a key that is neither text nor a number");

    let cell = std::cell::RefCell::new(1);
    let _borrowed = cell.borrow_mut();
    let error = TripleSet::from_record(&BTreeMap::from([("count", &cell)])).unwrap_err();
    assert!(matches!(error, RecordError::Serialize { path, .. } if path == "count"));
    assert_eq!(TripleSet::from_record(&["a", "b"]), Err(RecordError::NotARecord));
}
