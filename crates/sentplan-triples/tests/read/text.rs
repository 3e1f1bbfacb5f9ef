//! Reading lines of `subject | predicate | object`.

use sentplan_triples::Format::Text;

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
fn a_header_padding_and_line_ends_make_no_difference() {
    let expected = sets("a|p|b\nc|p|d\n\ne|p|f", Text);
    for text in [
        "# Title\nSUBJECT | Predicate | object\na|p|b\nc|p|d\n\ne|p|f",
        "a|p|b|\nc|p|d||\n|||\ne|p|f|\n||",
        "a|p|b\r\r\nc|p|d\r\r\n\r\r\ne|p|f\r\r\n",
        "a|p|b\rc|p|d\r\r\re|p|f\r",
        "a|p|b\r\nc|p|d\r\n\r\ne|p|f",
    ] {
        assert_eq!(sets(text, Text), expected, "{text:?}");
    }
}

#[test]
fn a_title_or_another_separator_gets_advice() {
    assert_refused("Our mills\na|p|b", Text, 1, "start a title with `#`");
    assert_refused("a\tp\tb", Text, 1, "the extension .csv");
}
