//! Reads CoNLL, writes it back, and splits and fuses what it holds.

#![no_main]

use sentplan_fragments::{
    Conjuncts, ConllReader, ConllWriter, Document, Fragment, Sentence, Splitter, Style,
};
use sentplan_realize::Fuser;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let strict = ConllReader::new(bytes).documents().filter(Result::is_ok).count();
    let documents: Vec<_> = ConllReader::new(bytes).keep_going(true).documents().collect();
    assert_eq!(documents.iter().take_while(|document| document.is_ok()).count(), strict);

    for document in documents.iter().flatten() {
        for sentence in document.sentences() {
            check_mentions(sentence);
            check_round_trip(sentence);
        }
        split_and_fuse(document);
    }
});

fn check_mentions(sentence: &Sentence) {
    for mention in sentence.mentions().unwrap_or_default() {
        assert!(mention.tokens().iter().all(|&index| index < sentence.tokens().len()));
        assert!(mention.head().is_none_or(|head| mention.tokens().contains(&head)));
    }
}

fn check_round_trip(sentence: &Sentence) {
    let reread = written(|writer| writer.write_sentence(sentence));
    assert!(reread.tokens().eq(sentence.tokens()));
    assert!(reread.comments().eq(sentence.comments()));
}

fn split_and_fuse(document: &Document) {
    let conjuncts = Splitter::new().conjuncts(Conjuncts::Split);
    for splitter in [Splitter::new(), conjuncts.clone().style(Style::Bare), conjuncts] {
        let Ok(split) = splitter.split(document) else { return };
        for fragment in split.fragments() {
            let reread = written(|writer| writer.write_fragment(fragment));
            assert_eq!(reread.tokens().len(), fragment.tokens().len());
        }
        Fuser::new().fuse(split.fragments());
    }
    Fuser::new().fuse(&Fragment::from_document(document).unwrap());
}

/// The one sentence that `write` writes, read back.
fn written(write: impl FnOnce(&mut ConllWriter<Vec<u8>>) -> std::io::Result<()>) -> Sentence {
    let mut writer = ConllWriter::new(Vec::new());
    write(&mut writer).unwrap();
    let sentences = ConllReader::new(&writer.into_inner()[..]).collect::<Result<Vec<_>, _>>();
    let [sentence] = sentences.unwrap().try_into().unwrap();
    sentence
}
