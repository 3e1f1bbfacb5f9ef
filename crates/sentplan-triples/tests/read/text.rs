use sentplan_triples::Format::Text;
use sentplan_triples::TripleReader;

use crate::{assert_refused, facts, sets};

const CASE: &str = include_str!("../cases/triples.txt");

#[test]
fn a_bar_inside_quotes_does_not_split() {
    let sets = sets(CASE.lines().take(2).collect::<Vec<_>>().join("\n"), Text);
    assert_eq!(sets[0].triples()[1].object(), "\"Flour | Bran\"");
}

#[test]
fn short_and_long_lines_are_errors() {
    assert_refused(CASE, Text, 3, "found 2");
    assert_refused("a | p | b | c", Text, 1, "double quotes");
}

#[test]
fn comments_and_lone_quotes_are_told_from_facts() {
    assert_eq!(facts("# Hits\n#1|size|12\" disc", Text), ["#1 | size | 12\" disc"]);
}

#[test]
fn a_faulty_set_is_one_error() {
    let text = "a|p|b\n \nbroken\nc|p|d\n\n\ne|p|f";
    assert!(TripleReader::new(text.as_bytes(), Text).map(|s| s.is_ok()).eq([true, false, true]));
}
