//! What follows an error.

use std::io::{self, Read};

use sentplan_fragments::{ConllReader, ReadError, TextReader};

use crate::rows;

/// The size of each item, or the line of its error.
type Outcomes = Vec<Result<usize, Option<usize>>>;

fn outcomes<T>(
    items: impl Iterator<Item = Result<T, ReadError>>,
    size: fn(T) -> usize,
) -> Outcomes {
    items.map(|item| item.map(size).map_err(|error| error.line())).collect()
}

fn documents(reader: ConllReader<impl Read>) -> Outcomes {
    outcomes(reader.documents(), |document| document.sentences().len())
}

#[test]
fn by_default_nothing_follows_an_error() {
    let text = rows("1:0 | #newdoc 1:5 | #newdoc 1:0");
    assert_eq!(documents(ConllReader::new(text.as_bytes())), [Ok(1), Err(Some(4))]);
    assert_eq!(
        outcomes(TextReader::new(&b"a\n\n\xff\n\nb"[..]), |all| all.len()),
        [Ok(1), Err(Some(3))]
    );
}

#[test]
fn each_faulty_sentence_is_one_error() {
    let text = rows("1:0 | 1:x 2:y | #sent_id=3 #sent_id=4 1:0 2:1 | 1:5 | 1:0");
    let sentences = ConllReader::new(text.as_bytes()).keep_going(true);
    let expected = [Ok(1), Err(Some(3)), Err(Some(6)), Ok(2), Err(Some(11)), Ok(1)];
    assert_eq!(outcomes(sentences, |sentence| sentence.tokens().len()), expected);
}

#[test]
fn a_faulty_document_is_one_error_and_spares_its_neighbours() {
    let long = format!("#newdoc={} 1:0 |", "x".repeat(100_000));
    let faults = [
        ("#newdoc 1:x | 1:0 |", 4),
        ("#newdoc 1:0 | 1:x 2:1 | 1:5 | 1:0 |", 6),
        ("#newdoc 1:0 | 1:x", 6),
        ("#newdoc 1:0 | #sent_id=2 |", 6),
        ("#newdoc=caf\0 1:0 |", 3),
        ("#newdoc 1:0 | 1:0 | 1:0 | 1:0 |", 8),
        (&long, 3),
    ];
    for (fault, line) in faults {
        let text = rows(&format!("1:0 | {fault} #newdoc 1:0 | 1:0"));
        let reader = ConllReader::new(text.as_bytes()).keep_going(true);
        let found = documents(reader.max_line_bytes(100).max_document_sentences(2));
        assert_eq!(found, [Ok(1), Err(Some(line)), Ok(2)], "{fault:.50}");
    }
}

#[test]
fn a_damaged_first_row_does_not_set_the_format() {
    let text = "1\tw\t_\t_\t_\t_\t0\n".to_owned() + &rows("2:1 | #newdoc 1:0");
    assert_eq!(
        documents(ConllReader::new(text.as_bytes()).keep_going(true)),
        [Err(Some(2)), Ok(1)]
    );
}

#[test]
fn plain_text_goes_on_after_the_next_blank_line() {
    let bytes = [&b"a\n\nb\n\xff\n\xff\nc\n\n"[..], &[b' '; 100_000], b"d\ne\n\nf\ng"].concat();
    let reader = TextReader::new(&bytes[..]).keep_going(true).max_line_bytes(100);
    assert_eq!(outcomes(reader, |all| all.len()), [Ok(1), Err(Some(4)), Err(Some(8)), Ok(2)]);
}

#[test]
fn a_failure_of_the_input_is_reported_and_final() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::Other.into())
        }
    }
    let text = rows("1:x | 1:0");
    let reader = ConllReader::new(text.as_bytes().chain(Broken)).keep_going(true);
    assert_eq!(documents(reader), [Err(Some(1)), Err(None)]);
    let reader = TextReader::new(b"a\n\nb".chain(Broken)).keep_going(true);
    assert_eq!(outcomes(reader, |all| all.len()), [Ok(1), Err(None)]);
}
