//! How numbers, units, dates and codes are written.

use sentplan_realize::{Convention, Date, EnglishRealizer};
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
        ("A|budget|1.2E7", "A has a budget of 12 million."),
        ("A|population|1.2E7", "A has a population of 12,000,000."),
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
        ("Dispute dp_7Hq2|owner|Ann", "Dispute dp_7Hq2 is owned by Ann."),
        ("sessionizer|replicas|2", "sessionizer has 2 replicas."),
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
            (
                "Ann|birthDate|1952-03-11; Ann|birthPlace|Skarv",
                "Ann was born on March 11, 1952, in Skarv.",
            ),
            ("A|created|2024-03-01T14:00", "A was created on March 1, 2024, at 2:00 pm."),
            ("A|depth (metres)|12", "A is 12 meters deep."),
            ("Ann|specialty|cardiology", "Ann specializes in cardiology."),
        ],
    );
}

#[test]
fn a_key_may_count_in_thousands_or_millions() {
    check(&[
        ("A|revenue_usd_m|812", "A has revenue of $812 million."),
        ("A|revenue_meur|4.5", "A has revenue of €4.5 million."),
        ("A|debt (£bn)|1.2", "A has debt of £1.2 billion."),
        ("A|budget_k|250", "A has a budget of 250,000."),
        ("A|users_millions|4.2", "A has 4.2 million users."),
        ("A|length_m|12", "A is 12 m long."),
        ("A|wind_speed_m_s|9", "A has a wind speed of 9 m/s."),
    ]);
}

#[test]
fn shares_ranks_and_zeros_are_worded() {
    check(&[
        ("Printer 2|TONER_PCT|8", "Printer 2 has 8% toner."),
        ("Loan 2|apr|7.9", "Loan 2 has an APR of 7.9%."),
        ("Loan 2|apr|0.079", "Loan 2 has an APR of 0.079."),
        ("A|rank|1; B|rank|12; C|rank|23", "A is ranked 1st. B is ranked 12th. C is ranked 23rd."),
        ("Flat 2|parking_spaces|0", "Flat 2 has no parking spaces."),
    ]);
}

#[test]
fn a_date_is_past_only_if_that_is_known() {
    check(&[
        ("Term 2|start_date|2019-09-01", "Term 2 started on 1 September 2019."),
        ("Term 2|start_date|2041-09-01", "Term 2 starts on 1 September 2041."),
        (
            "Term 2|start_date|2041-09-01 / Term 2|last_updated|2041-10-01",
            "Term 2 started on 1 September 2041. It was last updated on 1 October 2041.",
        ),
    ]);
    check_with(
        &EnglishRealizer::new().today(Date::parse("2018-05-04").unwrap()),
        &[
            ("Term 2|start_date|2019-09-01", "Term 2 will start on 1 September 2019."),
            ("Term 2|start_date|2018-05-04", "Term 2 starts on 4 May 2018."),
            ("Film 2|release_date|2018-05-05", "Film 2 will be released on 5 May 2018."),
            ("Film 2|release_date|2018-05-03", "Film 2 was released on 3 May 2018."),
            ("2018-05-05|high|18°C", "5 May 2018 will have a high of 18°C."),
        ],
    );
}
