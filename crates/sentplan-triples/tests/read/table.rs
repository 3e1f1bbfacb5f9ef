//! Reading CSV and TSV.

use sentplan_triples::Format::Csv;
use sentplan_triples::TripleSet;

use crate::{assert_refused, error, facts, sets};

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
