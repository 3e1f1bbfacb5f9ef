//! Cuts plain text at spaces and around punctuation. "8-bit" and "doesn't" stay whole.

use sentplan_fragments::Upos;

use crate::fusion::syntax::{Word, WordList};

static ABBREVIATIONS: WordList =
    WordList::new("mr mrs ms dr prof st mt jr sr inc ltd co corp etc vs approx dept");

const OPENING_MARKS: [char; 6] = ['(', '[', '"', '“', '‘', '«'];
const CLOSING_MARKS: [char; 12] = [')', ']', '"', '”', '»', ',', '.', ';', ':', '!', '?', '…'];

pub(super) fn words(text: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    for chunk in text.split_whitespace() {
        let first = words.len();
        let opened = chunk.trim_start_matches(OPENING_MARKS);
        let mut core = opened.trim_end_matches(CLOSING_MARKS);
        if opened[core.len()..].starts_with('.') && is_abbreviation(core) {
            core = &opened[..=core.len()];
        }
        words.extend(marks(&chunk[..chunk.len() - opened.len()]));
        if !core.is_empty() {
            let is_dash = core.chars().all(|c| "-–—".contains(c));
            words.push(Word::new(core, None, if is_dash { Upos::Punct } else { Upos::X }));
        }
        // In "Model A", the letter is no article.
        if core == "A"
            && first > 0
            && let Some(letter) = words.last_mut()
        {
            letter.key = "A".into();
        }
        words.extend(marks(&opened[core.len()..]));
        words[first + 1..].iter_mut().for_each(|word| word.space_before = false);
    }
    words
}

fn marks(text: &str) -> impl Iterator<Item = Word<'_>> {
    text.split_inclusive(|_| true).map(|mark| Word::new(mark, None, Upos::Punct))
}

/// "Dr" and "U.S", but not "3.5" or "example.org".
fn is_abbreviation(word: &str) -> bool {
    let is_initial = |part: &str| part.len() == 1 && part.starts_with(char::is_alphabetic);
    word.contains('.') && word.split('.').all(is_initial)
        || ABBREVIATIONS.contains(&word.to_lowercase())
}
