//! Trees in a short notation. All trees in these tests are model-labelled.

use sentplan_fragments::{ConllReader, Sentence};

/// Reads `form/xpos/head/label` for each word. A lone mark takes `mark/head`.
pub(crate) fn tree(notation: &str) -> Sentence {
    let rows = notation.split_whitespace().zip(1..).map(|(word, id)| {
        let (form, xpos, head, label) = match word.split('/').collect::<Vec<_>>()[..] {
            [mark, head] => (mark, ",", head, "punct"),
            [form, xpos, head, label] => (form, xpos, head, label),
            _ => panic!("bad notation: {word}"),
        };
        format!("{id}\t{form}\t_\t_\t{xpos}\t_\t{head}\t{label}\t_\t_\n")
    });
    ConllReader::new(rows.collect::<String>().as_bytes()).next().unwrap().unwrap()
}
