//! How numbers, units, dates and codes are written.

use sentplan_realize::{Convention, EnglishRealizer};
use sentplan_triples::{Datatype, Fact, TripleSet, Value};

use crate::{check, check_with, say_set};

#[test]
fn literals_lose_their_markup() {
    check(&[
        ("A|founded|\"1901-02-03\"^^xsd:date", "A was founded on 3 February 1901."),
        ("A|motto|\"Onward\"@en-GB", "The motto of A is “Onward”."),
        ("A|mass|\"1500.0\"(tonnes)", "A has a mass of 1,500 tonnes."),
        ("A|orbits|Kora_(star)", "A orbits Kora."),
        ("Kora_(moon)|orbits|Kora_(star)", "Kora (moon) orbits Kora (star)."),
        ("A|availability|InStock", "A is in stock."),
    ]);
}

#[test]
fn values_are_written_as_people_write_them() {
    check(&[
        ("A|budget|1.2E7", "A has a budget of 12,000,000."),
        ("Stew|cookTime|PT1H40M", "Stew takes 1 hour 40 minutes to cook."),
        ("Ann|birthDate|1952-03-11T00:00:00Z", "Ann was born on 11 March 1952."),
        ("Ann|birthDate|1952-03", "Ann was born in March 1952."),
        (
            "Order 1|created_at|2024-03-01T10:00:00Z",
            "Order 1 was created on 1 March 2024 at 10:00 UTC.",
        ),
    ]);
}

#[test]
fn a_unit_comes_from_the_key_or_from_another_fact() {
    check(&[
        ("A|depth_(in_metres)|1200.0", "A is 1,200 metres deep."),
        ("A|width_cm|212; A|weight_kg|48", "A is 212 cm wide and weighs 48 kg."),
        ("A|price ($)|54", "A costs $54."),
        ("A|wind_speed_ms|11", "A has a wind speed of 11 m/s."),
        ("A|temp_min|4", "A has a minimum temperature of 4."),
        ("cache-1|age|45; cache-1|age_unit|seconds", "cache-1 is 45 seconds old."),
        ("A|price|49.9; A|currency|EUR", "A costs €49.90."),
        ("A|price|49.9 / A|currency|EUR", "A costs €49.90. Its currency is EUR."),
    ]);
}

#[test]
fn only_a_unit_loses_its_brackets() {
    check(&[
        ("Drug X|dose|5 mg (children)", "Drug X has a dose of 5 mg (children)."),
        ("Drug X|dose|5_mg_(children)", "Drug X has a dose of 5 mg (children)."),
        ("Drug X|dose|5 (children)", "Drug X has a dose of 5 (children)."),
        ("Ticket|price|20 (euros)", "Ticket costs €20."),
    ]);
}

#[test]
fn codes_are_never_altered() {
    check(&[
        ("Kettle|sku|K_100_B", "The SKU of Kettle is K_100_B."),
        ("Shop|postcode|01234", "The postcode of Shop is 01234."),
        ("Shop|order number|1234567", "The order number of Shop is 1234567."),
        ("A|version|2.0", "A is at version 2.0."),
        ("orders-db|owner|Ann", "orders-db is owned by Ann."),
    ]);
}

#[test]
fn a_datatype_overrules_the_spelling() {
    let set = TripleSet::new([
        Fact::new("Kettle", "cordless", true),
        Fact::new("Kettle", "price", Value::quantity(39.5, "EUR")),
        Fact::new("Kettle", "batch", Value::new("2024-03-01", Datatype::Identifier)),
    ]);
    assert_eq!(
        say_set(&EnglishRealizer::new(), &set, &[vec![0, 1], vec![2]]),
        "Kettle is cordless and costs €39.50. Its batch is 2024-03-01."
    );
}

#[test]
fn american_conventions_are_a_setting() {
    check_with(
        &EnglishRealizer::new().convention(Convention::American),
        &[
            ("Ann|birthDate|1952-03-11", "Ann was born on March 11, 1952."),
            ("A|depth (metres)|12", "A is 12 meters deep."),
            ("Ann|specialty|cardiology", "Ann specializes in cardiology."),
        ],
    );
}
