use sentplan_triples::Format::WebNlg;
use sentplan_triples::{ReadErrorKind, TripleReader};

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
    let entity =
        "<!DOCTYPE entry [<!ENTITY e \"x\">]>\n<entry><mtriple>a | p | &e;</mtriple></entry>";
    assert_refused(entity, WebNlg, 2, "`&e;` is not expanded");
    assert_refused("<benchmark>\n<entries>", WebNlg, 2, "cut short");
    assert_refused("<html/>", WebNlg, 1, "no <benchmark>");
    assert_refused("\n<entry>\n</entry>", WebNlg, 2, "no <mtriple>");
    assert_refused("<entry>\n\n<mtriple>a | p</mtriple></entry>", WebNlg, 3, "found 2");
}

#[test]
fn a_document_past_the_limit_is_refused() {
    let mut reader = TripleReader::new(CASE.as_bytes(), WebNlg).max_document_bytes(100);
    let error = reader.next().unwrap().unwrap_err();
    assert!(matches!(error.kind(), ReadErrorKind::DocumentTooLarge { limit: 100, .. }));
}
