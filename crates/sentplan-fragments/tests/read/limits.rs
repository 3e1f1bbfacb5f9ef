//! Each limit is exact, and its error names the setter, the value and the line.

use std::error::Error;
use std::io::{self, Read};

use sentplan_fragments::{Conjuncts, ConllReader, Fragment, SplitErrorKind, Splitter, TextReader};

use crate::{read, rows};

#[track_caller]
fn assert_limit<T, E: Error + Send + Sync + 'static>(
    name: &str,
    needed: usize,
    line: usize,
    run: impl Fn(usize) -> Result<T, E>,
) {
    assert!(run(needed).is_ok());
    let message = run(needed - 1).err().unwrap().to_string();
    let parts = [format!("line {line}: "), format!("than {}", needed - 1), format!("`{name}`")];
    assert!(parts.iter().all(|part| message.contains(part)), "{message}");
}

#[test]
fn of_the_conll_reader() {
    let text = rows("1:0 | 1:0 2:1").replace('\n', "\r\n");
    let new = || ConllReader::new(text.as_bytes());
    let first = |reader: ConllReader<_>| reader.documents().next().unwrap();
    assert_limit("max_line_bytes", 21, 1, |limit| first(new().max_line_bytes(limit)));
    assert_limit("max_sentence_bytes", 42, 4, |limit| first(new().max_sentence_bytes(limit)));
    assert_limit("max_sentence_tokens", 2, 4, |limit| first(new().max_sentence_tokens(limit)));
    assert_limit("max_document_sentences", 2, 3, |limit| {
        first(new().max_document_sentences(limit))
    });
}

#[test]
fn of_mentions() {
    let text =
        "1\tw\t_\t_\t_\t_\t0\troot\t_\tEntity=(a(b)\n2\tw\t_\t_\t_\t_\t1\tdep\t_\tEntity=(c(d)c)a)";
    assert_limit("max_mention_depth", 3, 2, |limit| {
        ConllReader::new(text.as_bytes()).max_mention_depth(limit).next().unwrap()?.mentions()
    });
}

#[test]
fn of_the_text_reader() {
    let new = || TextReader::new("Rye\nOats grow.".as_bytes());
    assert_limit("max_line_bytes", 10, 2, |limit| new().max_line_bytes(limit).next().unwrap());
    assert_limit("max_sentence_tokens", 3, 2, |limit| {
        new().max_sentence_tokens(limit).next().unwrap()
    });
    assert_limit("max_document_sentences", 2, 2, |limit| {
        new().max_document_sentences(limit).next().unwrap()
    });
}

#[test]
fn of_the_splitter() {
    let sentence = &read(rows("#note 1:4 2:0 3:1 4:2 5:2")).unwrap()[0];
    let split = |splitter: Splitter| splitter.split_sentence(sentence);
    assert_limit("max_sentence_tokens", 5, 2, |limit| {
        split(Splitter::new().max_sentence_tokens(limit))
    });
    assert_limit("max_tree_depth", 3, 2, |limit| split(Splitter::new().max_tree_depth(limit)));
}

#[test]
fn an_endless_line_is_refused_within_a_chunk_of_the_limit() {
    const PLENTY: u64 = 1 << 30;
    for start in [&b""[..], b"\xff\xfe"] {
        let mut input = start.chain(io::repeat(b'a')).take(PLENTY);
        let mut reader = ConllReader::new(&mut input).max_line_bytes(1_000).keep_going(true);
        assert_eq!(reader.next().unwrap().unwrap_err().line(), Some(1));
        let mut reader = TextReader::new(&mut input).max_line_bytes(1_000);
        assert_eq!(reader.next().unwrap().unwrap_err().line(), Some(1));
        assert!(PLENTY - input.limit() < 200_000);
    }
}

#[test]
fn a_chain_of_100_000_tokens_needs_no_stack() {
    const LENGTH: usize = 100_000;
    let on_small_stack = std::thread::Builder::new().stack_size(128 << 10).spawn(|| {
        let chain: Vec<_> = (0..LENGTH).map(|head| format!("{}:{head}", head + 1)).collect();
        let text = rows(&chain.join(" "));
        let document = ConllReader::new(text.as_bytes()).documents().next().unwrap().unwrap();
        assert_eq!(document.sentences()[0].mentions().unwrap(), []);

        let error = Fragment::from_document(&document).unwrap_err();
        assert!(matches!(error.kind(), SplitErrorKind::TooManyTokens { tokens: LENGTH, .. }));
        let splitter = Splitter::new().conjuncts(Conjuncts::Split).max_sentence_tokens(LENGTH);
        let error = splitter.split(&document).unwrap_err();
        assert!(matches!(error.kind(), SplitErrorKind::TreeTooDeep { depth: 99_999, .. }));
        let split = splitter.max_tree_depth(LENGTH).split(&document).unwrap();
        assert_eq!(split.fragments()[0].to_plain().tokens().len(), LENGTH);
    });
    on_small_stack.unwrap().join().unwrap();
}
