//! What must hold of any input to a reader of triples.

use sentplan_triples::{FactSpan, Format, TripleReader, TripleSet};

/// Low, so that short inputs reach it.
const MAX_TRIPLES: usize = 12;

/// Reads to the end, and checks that the way the file is saved makes no difference.
pub fn read_triples(bytes: &[u8], format: Format) {
    let found = outcomes(bytes, format);
    assert!(!found.is_empty(), "every input gives a set or an error");
    for set in found.iter().flatten() {
        assert!(set.triples().len() <= MAX_TRIPLES);
        check_set(set);
    }
    if let Ok(text) = str::from_utf8(bytes)
        && !text.contains(['\r', '\u{feff}'])
    {
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
        assert_eq!(outcomes(&utf16, format), found);
    }
}

/// No term is blank, as read or as restated, and every span leads back into a triple.
pub fn check_set(set: &TripleSet) {
    let restated = set.restated();
    assert_eq!(restated.triples().len(), set.triples().len());
    for triple in set.triples().iter().chain(restated.triples()) {
        assert!(![triple.subject(), triple.predicate(), triple.object()].contains(&""));
    }
    for (fact, triple) in restated.triples().iter().enumerate() {
        for input in triple.parts() {
            let span = set.original_span(FactSpan { output: 0..0, fact, input });
            assert!(set.triples()[span.fact].parts().contains(&span.input));
        }
    }
}

fn outcomes(bytes: &[u8], format: Format) -> Vec<Result<TripleSet, String>> {
    let reader = TripleReader::new(bytes, format).max_triples(MAX_TRIPLES);
    let reader = reader.max_line_bytes(500).max_depth(8);
    reader.map(|set| set.map_err(|error| error.to_string())).collect()
}
