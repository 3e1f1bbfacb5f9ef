//! Version 1's word lists, in lower case. They are frozen with the features that read them.

use std::sync::LazyLock;

type WordList = LazyLock<Vec<&'static str>>;

/// The forms of "be".
pub(super) static BE: WordList = LazyLock::new(|| list(include_str!("be.txt")));

/// The words of a question that ask for nothing in particular.
pub(super) static FUNCTION_WORDS: WordList =
    LazyLock::new(|| list(include_str!("function_words.txt")));

/// Objects that give two facts nothing in common.
pub(super) static TRUTH_VALUES: WordList = LazyLock::new(|| list(include_str!("truth_values.txt")));

/// The words of the predicates that answer this word of a question: "birth" for "born".
pub(super) fn paraphrases(word: &str) -> Vec<&'static str> {
    let rows = include_str!("paraphrases.txt").lines().filter_map(|row| row.split_once(':'));
    rows.filter(|(asking, _)| asking.split_whitespace().any(|asking| asking == word))
        .flat_map(|(_, answering)| answering.split_whitespace())
        .collect()
}

fn list(file: &str) -> Vec<&str> {
    file.split_whitespace().collect()
}
