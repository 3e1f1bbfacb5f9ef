//! Reading Markdown tables.

use sentplan_triples::Format::{Markdown, Text};

use crate::{assert_refused, error, lines};

#[test]
fn a_table_is_read_in_a_document_and_in_text() {
    for (table, expected) in [
        (
            "| subject | predicate | object |\n|---|:-:|--:|\n| Ann | likes | tea |",
            "Ann | likes | tea",
        ),
        ("s | p | o\n--- | --- | ---\nAnn | sign | a \\| b", "Ann | sign | a | b"),
        ("| fruit | colour | taste |\n|--|--|--|\n| lime | | sour |", "lime | taste | sour"),
        (
            "| Name | Type |\n|--|--|\n| **[Mill](a.html)** | <b>`old`</b><br>Vec<u8> |",
            "Mill | Type | old Vec<u8>",
        ),
    ] {
        assert_eq!(
            lines(&format!("# Title\n\nSome prose.\n\n{table}\n\nMore."), Markdown),
            [expected]
        );
        assert_eq!(lines(&format!("# Title\n{table}\n\na | p | b"), Text), [expected, "a | p | b"]);
    }
}

#[test]
fn no_cell_is_dropped_in_silence() {
    for format in [Markdown, Text] {
        assert_refused(
            "\n| name | age |\n|--|--|\n| Ann | 3 | 4 |",
            format,
            4,
            "expected 2 fields, found 3",
        );
    }
    assert_refused("| a | b | c |\n|--|--|\n| 1 | 2 | 3 |", Text, 1, "as many cells as its header");
    assert_eq!(
        error("```\n| a | b |\n|--|--|\n| 1 | 2 |\n```", Markdown).to_string(),
        "the file holds no triples"
    );
}
