//! Numbers, units, dates and durations, as they are read and written.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sentplan_english::value::{Convention, Date, Numeral, Unit, write_duration};

#[test]
fn amounts_are_written_as_people_write_them() {
    for (amount, unit, text) in [
        ("1", "metres", "1 metre"),
        ("-4.5", "celsius", "-4.5°C"),
        ("1.2E7", "usd", "$12 million"),
        ("1234567", "eur", "€1,234,567"),
        ("-20", "$", "-$20"),
        ("5", "mW", "5 mW"),
        ("100", "Mb", "100 Mb"),
        ("999", "bytes", "999 bytes"),
    ] {
        let (amount, unit) = (Numeral::parse(amount).unwrap(), Unit::parse(unit).unwrap());
        assert_eq!(unit.write(&amount, Convention::British), text);
    }
}

#[test]
fn codes_are_no_numbers_and_impossible_days_no_dates() {
    for code in ["007", "+4722", "5E3", "1,23", "1.2.3", ""] {
        assert_eq!(Numeral::parse(code), None, "{code}");
    }
    for code in ["2023-02-29", "2014-15", "1046-8188", "2024-03-01T25:00"] {
        assert_eq!(Date::parse(code), None, "{code}");
    }
}

#[test]
fn a_month_may_be_cut_short() {
    for text in ["3 Sep 2021", "03-Sep-2021", "Sept. 3, 2021"] {
        assert_eq!(Date::parse(text), Date::parse("2021-09-03"), "{text}");
    }
    assert_eq!([Date::parse("Marc 2021"), Date::parse("3-5 May 2021")], [None, None]);
}

#[test]
fn a_time_keeps_its_zone_and_seconds() {
    let date = Date::parse("2024-03-01T14:05:09+01:00").unwrap();
    assert_eq!(date.write(Convention::British), "1 March 2024 at 14:05:09 UTC+01:00");
    assert_eq!(date.write(Convention::American), "March 1, 2024, at 2:05:09 pm UTC+01:00");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_numeral_keeps_its_value(text in "-?[1-9][0-9]{0,8}\\.[0-9]{1,4}(E-?[0-9])?") {
        let written = Numeral::parse(&text).unwrap().to_string().replace(',', "");
        prop_assert_eq!(written.parse::<f64>(), text.parse::<f64>());
    }

    #[test]
    fn any_text_is_accepted(text in "[0-9PTHMZE:.,+é -]{0,24}") {
        let date = Date::parse(&text).map(|date| date.write(Convention::American));
        let written = [date, Numeral::parse(&text).map(|n| n.to_string()), write_duration(&text)];
        prop_assert!(written.iter().flatten().all(|text| !text.is_empty()));
    }
}

#[test]
fn a_date_displays_as_it_is_read() {
    for text in ["0950", "2024-03", "2024-03-01", "2024-03-01T10:05Z", "2024-03-01T10:05:09+01:00"]
    {
        assert_eq!(Date::parse(text).unwrap().to_string(), text);
    }
}
