//! What must hold of any input to a reader of triples.

use sentplan_triples::{Format, TripleReader, TripleSet};

/// Low, so that short inputs reach it.
const MAX_TRIPLES: usize = 12;

/// Reads to the end, and checks that the way the file is saved makes no difference.
pub fn read_triples(bytes: &[u8], format: Format) {
    let found = outcomes(bytes, format);
    assert!(!found.is_empty(), "every input gives a set or an error");
    for set in found.iter().flatten() {
        assert!(set.triples().len() <= MAX_TRIPLES);
        for triple in set.triples() {
            assert!(![triple.subject(), triple.predicate(), triple.object()].contains(&""));
        }
    }
    if let Ok(text) = str::from_utf8(bytes)
        && !text.contains(['\r', '\u{feff}', char::REPLACEMENT_CHARACTER])
    {
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
        assert_eq!(outcomes(&utf16, format), found);
    }
}

fn outcomes(bytes: &[u8], format: Format) -> Vec<Result<TripleSet, String>> {
    let reader = TripleReader::new(bytes, format).max_triples(MAX_TRIPLES);
    let reader = reader.max_line_bytes(500).max_depth(8);
    reader.map(|set| set.map_err(|error| error.to_string())).collect()
}
