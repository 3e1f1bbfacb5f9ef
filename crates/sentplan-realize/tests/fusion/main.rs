//! Fusion of fragments, parsed and plain.

mod parsed;
mod plain;
mod properties;
mod reader;

use sentplan_fragments::{Fragment, Scheme, Sentence, Word};
use sentplan_realize::Fuser;

/// A tree from words written as `form/Penn tag/head/label`, with heads counted from 1.
fn tree(words: &str) -> Fragment {
    let words = words.split(' ').map(|word| {
        let [form, tag, head, label] = word.split('/').collect::<Vec<_>>()[..] else {
            panic!("malformed word {word}");
        };
        match head.parse::<usize>().unwrap().checked_sub(1) {
            Some(head) => Word::new(form).xpos(tag).depends_on(head, label),
            None => Word::new(form).xpos(tag).root(),
        }
    });
    Fragment::from_sentence(&Sentence::from_words(words).unwrap(), Scheme::UdV2).unwrap()
}

fn fuse_trees(trees: &[impl AsRef<str>]) -> String {
    Fuser::new().fuse(&trees.iter().map(|words| tree(words.as_ref())).collect::<Vec<_>>())
}

fn fuse_texts(texts: &[impl AsRef<str>]) -> String {
    let fragments = texts.iter().map(|text| Fragment::from_text(text.as_ref()).unwrap());
    Fuser::new().fuse(&fragments.collect::<Vec<_>>())
}
