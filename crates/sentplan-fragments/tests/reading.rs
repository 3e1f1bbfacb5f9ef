//! The reader and the writer.

use sentplan_fragments::{ConllReader, ConllWriter, Head, ReadError, Sentence, Word, WordError};

const FULL: &str = "\
# newdoc id = first
# sent_id = 1
# text = Ann's # _
1-2\tAnn's\t_\t_\t_\t_\t_\t_\t_\t_
1\tAnn\tAnn\tPROPN\tNNP\tNumber=Sing\t0\troot\t0:root\t_
2\t's\t's\tPART\tPOS\t_\t1\tcase\t1:case\t_
2.1\tis\tbe\tAUX\t_\t_\t_\t_\t1:cop\t_
3\t#\t#\tSYM\t_\t_\t1\tdep\t_\tSpaceAfter=No
4\t_\t_\tSYM\t_\t_\t1\tdep\t_\t_

# newdoc
1\tNew Å 水\t_\t_\t_\t_\t0\troot\t_\t_

";

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<Sentence>, ReadError> {
    ConllReader::new(bytes.as_ref()).collect()
}

fn rewritten(bytes: impl AsRef<[u8]>) -> String {
    let mut writer = ConllWriter::new(Vec::new());
    read(bytes).unwrap().iter().for_each(|sentence| writer.write_sentence(sentence).unwrap());
    String::from_utf8(writer.into_inner()).unwrap()
}

/// Rows given as `id:head`, with blank lines for `|`.
fn rows(short: &str) -> String {
    let row = |row: &str| match row.split_once(':') {
        Some((id, head)) => format!("{id}\tw\t_\t_\t_\t_\t{head}\tdep\t_\t_\n"),
        None if row == "|" => "\n".into(),
        None => format!("{row}\n"),
    };
    short.split(' ').map(row).collect()
}

#[test]
fn writing_what_was_read_loses_nothing() {
    assert_eq!(rewritten(FULL), FULL);
    let forms: Vec<_> =
        read(FULL).unwrap()[0].tokens().map(|token| token.form().to_owned()).collect();
    assert_eq!(forms, ["Ann", "'s", "#", "_"]);
}

#[test]
fn files_read_alike_however_they_were_saved() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{FULL}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let variants = [
        FULL.replace('\n', "\r\n").into_bytes(),
        format!("\u{feff}{FULL}").into_bytes(),
        FULL.trim_end().into(),
        FULL.replace("\n\n", "\n \t\n\n\n").into_bytes(),
        FULL.replace("first\n", "first\n\n").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for variant in variants {
        assert_eq!(rewritten(variant), FULL);
    }
    assert_eq!(read(include_str!("cases/no_final_blank.conllu")).unwrap().len(), 2);
}

#[test]
fn documents_start_at_newdoc() {
    let text = format!("{}{FULL}{}", rows("1:0 |"), rows("1:0"));
    let documents: Vec<_> =
        ConllReader::new(text.as_bytes()).documents().map(Result::unwrap).collect();
    let shapes: Vec<_> = documents.iter().map(|d| (d.id(), d.sentences().len())).collect();
    assert_eq!(shapes, [(None, 1), (Some("first"), 1), (None, 2)]);
}

#[test]
fn seven_columns_are_core_nlp() {
    let sentences = read(include_str!("cases/corenlp_7col.conll")).unwrap();
    let crabs = sentences[0].tokens().nth(2).unwrap();
    assert_eq!(
        (crabs.head(), crabs.relation(), crabs.xpos()),
        (Head::Token(1), Some("obj"), Some("NNS"))
    );
}

#[test]
fn a_blank_head_is_not_the_root() {
    let sentences = read(include_str!("cases/unparsed_heads.conllu")).unwrap();
    assert!(sentences[0].tokens().all(|token| token.head() == Head::Unknown));
}

#[test]
fn faults_are_named_with_their_line() {
    let faults = [
        (rows("1:0 2:1 1:0"), "line 3: expected ID 3, found `1`"),
        (rows("1:0 #note 1:0"), "line 2: a comment stands inside a sentence"),
        (rows("1:0 | 1-2:_ 1:0 2:3"), "line 5: the head is not a token"),
        (rows("1:0 2:0"), "line 2: the sentence has a second root"),
        (rows("1:0 2:3 3:2"), "line 2: the heads form a cycle"),
        (rows("1:1"), "line 1: the token is its own head"),
        (rows("1:0 2:_"), "line 2: this token has no head"),
        (rows("1:-1"), "line 1: expected a number or `_` as HEAD"),
        (rows("1:0 2-3:_ 2:1"), "line 2: the multiword token"),
        (rows("#sent_id=1 | #sent_id=2 1:0"), "line 1: the sentence has no tokens"),
        (rows("1:0 | #sent_id=2"), "line 3: the sentence has no tokens"),
        (
            rows("1:0") + "2\tw\t_\t_\t_\t1\tdep",
            "line 2: expected 10 tab-separated columns, found 7",
        ),
        (rows("1:0 2:1").replace('\n', "\r"), "line 1: a carriage return"),
        ("1 Rain rain".into(), "line 1: expected 10 tab-separated columns (8"),
        (
            include_str!("cases/newline_token.conllu").into(),
            "line 2: expected 10 tab-separated columns, found 2",
        ),
    ];
    for (text, expected) in faults {
        let message = read(&text).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}\n{text}");
    }
    assert_eq!(read(b"# a\n# caf\xe9\n").unwrap_err().line(), Some(2));
}

#[test]
fn nothing_follows_an_error() {
    let results: Vec<_> =
        ConllReader::new(rows("1:0 | 1:5 | 1:0").as_bytes()).map(|r| r.is_ok()).collect();
    assert_eq!(results, [true, false]);
}

#[test]
fn discontinuous_mentions_are_joined() {
    let sentences = read(include_str!("cases/coref_discontinuous.conllu")).unwrap();
    let mentions: Vec<_> =
        sentences.iter().flat_map(|sentence| sentence.mentions().unwrap()).collect();
    let found: Vec<_> = mentions.iter().map(|m| (m.entity(), m.tokens(), m.head())).collect();
    let expected: [(_, &[usize], _); 3] =
        [("e1", &[0, 1, 3, 4], Some(1)), ("e2", &[4], Some(4)), ("e1", &[0], Some(0))];
    assert_eq!(found, expected);
}

#[test]
fn unmatched_mentions_are_errors() {
    for entity in ["(e1-thing", "e1)", "(e1[1/2]-thing)", "(e1[2/2]-thing)", "()"] {
        let text = format!("# note\n1\tw\t_\t_\t_\t_\t0\troot\t_\tEntity={entity}");
        assert_eq!(read(text).unwrap()[0].mentions().unwrap_err().line(), Some(2), "{entity}");
    }
}

#[test]
fn words_are_checked_like_rows() {
    let looped = Sentence::from_words([Word::new("a").root(), Word::new("b").depends_on(1, "dep")]);
    assert!(matches!(looped, Err(WordError::Tree { index: 1, .. })));
    assert!(matches!(
        Sentence::from_words([Word::new("a\nb")]),
        Err(WordError::Unwritable { index: 0, .. })
    ));
    assert!(matches!(Sentence::from_words([]), Err(WordError::NoWords)));
}
