//! One spelling for the many ways to type a word.

use sentplan_english::expand_contraction;
use unicode_normalization::UnicodeNormalization;

/// Marks that take no room, and that editors leave in text.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}')
}

/// The keyboard's mark for a typographer's.
pub(crate) fn plain_mark(c: char) -> char {
    match c {
        '‘' | '’' | '`' | '´' | 'ʼ' | '′' => '\'',
        '“' | '”' | '„' | '«' | '»' | '″' => '"',
        '‐' | '‑' | '−' => '-',
        _ => c,
    }
}

/// The word in normal form KC, with plain marks and nothing invisible.
pub(crate) fn plain(word: &str) -> String {
    if word.is_ascii() {
        return word.replace('`', "'");
    }
    word.chars().filter(|&c| !is_invisible(c)).map(plain_mark).nfkc().collect()
}

/// Whether this is an ending such as "n't" or "'s", plain and in lower case.
pub(crate) fn is_clitic(ending: &str) -> bool {
    let lemmas = [None, Some("be"), Some("have")];
    ending.contains('\'') && lemmas.iter().any(|&lemma| expand_contraction(ending, lemma).is_some())
}
