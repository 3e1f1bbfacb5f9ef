//! What holds in every format, however a file is saved.

use proptest::prelude::*;
use sentplan_triples::{Format, ReadErrorKind, TripleReader};

use crate::{error, facts, sets};

pub(crate) const SAMPLES: &[(Format, &str)] = &[
    (Format::JsonLines, "{\"triples\": [[\"Café\", \"floors\", 4]]}\n"),
    (Format::JsonLines, "{\"name\": \"Café\", \"floors\": 4}\n"),
    (Format::Json, "[\n{\"name\": \"Café\",\n\"floors\": 4}\n]\n"),
    (Format::Json, "[\n[\"Café\", \"floors\", 4]\n]\n"),
    #[cfg(feature = "csv")]
    (Format::Csv, "name,floors\nCafé,4\n"),
    (Format::Text, "Café | floors | 4\n"),
    #[cfg(feature = "xml")]
    (Format::WebNlg, "<entry>\n<mtriple>Café | floors | 4</mtriple>\n</entry>\n"),
    #[cfg(feature = "csv")]
    (Format::Csv, "subject,predicate,object\nCafé,floors,\"4\"\n"),
    #[cfg(feature = "rdf")]
    (Format::NTriples, "<urn:Café> <urn:floors> \"4\" .\n"),
    #[cfg(feature = "rdf")]
    (Format::Turtle, "@prefix : <urn:> .\n:Café :floors 4 .\n"),
];

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn the_way_a_file_is_saved_makes_no_difference() {
    for &(format, text) in SAMPLES {
        assert_eq!(facts(text, format), ["Café | floors | 4"]);
        let variants: [Vec<u8>; 10] = [
            text.replace('\n', "\r\r\n").into(),
            format!("\n \n{text} \n").into(),
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            text.replace('\n', "\n\n\n").into(),
            text.replace('é', "e\u{301}").into(),
            text.trim_end().into(),
            format!("\u{feff}{text}").into(),
            utf16(text, u16::to_le_bytes),
            utf16(text, u16::to_be_bytes),
        ];
        for variant in variants {
            assert_eq!(sets(variant, format), sets(text, format), "{format}");
        }
    }
}

#[test]
fn other_encodings_are_refused() {
    for &(format, text) in SAMPLES {
        let latin1: Vec<u8> = text.chars().map(|letter| letter as u8).collect();
        let marked = utf16(text.trim_end(), u16::to_le_bytes);
        assert!(matches!(error(latin1, format).kind(), ReadErrorKind::Encoding), "{format}");
        assert!(matches!(error(&marked[2..], format).kind(), ReadErrorKind::NotText), "{format}");
    }
}

#[test]
fn a_replacement_character_is_text_in_any_encoding() {
    let text = "Caf\u{fffd} | floors | 4";
    assert_eq!(sets(utf16(text, u16::to_le_bytes), Format::Text), sets(text, Format::Text));
}

#[test]
fn a_file_with_no_triples_says_so() {
    for &(format, _) in SAMPLES {
        for text in ["", "\u{feff}", "\r\n \r\n"] {
            assert_eq!(error(text, format).to_string(), "the file holds no triples", "{format}");
        }
    }
}

#[cfg(not(feature = "rdf"))]
#[test]
fn a_disabled_format_names_its_feature() {
    assert!(error("", Format::Turtle).to_string().contains("feature `rdf`"));
}

proptest! {
    #[test]
    fn lines_are_cut_alike_under_any_limit(text in "(a|aaaa|\r|\n|\r\n){0,20}", limit in 0..6_usize) {
        // Each line that is not blank is a fault of JSON Lines, and so shows its number and length.
        let plain = text.replace("\r\r\n", "$").replace("\r\n", "$").replace(['\r', '$'], "\n");
        let filled = plain.lines().zip(1..).filter(|(line, _)| !line.is_empty());
        let expected = Vec::from_iter(filled.map(|(line, number)| (number, line.len() > limit)));
        let reader = TripleReader::new(text.as_bytes(), Format::JsonLines).max_line_bytes(limit);
        let found = reader.filter_map(Result::err).filter_map(|error| {
            Some((error.line()?, matches!(error.kind(), ReadErrorKind::LineTooLong { .. })))
        });
        prop_assert_eq!(Vec::from_iter(found), expected);
    }

    #[test]
    fn edited_files_never_panic(at: usize, cut in 0..8_usize, edit in "[\"<>&;|,#\\[\\]{}\\\\\n\r\t é0]{0,6}") {
        for &(format, text) in SAMPLES {
            let mut bytes = text.as_bytes().to_vec();
            let at = at % bytes.len();
            bytes.splice(at..bytes.len().min(at + cut), edit.bytes());
            prop_assert!(TripleReader::new(&bytes[..], format).take(100).count() < 100);
        }
    }
}
