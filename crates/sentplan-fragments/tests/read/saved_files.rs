//! Files read alike however they were saved.

use std::io::{self, Read};

use sentplan_fragments::{ConllReader, Fragment, ReadErrorKind, Sentence, TextReader, Word};

use crate::{FULL, read, rewritten};

const TEXT: &str = "Å is a village.\nIt has 水.\n\nOtters swim 🦦.\n";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

/// What editors, shells and other systems do to any text.
fn saved(text: &str) -> Vec<Vec<u8>> {
    let crlf = text.replace('\n', "\r\n");
    let texts = [
        crlf.clone(),
        text.replace('\n', "\r"),
        text.replace('\n', "\r\r\n"),
        text.replacen('\n', "\r\n", 2),
        format!("\u{feff}{text}"),
        text.replace("\n\n", "\n\n\u{feff}"),
        text.trim_end().into(),
        format!("\n\n{}\n\n", text.replace("\n\n", "\n \t\n\n\n")),
        text.replace('\n', "  \n"),
        text.replace('\n', "\t\n"),
        text.replace('\n', "\n  "),
        text.replace('Å', "A\u{30a}"),
    ];
    let wide = [utf16(&crlf, u16::to_le_bytes), utf16(text, u16::to_be_bytes)];
    texts.into_iter().map(String::into_bytes).chain(wide).collect()
}

/// Gives a byte at a time, and is interrupted before each.
struct Trickle<'a> {
    bytes: &'a [u8],
    was_interrupted: bool,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.was_interrupted = !self.was_interrupted;
        if self.was_interrupted {
            return Err(io::ErrorKind::Interrupted.into());
        }
        (&mut self.bytes).take(1).read(buffer)
    }
}

fn documents(input: impl Read) -> Vec<Vec<Fragment>> {
    TextReader::new(input).map(Result::unwrap).collect()
}

#[test]
fn conll() {
    for variant in saved(FULL) {
        assert_eq!(rewritten(variant), FULL);
    }
    assert_eq!(read(include_str!("../cases/no_final_blank.conllu")).unwrap().len(), 2);
}

#[test]
fn plain_text() {
    let expected = documents(TEXT.as_bytes());
    assert_eq!(expected.iter().map(Vec::len).collect::<Vec<_>>(), [2, 1]);
    for bytes in saved(TEXT) {
        assert_eq!(documents(&bytes[..]), expected);
        assert_eq!(documents(Trickle { bytes: &bytes, was_interrupted: false }), expected);
    }
}

#[test]
fn titles_headings_and_gaps_in_conll() {
    let variants = [
        format!("My treebank\nSecond draft\t\t\n\n{FULL}"),
        FULL.replacen("1-2", "Id\tForm\tLemma\n1-2", 1),
        FULL.replace("first\n", "first\n\n"),
        FULL.replace("\n\n", "\n"),
    ];
    for variant in variants {
        assert_eq!(rewritten(variant), FULL);
    }
}

#[test]
fn stray_tabs_do_not_change_the_format() {
    let core_nlp = include_str!("../cases/corenlp_7col.conll");
    assert_eq!(rewritten(core_nlp.replace('\n', "\t\n")), rewritten(core_nlp));
    assert_eq!(rewritten(FULL.replace("\t_\n", "\t\n")), FULL);
}

#[test]
fn comment_keys_take_any_case_and_spacing() {
    for header in ["# NewDoc ID = a", "#newdoc  id=a ", "# newdoc_id = a", "# newdoc\tid = a"] {
        let text = format!("{FULL}{header}\n# SENT_ID=b\n1\tw\t_\t_\t_\t_\t0\troot\t_\t_");
        let last = ConllReader::new(text.as_bytes()).documents().nth(2).unwrap().unwrap();
        assert_eq!((last.id(), last.sentences()[0].id()), (Some("a"), Some("b")), "{header}");
    }
}

#[test]
fn words_and_strings_are_composed_too() {
    assert_eq!(Fragment::from_text("\u{feff}Cafe\u{301}s"), Fragment::from_text("Cafés"));
    let sentence = Sentence::from_words([Word::new("e\u{301}s").lemma("e\u{301}")]).unwrap();
    let token = sentence.tokens().next().unwrap();
    assert_eq!((token.form(), token.lemma()), ("és", Some("é")));
}

#[test]
fn what_is_not_unicode_is_refused() {
    let whole = utf16("a\nb", u16::to_le_bytes);
    for (bytes, line) in [(&b"a\ncaf\xe9"[..], 2), (&whole[2..], 1)] {
        let error = TextReader::new(bytes).next().unwrap().unwrap_err();
        assert!(matches!(error.kind(), ReadErrorKind::Encoding), "{error}");
        assert_eq!(error.line(), Some(line));
    }
}

#[test]
fn broken_utf16_shows_as_a_replacement_character() {
    let lone_surrogate = [&utf16("a", u16::to_le_bytes)[..], &[0x00, 0xd8, b'c', 0]].concat();
    let lines = TextReader::new(&lone_surrogate[..]).next().unwrap().unwrap();
    assert_eq!(lines[0].to_string(), "a\u{fffd}c");
}

#[test]
fn files_joined_within_a_line_are_refused() {
    let error = TextReader::new("Rye grows.\u{feff}Otters swim.".as_bytes()).next().unwrap();
    assert!(matches!(error.unwrap_err().kind(), ReadErrorKind::MarkInLine));
}

#[test]
fn every_error_names_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my trees (1).CONLLU");
    let missing = ConllReader::open(&path).unwrap_err();
    std::fs::write(&path, "1\tw\t_\t_\t_\t_\t_\t_\t_\tEntity=(e1\n\n2\n\n3").unwrap();
    let mut reader = ConllReader::open(&path).unwrap().keep_going(true);
    let sentence = reader.next().unwrap().unwrap();
    let mut errors = vec![missing, sentence.mentions().unwrap_err()];
    errors.extend(reader.map(Result::unwrap_err));
    assert_eq!(errors.iter().map(|error| error.path()).collect::<Vec<_>>(), [Some(&*path); 4]);
    let unsplit = sentplan_fragments::Splitter::new().split_sentence(&sentence).unwrap_err();
    assert_eq!(unsplit.path(), Some(&*path));
}
