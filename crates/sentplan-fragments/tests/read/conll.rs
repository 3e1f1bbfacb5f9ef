//! CoNLL's columns, comments and faults, and the writer.

use sentplan_fragments::{ConllReader, Head, Sentence, Word, WordError};

use crate::{FULL, read, rewritten, rows};

#[test]
fn writing_what_was_read_loses_nothing() {
    assert_eq!(rewritten(FULL), FULL);
    let forms: Vec<_> =
        read(FULL).unwrap()[0].tokens().map(|token| token.form().to_owned()).collect();
    assert_eq!(forms, ["Ann", "'s", "#", "_"]);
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
    let sentences = read(include_str!("../cases/corenlp_7col.conll")).unwrap();
    let crabs = sentences[0].tokens().nth(2).unwrap();
    assert_eq!(
        (crabs.head(), crabs.relation(), crabs.xpos()),
        (Head::Token(1), Some("obj"), Some("NNS"))
    );
}

#[test]
fn a_blank_head_is_not_the_root() {
    let sentences = read(include_str!("../cases/unparsed_heads.conllu")).unwrap();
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
        ("Rain fell.\nSnow fell.".into(), "line 1: expected 10 tab-separated columns (8"),
        ("Rain fell.\n".repeat(60) + FULL, "line 1: expected 10 tab-separated columns (8"),
        (rows("1:0") + "Title", "line 2: expected 10 tab-separated columns, found 1"),
        (
            rows("1:2 | 2:0"),
            "line 1: the head is not a token of this sentence; is the sentence cut",
        ),
        (FULL.trim_end().repeat(2), "line 13: a comment stands inside"),
        ("1 Rain rain".into(), "line 1: expected 10 tab-separated columns (8"),
        (
            include_str!("../cases/newline_token.conllu").into(),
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
fn discontinuous_mentions_are_joined() {
    let sentences = read(include_str!("../cases/coref_discontinuous.conllu")).unwrap();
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
