//! The data files are well formed, so that a slip in one cannot pass in silence.

use itertools::Itertools;

/// The lines of a file but its comments, which must be sorted by their first field, with none twice.
fn sorted_lines(name: &str, separator: char) -> Vec<Vec<String>> {
    let path = format!("{}/data/{name}", env!("CARGO_MANIFEST_DIR"));
    let file = std::fs::read_to_string(path).expect(name);
    let lines = file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let lines: Vec<Vec<String>> =
        lines.map(|line| line.split(separator).map_into().collect()).collect();
    for (above, below) in lines.iter().tuple_windows() {
        assert!(above[0] < below[0], "{name}: {} is out of order or there twice", below[0]);
    }
    assert!(!lines.is_empty(), "{name} is empty");
    lines
}

fn is_lower_case_word(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| c.is_lowercase() || "-.'".contains(c))
}

/// Checks a file of words with marks. A mark that takes forms is named with its "=".
fn check(name: &str, allowed: &str) {
    for line in sorted_lines(name, ' ') {
        let (word, marks) = line.split_first().unwrap();
        assert!(is_lower_case_word(word), "{name}: {word:?} is no lower-case word");
        let keys = marks.iter().map(|mark| mark.split_inclusive('=').next().unwrap_or_default());
        assert!(keys.clone().all_unique(), "{name}: {word} has a mark twice");
        for (mark, key) in marks.iter().zip(keys) {
            assert!(
                allowed.split_whitespace().contains(&key),
                "{name}: {word} has the unknown mark {mark:?}"
            );
            let forms = mark.split_once('=').into_iter().flat_map(|(_, forms)| forms.split(','));
            assert!(
                forms.clone().all(is_lower_case_word) && forms.clone().all_unique(),
                "{name}: {word} {mark}"
            );
        }
    }
}

#[test]
fn words_have_only_known_marks() {
    check("nouns.txt", "person thing count mass plural plural= initialism");
    check("noun-endings.txt", "person thing mass singular singular=");
    check("verbs.txt", "state event doubles may-double base= third= past= participle= ing=");
    check("adjectives.txt", "graded degrees=");
    for name in ["adverbs.txt", "partitives.txt", "verb-prefixes.txt"] {
        check(name, "");
    }
}

#[test]
fn each_beginning_has_one_article() {
    for line in sorted_lines("articles.txt", ' ') {
        assert!(line[1..] == ["a"] || line[1..] == ["an"], "{line:?}");
    }
}

#[test]
fn each_auxiliary_has_three_forms() {
    for line in sorted_lines("auxiliaries.txt", '\t') {
        assert_eq!(line.len(), 3, "{line:?}");
    }
}

#[test]
fn phrases_are_in_lower_case() {
    for name in ["plural-names.txt", "singular-phrases.txt"] {
        for line in sorted_lines(name, '\t') {
            assert!(line.join("\t").split(' ').all(is_lower_case_word), "{name}: {line:?}");
        }
    }
}
