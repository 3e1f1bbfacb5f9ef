//! Plain words for the names of features.

use itertools::Itertools;

/// Features of a pair whose names say too little, word by word.
const PAIR_FEATURES: &[(&str, &str)] = &[
    ("opening_weight", "how unusual its opening is, as far as the other repeats it"),
    ("opening_length", "words of its opening that the other repeats"),
    ("opening_share", "share of it that is an opening which the other repeats"),
    ("opening_exclusivity", "how few fragments have its repeated opening"),
    ("opening_nouns", "nouns in its repeated opening"),
    ("opening_lead", "how much better its opening matches here than elsewhere"),
    ("opening_past_verb", "how far its repeated opening runs past its verb"),
    ("opening_in_other", "one's opening occurs in the other"),
    ("overlap", "how unusual the shared words are"),
    ("overlap_share", "share of its words that the other has"),
    ("overlap_lead", "how much more it shares here than elsewhere"),
    ("best_overlap", "the most that it shares with any fragment"),
    ("missing_words", "its words that the other lacks"),
    ("missing_verbs", "its verbs that the other lacks"),
    ("length", "its number of words"),
    ("first_class", "word class of its first word"),
    ("summed_exclusivity", "how few fragments have the shared words"),
    ("noun_exclusivity", "how few fragments have the rarest shared noun"),
    ("heaviest_common_word", "how unusual the rarest shared word is"),
    ("common_start", "words that both start with"),
    ("common_end", "words that both end with"),
    ("words_between_start_and_end", "words left between the common start and end"),
    ("start_and_end_share", "share of words in the common start and end"),
];

const PAIR_WORDS: &[(&str, &str)] = &[
    ("pivot", "shared noun"),
    ("exclusivity", "rarity in the document"),
    ("class", "word class"),
    ("common", "shared"),
    ("weight", "unusualness"),
    ("rate", "word frequency"),
    ("place", "position"),
    ("other", "the other"),
    ("run", "shared phrase"),
    ("bigrams", "word pairs"),
    ("arcs", "dependencies"),
    ("left", "earlier sentence"),
    ("right", "later sentence"),
    ("junction", "the boundary"),
];

/// The arguments of the features of a set.
const SET_WORDS: &[(&str, &str)] = &[
    ("group", "one more sentence"),
    ("pair_bonus", "pairs of facts in one sentence"),
    ("size", "facts"),
    ("scope", "connected facts"),
    ("whole", "says all connected"),
    ("everything", "says everything"),
    ("mains", "main subjects"),
    ("scope_subjects", "connected subjects"),
    ("siblings_outside", "same-subject facts elsewhere"),
    ("components", "unconnected parts"),
    ("words/3", "words in threes"),
    ("asked", "asked for"),
    ("opening", "question word"),
    ("facts", "facts in all"),
    ("branches", "objects with facts"),
    ("subject_facts", "facts of each subject"),
];

fn look_up<'a>(table: &[(&str, &'a str)], key: &str) -> Option<&'a str> {
    table.iter().find(|&&(known, _)| known == key).map(|&(_, words)| words)
}

pub(crate) fn of_pair_feature(name: &str) -> String {
    let (side, name) = match name.split_once('.') {
        Some(("first", name)) => ("one side: ", name),
        Some(("second", name)) => ("other side: ", name),
        Some((_, name)) => return format!("your feature {name}"),
        None => ("", name),
    };
    let words: Vec<_> =
        name.split('_').map(|word| look_up(PAIR_WORDS, word).unwrap_or(word)).collect();
    format!("{side}{}", look_up(PAIR_FEATURES, name).unwrap_or(&words.join(" ")))
}

/// A name is a template that lists its arguments, and then those: `size,whole|2|no`.
pub(super) fn of_set_feature(name: &str) -> String {
    // The paper's features are conditions that read as they are.
    if name.split('|').next().is_some_and(|template| template.contains(['<', '='])) {
        return name.replace('|', " and ");
    }
    let mut parts = name.split('|');
    let keys: Vec<_> = parts.next().unwrap_or_default().split(',').collect();
    let mut arguments: Vec<_> = parts.collect();
    // A pattern's predicates come last, after the one argument of its other key.
    if keys[0] == "pattern" && !arguments.is_empty() {
        arguments.rotate_left(1);
    }
    let (total, mut arguments) = (arguments.len(), arguments.into_iter());
    let phrase = |&key: &&str| {
        let count = match key {
            "pattern" => total.saturating_sub(1),
            "words" => 0,
            "predicates" | "subject_facts" => 2,
            "asked" if keys[0] == "predicates" => 2,
            _ => 1,
        };
        let values: Vec<_> = arguments.by_ref().take(count).collect();
        let label = look_up(SET_WORDS, key).unwrap_or(key).replace('_', " ");
        if values.is_empty() { label } else { format!("{label}: {}", values.join(" & ")) }
    };
    keys.iter().map(phrase).join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_go_with_their_keys() {
        for (name, meaning) in [
            ("link,predicates|chain|a|b", "link: chain, predicates: a & b"),
            ("words,size|2", "words, facts: 2"),
            ("pattern,left_out|1|a|b|c", "pattern: a & b & c, left out: 1"),
            ("predicates,asked|a|b|no|yes", "predicates: a & b, asked for: no & yes"),
            ("cohesion<0.7|cover=1", "cohesion<0.7 and cover=1"),
        ] {
            assert_eq!(of_set_feature(name), meaning);
        }
    }
}
