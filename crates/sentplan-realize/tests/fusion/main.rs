//! Fusion of fragments, parsed and plain, and of running text.

mod coherence;
mod parsed;
mod plain;
mod properties;
mod prose;
mod reader;
mod settings;
mod spans;
mod stories;

use sentplan_fragments::{Fragment, Scheme, Sentence, Word};
use sentplan_realize::{Fuser, Passage};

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

fn fragments(texts: &[impl AsRef<str>]) -> Vec<Fragment> {
    texts.iter().map(|text| Fragment::from_text(text.as_ref()).unwrap()).collect()
}

fn fuse_texts(texts: &[impl AsRef<str>]) -> String {
    Fuser::new().fuse(&fragments(texts))
}

/// Says running text as one group.
fn tighten(fuser: &Fuser, fragments: &[Fragment]) -> String {
    let passage = Passage::new(fragments);
    let discourse = fuser.read(&passage);
    let wording = discourse.wording(&(0..fragments.len()).collect::<Vec<_>>());
    discourse.write([&wording])[0].to_string()
}

/// Each row is `input | input => text`. With no arrow, the inputs must stay as they are.
#[track_caller]
fn assert_rows(rows: &[&str], say: impl Fn(&[&str]) -> String) {
    let faults = rows.iter().filter_map(|row| {
        let apart = row.replace(" | ", " ");
        let (inputs, wanted) = row.split_once(" => ").unwrap_or((row, &apart));
        let text = say(&inputs.split(" | ").collect::<Vec<_>>());
        (text != wanted).then(|| format!("\n   got: {text}\nwanted: {wanted}"))
    });
    let faults: String = faults.collect();
    assert!(faults.is_empty(), "{faults}");
}
