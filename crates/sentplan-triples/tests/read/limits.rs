//! Input at and past the reader's limits.

use std::{io, thread};

use sentplan_triples::{Format, ReadError, ReadErrorKind, TripleReader, TripleSet};

use crate::any_format::SAMPLES;

/// The format, the text before the nest, one level's opening, the core, one level's closing, and
/// the text after. Each nest starts on line 2.
const NESTS: &[(Format, [&str; 5])] = &[
    (Format::JsonLines, ["\n{\"triples\": [], \"note\": ", "[", "1", "]", "}"]),
    (Format::JsonLines, ["\n{\"triples\": [], \"note\": ", "{\"\\\"}\": ", "1", "}", "}"]),
    #[cfg(feature = "xml")]
    (Format::WebNlg, ["<entry>\n", "<a>", "<mtriple>a|p|b</mtriple>", "</a>", "</entry>"]),
    #[cfg(feature = "rdf")]
    (Format::Turtle, ["\n<a> <p> ", "[ <p#)> ", "1", "]", " ."]),
    #[cfg(feature = "rdf")]
    (Format::Turtle, ["\n<a> <p> ", "( ')' ", "1", ")", " ."]),
];

/// Sets whose third triple is on the given line.
const THREE_TRIPLES: &[(Format, &str, Option<usize>)] = &[
    (Format::JsonLines, r#"{"triples": [["a", "p", 1], ["a", "p", 2], ["a", "p", 3]]}"#, Some(1)),
    (Format::Json, "[[\"a\", \"p\", 1], [\"a\", \"p\", 2],\n[\"a\", \"p\", 3]]", Some(2)),
    (Format::Json, "[\n{\"p\": [1, 2], \"q\": 3}]", Some(2)),
    (Format::Text, "a|p|1\na|p|2\na|p|3", Some(3)),
    #[cfg(feature = "xml")]
    (
        Format::WebNlg,
        "<entry><mtriple>a|p|1</mtriple><mtriple>a|p|2</mtriple>\n<mtriple>a|p|3</mtriple></entry>",
        Some(2),
    ),
    #[cfg(feature = "csv")]
    (Format::Csv, "a,p,1\na,p,2\na,p,3", Some(3)),
    #[cfg(feature = "csv")]
    (Format::Csv, "set,s,p,o\nx,a,p,1\nx,a,p,2\nx,a,p,3", Some(4)),
    #[cfg(feature = "rdf")]
    (Format::Turtle, "<a> <p> 1, 2, 3 .", None),
];

fn first(mut reader: TripleReader<'_>) -> Result<TripleSet, ReadError> {
    reader.next().unwrap()
}

#[test]
fn an_endless_line_is_refused() {
    for &(format, _) in SAMPLES {
        let error = first(TripleReader::new(io::repeat(b'a'), format).max_line_bytes(100));
        let expected =
            "line 1: the line is longer than 100 bytes; `max_line_bytes` raises the limit";
        assert_eq!(error.unwrap_err().to_string(), expected);
    }
}

#[test]
fn deep_nesting_is_refused_or_read_on_a_small_stack() {
    let check = || {
        for &(format, [before, open, core, close, after]) in NESTS {
            let text =
                [before, &open.repeat(100_000), core, &close.repeat(100_000), after].concat();
            let reader = || TripleReader::new(text.as_bytes(), format);
            let expected =
                "line 2: the nesting is deeper than 256 levels; `max_depth` raises the limit";
            assert_eq!(first(reader()).unwrap_err().to_string(), expected, "{open}");
            assert!(first(reader().max_depth(100_002)).is_ok(), "{open}");
        }
    };
    thread::Builder::new().stack_size(128 << 10).spawn(check).unwrap().join().unwrap();
}

#[test]
fn brackets_in_text_are_not_nesting() {
    for (format, text, depth) in [
        (Format::JsonLines, r#"{"triples": [], "[[": "{{"}"#, 2),
        (Format::JsonLines, r#"{"triples": [["\\", "\"[[[[", "{{{{"]]}"#, 3),
        #[cfg(feature = "rdf")]
        (
            Format::Turtle,
            "@prefix : <x:((> . # ((\n:a\\(\\( :p [ :q '((', \"\\\"((\", '''it's ((''' ] .",
            1,
        ),
    ] {
        let read = |depth| first(TripleReader::new(text.as_bytes(), format).max_depth(depth));
        assert!(read(depth).is_ok(), "{format}");
        assert!(matches!(read(depth - 1).unwrap_err().kind(), ReadErrorKind::TooDeep { .. }));
    }
}

#[test]
fn a_set_with_too_many_triples_is_refused() {
    for &(format, text, line) in THREE_TRIPLES {
        let read = |limit| first(TripleReader::new(text.as_bytes(), format).max_triples(limit));
        assert_eq!(read(3).unwrap().triples().len(), 3);
        let error = read(2).unwrap_err();
        assert_eq!(error.line(), line, "{format}");
        assert!(error.to_string().ends_with("more than 2 triples; `max_triples` raises the limit"));
    }
}

#[cfg(feature = "csv")]
#[test]
fn a_large_document_is_refused_unread_if_its_size_is_known() {
    let (folder, text) = (tempfile::tempdir().unwrap(), "a,p,b\n".repeat(20));
    let path = folder.path().join("facts.csv");
    std::fs::write(&path, &text).unwrap();
    let stream = TripleReader::new(text.as_bytes(), Format::Csv);
    for (reader, line) in [(TripleReader::open(path).unwrap(), None), (stream, Some(17))] {
        let error = first(reader.max_document_bytes(100)).unwrap_err();
        assert!(matches!(error.kind(), ReadErrorKind::DocumentTooLarge { limit: 100, .. }));
        assert_eq!(error.line(), line);
    }
}

#[cfg(feature = "rdf")]
#[test]
fn turtle_cannot_expand_past_the_document_limit() {
    let long = "x".repeat(10_000);
    let prefixed = format!("@prefix : <urn:{long}> . {}", ":a <p> 1 . ".repeat(200));
    for text in [prefixed, format!("<{long}> <p> ({}) .", "1 ".repeat(200))] {
        let reader = TripleReader::new(text.as_bytes(), Format::Turtle).max_document_bytes(1 << 20);
        assert!(matches!(
            first(reader).unwrap_err().kind(),
            ReadErrorKind::DocumentTooLarge { .. }
        ));
    }
}

#[test]
fn a_record_cannot_nest_or_expand_past_the_limits() {
    let nest = |depth| format!("{}1{}", "{\"a\":".repeat(depth), "}".repeat(depth));
    let read = |text: &str| {
        first(TripleReader::new(text.as_bytes(), Format::Json).max_document_bytes(1 << 20))
    };
    assert!(read(&nest(64)).is_ok());
    assert_eq!(
        read(&nest(65)).unwrap_err().to_string(),
        "line 1: the record nests more than 64 deep"
    );
    assert!(matches!(read(&nest(100_000)).unwrap_err().kind(), ReadErrorKind::TooDeep { .. }));

    let (long, many) = ("x".repeat(10_000), Vec::from_iter(0..200));
    for text in
        [format!(r#"{{"name": "{long}", "p": {many:?}}}"#), format!(r#"{{"{long}": {many:?}}}"#)]
    {
        assert!(matches!(read(&text).unwrap_err().kind(), ReadErrorKind::DocumentTooLarge { .. }));
    }
}
