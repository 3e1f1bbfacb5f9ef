//! "A" or "an", by the sound that a phrase opens with.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::entry::entries;
use crate::{adjective, case, noun};

/// Whether each word, or beginning of words, opens with a vowel sound.
struct Sounds {
    words: FxHashMap<&'static str, bool>,
    beginnings: FxHashMap<&'static str, bool>,
}

const LONGEST_BEGINNING: usize = 12;

static SOUNDS: LazyLock<Sounds> = LazyLock::new(|| {
    let mut sounds = Sounds { words: FxHashMap::default(), beginnings: FxHashMap::default() };
    for entry in entries(include_str!("../data/articles.txt")) {
        match entry.word.strip_suffix('-') {
            Some(beginning) => sounds.beginnings.insert(beginning, entry.has("an")),
            None => sounds.words.insert(entry.word, entry.has("an")),
        };
    }
    sounds
});

/// "A" or "an", in lower case, as it is said before the phrase.
///
/// ```
/// use sentplan_english::indefinite_article;
///
/// for phrase in ["honorary degree", "FBI agent", "11th hour", "mRNA vaccine", "“old” friend"] {
///     assert_eq!(indefinite_article(phrase), "an");
/// }
/// for phrase in ["ewe", "NASA probe", "110-metre race", "one-way street"] {
///     assert_eq!(indefinite_article(phrase), "a");
/// }
/// ```
pub fn indefinite_article(phrase: &str) -> &'static str {
    let text = phrase.trim_start_matches(|c: char| !c.is_alphanumeric());
    let opens_with_vowel = if text.starts_with(|c: char| c.is_ascii_digit()) {
        let is_money = phrase[..phrase.len() - text.len()].ends_with(['$', '£', '€', '¥']);
        number_opens_with_vowel(text, is_money)
    } else {
        word_opens_with_vowel(text.split(|c: char| !c.is_alphabetic()).next().unwrap_or(""))
    };
    if opens_with_vowel { "an" } else { "a" }
}

/// "Eight", "eleven" and "eighteen" open 80, 11,000 and the year 1850, but not 110 or $1850.
fn number_opens_with_vowel(text: &str, is_money: bool) -> bool {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let opens_with_pair = digits % 3 == 2 || digits == 4 && (!is_money || &text[2..4] == "00");
    text.starts_with('8') || opens_with_pair && (text.starts_with("11") || text.starts_with("18"))
}

fn word_opens_with_vowel(word: &str) -> bool {
    if let Some(&is_vowel) = SOUNDS.words.get(word) {
        return is_vowel;
    }
    let key = case::lower(word);
    if is_spelt_out(word, &key) {
        return key.starts_with(|letter| "aefhilmnorsx".contains(letter));
    }
    let mut beginnings = (1..=LONGEST_BEGINNING).rev().filter_map(|end| key.get(..end));
    let listed = SOUNDS.words.get(&*key);
    let listed = listed.or_else(|| beginnings.find_map(|start| SOUNDS.beginnings.get(start)));
    listed.is_some_and(|&is_vowel| is_vowel)
}

/// Whether the first letter is said by its name: "x", "FBI", "mRNA", "HTMLElement", "ssh".
fn is_spelt_out(word: &str, key: &str) -> bool {
    let mut letters = word.chars();
    let (first, second) = (letters.next(), letters.next());
    if second.is_none() || key.is_ascii() && !key.contains(['a', 'e', 'i', 'o', 'u', 'y']) {
        return key.is_ascii();
    }
    if !second.is_some_and(char::is_uppercase) {
        return false;
    }
    let capitals = word.chars().take_while(|letter| letter.is_uppercase()).count();
    first.is_some_and(char::is_lowercase) || capitals < 4 || !is_said_as_word(key)
}

/// Whether four or more capitals are read as a word: "NASA", "SCUBA" and "URGENT", but not "NCAA".
fn is_said_as_word(key: &str) -> bool {
    const ONSETS: &str = "f fl fr h l m n r s sc scr sh sk sl sm sn sp spr st str sw";
    let onset = key.split(['a', 'e', 'i', 'o', 'u']).next().unwrap_or("");
    ONSETS.split(' ').any(|known| known == onset) || noun::is_known(key) || adjective::is_known(key)
}
