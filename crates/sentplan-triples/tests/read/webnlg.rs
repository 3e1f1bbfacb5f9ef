//! Reading WebNLG's XML.

use sentplan_triples::Format::WebNlg;
use sentplan_triples::TripleSet;

use crate::{assert_refused, facts, sets};

const CASE: &str = include_str!("../cases/webnlg_gold_gaps.xml");

#[test]
fn a_reference_with_a_gap_stays_incomplete() {
    let set = &sets(CASE, WebNlg)[0];
    assert_eq!((set.id(), set.category()), (Some("Id1"), Some("Building")));
    let objects = set.triples().iter().map(|triple| triple.object());
    assert!(objects.eq(["Salt_&_Rye_(company)", "\"Slow, but fine\"", "4"]));
    assert!(set.references().eq([[vec![0, 1]]]));
    assert_eq!(set.complete_references().count(), 0);
}

#[test]
fn an_unknown_or_repeated_triple_spoils_a_reference() {
    let last = "<striple>Harbour_Mill | floorCount | 4</striple>";
    for (extra, complete) in
        [("", 1), (last, 0), ("<striple>a|p|b</striple>", 0), ("<striple/>", 0)]
    {
        let xml = CASE.replace("ID=\"2\"/>", &format!(">{last}{extra}</sentence>"));
        assert_eq!(sets(xml, WebNlg)[0].complete_references().count(), complete, "{extra}");
    }
}

#[test]
fn plain_releases_have_no_references() {
    let xml = "<entry><otriple>x | y | z</otriple><mtriple>&#233; | p | <![CDATA[<b>]]></mtriple>\
               <lex>Some text.</lex></entry>";
    assert_eq!(facts(xml, WebNlg), ["é | p | <b>"]);
    assert_eq!(sets(xml, WebNlg)[0].references().len(), 0);
}

#[test]
fn faults_are_named() {
    assert_refused("<benchmark>\n<entries>", WebNlg, 2, "cut short");
    assert_refused("<entry>\n</entyr>", WebNlg, 2, "</entyr>");
    assert_refused("<html/>", WebNlg, 1, "no <benchmark>");
    assert_refused("\n<entry>\n</entry>", WebNlg, 2, "no <mtriple>");
    assert_refused("<entry>\n\n<mtriple>a | p</mtriple></entry>", WebNlg, 3, "found 2");
}

#[test]
fn names_may_be_in_any_case() {
    let xml = r#"<Entry EID="7"><mtriple>a | p | b</mtriple><MTriple>c | p | d</MTriple></Entry>"#;
    assert_eq!(
        sets(xml, WebNlg),
        [TripleSet::new([["a", "p", "b"], ["c", "p", "d"]]).with_id("7")]
    );
}

#[test]
fn entities_are_never_expanded_or_passed_over() {
    let entry = "<entry><mtriple>a | p | b</mtriple></entry>";
    let mut bomb = String::from("<!ENTITY e0 'ha'>");
    bomb.extend((0..40).map(|n| format!("<!ENTITY e{} '&e{n};&e{n};'>", n + 1)));
    for declarations in [&*bomb, "<!ENTITY e40 SYSTEM 'more.xml'>", "<!ENTITY % e SYSTEM 'a.dtd'>"]
    {
        let xml =
            format!("\n<!DOCTYPE benchmark [{declarations}]><benchmark>{entry}&e40;</benchmark>");
        assert_refused(&xml, WebNlg, 2, "declared entities are never expanded");
    }
    let doctype = "<!DOCTYPE benchmark SYSTEM 'webnlg.dtd'>\n";
    assert_eq!(facts(&format!("{doctype}{entry}"), WebNlg), ["a | p | b"]);
    for xml in [
        format!("<benchmark>{entry}&e;</benchmark>"),
        entry.replace("| b", "| &e;"),
        entry.replace("</entry>", "&e;</entry>"),
    ] {
        assert_refused(&format!("{doctype}{xml}"), WebNlg, 2, "`&e;` is not expanded");
    }
    assert_refused(&entry.replace("<entry>", "<entry eid='&e;'>"), WebNlg, 1, "entity");
}

#[test]
fn an_original_triple_counts_among_the_modified_ones() {
    let xml = "<entry><originaltripleset><otriple>x | y | z</otriple></originaltripleset>\
               <modifiedtripleset><otriple>a | p | b</otriple></modifiedtripleset>\
               <originaltripleset><otriple>x | y | z</otriple></originaltripleset></entry>";
    assert_eq!(facts(xml, WebNlg), ["a | p | b"]);
}
