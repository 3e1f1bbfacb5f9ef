//! The caller's templates, their files, and the report of guesses.

use sentplan_realize::{EnglishRealizer, TemplateErrorKind, WordingReport};

use crate::{check_with, parse, say};

fn with(file: &str) -> EnglishRealizer {
    EnglishRealizer::new().templates(file).unwrap()
}

#[test]
fn a_frozen_file_keeps_its_meaning() {
    check_with(
        &with(include_str!("frozen/boats.templates")),
        &[
            ("Tern|waters|Baltic_Sea", "Tern sails the Baltic Sea."),
            ("Tern|chart|Baltic_Sea", "Tern is on sheet Baltic Sea."),
            ("Tern|rig|8-metre sloop", "Tern is an 8-metre sloop."),
            ("Tern|crew|Harbour_pilot", "Tern needs a harbour pilot."),
            ("Tern|fare|12500.0", "Tern charges €12,500."),
            ("Tern|draught_m|2", "Tern draws 2 m."),
            ("Tern|heat|12", "Tern came 12th."),
            ("Tern|refit|2004-06-01", "Tern was refitted on 1 June 2004."),
            ("Tern|call_sign|LK42", "The call sign of Tern is LK42."),
            ("2004-06-01|high|14", "On 1 June 2004, the high was 14."),
            ("Tern|afloat|true", "Tern is at sea."),
            ("Tern|afloat|false", "Tern is laid up."),
        ],
    );
}

#[test]
fn templates_merge_as_their_shape_allows() {
    let file = "# Boats
        birthPlace = {subject} hails from {object}.
        boss = {object} bosses {subject} about
        fare = {subject} charges €{number object}
        beam_m = {subject} is {number object} metres across
        draught_m = {subject} draws {amount object}
        high = {when subject}, the high is {object}
        low = {when subject}, the low is {object}";
    check_with(
        &with(file),
        &[
            ("A|birth_place|C; B|dbo:birthPlace|C", "A and B hail from C."),
            ("A|boss|B; A|boss|C", "B bosses A about. C bosses A about."),
            ("A|fare|5; A|fare|1200", "A charges €5 and €1,200."),
            ("A|beam_m|4; A|draught_m|2", "A is 4 metres across and draws 2 m."),
            ("Monday|high|9; Monday|low|2", "On Monday, the high is 9, and the low is 2."),
        ],
    );
}

#[test]
fn true_and_false_have_their_own_forms() {
    let file = "afloat [true] = {subject} is at sea\nafloat = the state of {subject} is {object}";
    check_with(
        &with(file),
        &[
            ("A|afloat|yes", "A is at sea."),
            ("A|afloat|no", "The state of A is no."),
            ("A|afloat|unsure", "The state of A is unsure."),
        ],
    );
}

#[test]
fn faulty_templates_are_refused() {
    let error =
        |template| EnglishRealizer::new().template("p", template).unwrap_err().kind().clone();
    assert_eq!(error("{object}"), TemplateErrorKind::MissingSubject);
    assert_eq!(error("{subject} {objet}"), TemplateErrorKind::UnknownSlot("objet".into()));
    assert_eq!(error("{subject} {object"), TemplateErrorKind::UnmatchedBrace);
}

#[test]
fn a_faulty_file_is_refused_at_its_line() {
    let error = |file| EnglishRealizer::new().templates(file).unwrap_err().to_string();
    assert_eq!(
        error("\n# note\nage = {subject} is old"),
        "line 3: the template for `age` has no {object}"
    );
    assert_eq!(
        error("a_b = {subject} has {object}\naB = {subject} had {object}"),
        "line 2: the template for `aB` has been given already, on line 1"
    );
    assert!(error("{subject} has {object}").starts_with("line 1: "));
}

#[test]
fn a_report_loads_as_a_file_and_changes_nothing() {
    let facts = "Tern|owner|Ann / Tern|masts|2 / Tern|beam_m|4 / Tern|rig|none / Tern|cordless|no / Tern|a=b|c / Tern|#|d";
    let mut report = WordingReport::new();
    EnglishRealizer::new().report(&parse(facts).0, &mut report);
    assert_eq!(Vec::from_iter(report.predicates()), ["#", "a=b", "beam_m", "cordless", "masts"]);
    let edited = with(&report.to_string());
    assert_eq!(say(&edited, facts), say(&EnglishRealizer::new(), facts));

    let mut rest = WordingReport::new();
    edited.report(&parse(facts).0, &mut rest);
    assert_eq!(rest.predicates().count(), 0);
}
