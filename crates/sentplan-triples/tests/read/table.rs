//! Reading CSV and TSV.

use sentplan_triples::Format::Csv;
use sentplan_triples::TripleSet;

use crate::{assert_refused, error, facts, lines, sets};

#[test]
fn the_layout_makes_no_difference() {
    for table in [
        "Mill,area,\"1,5\"",
        "Mill;area;1,5;;\n;;;;",
        "Mill\tarea\t1,5",
        "Mill; \"area\"; \"1,5\"",
        "Mill | area | 1,5",
        "sep=;\nOur mills;;\n\n OBJECT ;Id;Subject;predicate\n1,5;9;Mill;area",
        "Mills, by town, 2024\ns;p;o\nMill;area;1,5\nS;P;O",
    ] {
        assert_eq!(facts(table, Csv), ["Mill | area | 1,5"], "{table}");
    }
}

#[test]
fn the_set_column_groups_rows() {
    let table = "set,s,p,o,context,category\nx,a,p,b,Why?,Food\ny,c,p,d\nx,e,p,f,Why?";
    let first = TripleSet::new([["a", "p", "b"], ["e", "p", "f"]]).with_id("x");
    let second = TripleSet::new([["c", "p", "d"]]).with_id("y");
    assert_eq!(sets(table, Csv), [first.with_context("Why?").with_category("Food"), second]);
}

#[test]
fn faults_are_named() {
    assert_refused("a,p,b\n\n\nc,p,1,5", Csv, 4, "found 4");
    assert_refused("a,p,b,c", Csv, 1, "found 4");
    assert_refused("a,p,b\nc,p,", Csv, 2, "object is empty");
    assert_refused("a,p,b\nc,p,\"d\ne,p,f", Csv, 2, "never closed");
    assert_refused("subject,predicate,objet\na,p,b", Csv, 1, "no `object` column");
    assert_refused("s,p,o,O\na,p,b,c", Csv, 1, "two columns");
    assert_refused("a,p,b\ns,p,o", Csv, 1, "above the header");
    assert_refused("set,s,p,o\n,a,p,b", Csv, 2, "`set` column is empty");
    assert_refused("Our mills\na,p,b", Csv, 1, "a title or other columns need a header");
    assert_refused("s, p, o, note\na, p, \"b, c\"", Csv, 2, "a space stands before the quote");
    assert_eq!(error("s,p,o\n,,", Csv).to_string(), "the file holds no triples");
    assert!(error("Mill, old;area;1,5", Csv).to_string().contains("`,` or `;`"));
}

#[test]
fn common_headers_are_not_facts() {
    for table in [
        "source,relation,target\nAnn,likes,tea",
        "head,relation,tail\nAnn,likes,tea",
        "From,To,Type\nAnn,tea,likes",
        "entity,attribute,value\nAnn,likes,tea",
        "item,property,value\nAnn,likes,tea",
        "node1,label,node2\nAnn,likes,tea",
        "source_id,source_name,relation_type,target_name\n7,Ann,likes,tea",
        "source,subject,type,predicate,object\nsurvey,Ann,taste,likes,tea",
    ] {
        assert_eq!(facts(table, Csv), ["Ann | likes | tea"], "{table}");
    }
    assert_refused("source,target,weight\nAnn,Bob,3", Csv, 1, "no `predicate` column");
}

#[test]
fn edge_lists_are_read_as_their_tools_write_them() {
    for (table, expected) in [
        ("Source,Target,Type,Id,Label,Weight\nAnn,Bob,Directed,0,knows,1", "Ann | knows | Bob"),
        ("Source;Target;Type\nAnn;Bob;Undirected", "Ann | is linked with | Bob"),
        ("Source,Target,Type,Label\nAnn,Bob,directed.,knows", "Ann | knows | Bob"),
        (
            ":START_ID(Person),role,:END_ID(Town),:TYPE\nAnn,,Skarv,LIVES_IN",
            "Ann | LIVES_IN | Skarv",
        ),
        ("who:START_ID,where:END_ID,:TYPE\nAnn,Skarv,LIVES_IN", "Ann | LIVES_IN | Skarv"),
        ("entity,attribute,value,unit\nMill,height,12,m", "Mill | height | 12 [m]"),
    ] {
        assert_eq!(lines(table, Csv), [expected], "{table}");
    }
}

#[test]
fn excel_may_name_the_delimiter() {
    for first in ["sep=;", "SEP=;;", "\"sep=;\""] {
        assert_eq!(facts(&format!("{first}\na, b, c;p;d"), Csv), ["a, b, c | p | d"]);
    }
    assert_refused("sep=;\na;p;b\nc;p", Csv, 3, "object is empty");
}

#[test]
fn no_delimiter_is_taken_from_inside_quotes() {
    assert_eq!(
        facts("Inn,menu,\"a; b; c\nd; e; f\ng; h; i\"", Csv),
        ["Inn | menu | a; b; c\nd; e; f\ng; h; i"]
    );
    assert_eq!(facts("Inn;menu;\"a, \"\"b\"\", c\"", Csv), ["Inn | menu | a, \"b\", c"]);
    assert_eq!(facts("Inn,menu,\"a\tb\tc\"", Csv), ["Inn | menu | a\tb\tc"]);
}

#[test]
fn a_stray_quote_in_tsv_swallows_no_row() {
    let rows = ["a\tp\t\"Sparrow", "b\tp\tx", "c\tp\t5' 7\"", "d\tp\ty"];
    for count in 1..=rows.len() {
        let expected = Vec::from_iter(rows[..count].iter().map(|row| row.replace('\t', " | ")));
        assert_eq!(facts(&rows[..count].join("\n"), Csv), expected);
    }
    assert_eq!(facts("a\tp\t\"two\nlines\"\nb\tp\tx", Csv), ["a | p | two\nlines", "b | p | x"]);
}

#[test]
fn the_results_of_a_query_are_named_as_rdf_is() {
    let tsv = "?s\t?p\t?o\n<urn:e1>\t<urn:label>\t\"Orla\"@en\n<urn:e1>\t<urn:label>\t\"Órla\"@ga\n\
               <urn:e1>\t<urn:motto>\t\"\\\"Up\\\"\"\n<urn:e1>\t<urn:height>\t\"1.7\"^^<http://dbpedia.org/datatype/metre>";
    assert_eq!(lines(tsv, Csv), ["Orla | motto | \"Up\"; Orla | height | 1.7 [metre]"]);

    let csv = "item,itemLabel,property,propertyLabel,value,valueLabel\n\
               http://w.example/Q1,Orla,http://w.example/P19,place of birth,http://w.example/Q2,Skarv";
    assert_eq!(lines(csv, Csv), ["Orla | place of birth | Skarv"]);
    assert_eq!(sets(csv, Csv)[0].triples()[0].subject(), "http://w.example/Q1");
}
