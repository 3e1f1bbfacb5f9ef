//! Tells "Ann and Bob", which are two, from phrases that merely have an "and" in them.

use crate::{Animacy, Class, Classes, adjective, case, noun};

/// The words of a phrase, less any comment on it: "Ann" for "Ann, a singer and actor".
pub(super) fn words_before_comment(phrase: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut in_brackets = false;
    let mut after_comma = false;
    for word in phrase.split_whitespace() {
        let classes = Classes::of(word);
        let is_apposition = classes.has(Class::Article) && !has_determiner(&words);
        if after_comma && is_apposition || !words.is_empty() && classes.has(Class::RelativePronoun)
        {
            break;
        }
        in_brackets |= word.starts_with('(');
        if !in_brackets {
            words.push(word.trim_end_matches(','));
        }
        in_brackets &= !word.contains(')');
        after_comma = word.ends_with(',');
    }
    words
}

pub(super) fn is_coordination(words: &[&str]) -> bool {
    let is_and = |word: &&str| word.eq_ignore_ascii_case("and") || *word == "&";
    let Some(and) = words.iter().position(is_and) else { return false };
    let (left, right) = (&words[..and], &words[and + 1..]);
    let (Some(&before), Some(&after)) = (left.last(), right.first()) else { return false };
    if words[and] == "&" {
        // Firms are named so: "Marks & Spencer".
        return Class::GivenName.contains(left[0]) && Class::GivenName.contains(after);
    }
    let is_preposition =
        |word: &&&str| !case::is_capitalized(word) && Class::Preposition.contains(word);
    if let Some(preposition) = left[1..].iter().find(is_preposition) {
        // The "and" is inside the modifier, as in "Department of Trade and Industry", unless a
        // phrase like the first follows it.
        let is_described =
            has_determiner(right) && right.last().is_some_and(|last| !case::is_capitalized(last));
        return right.contains(preposition)
            || is_described
            || Class::SubjectPronoun.contains(after);
    }
    has_determiner(right)
        || !(has_singular_determiner(left) || joins_modifiers(left, before, right))
}

fn has_determiner(words: &[&str]) -> bool {
    let classes = words.first().map(|first| Classes::of(first)).unwrap_or_default();
    classes.has_any(&[Class::Determiner, Class::Possessive])
}

/// "A singer and actor", "every man and woman", but not "A and B".
fn has_singular_determiner(words: &[&str]) -> bool {
    matches!(words, [first, _, ..] if Class::SingularDeterminer.contains(first))
}

/// Whether "and" stands between two modifiers of one head: "the old and rusty gate", "Kelm Science
/// and Technology Park".
fn joins_modifiers(left: &[&str], before: &str, right: &[&str]) -> bool {
    const NAME_HEADS: [Class; 4] =
        [Class::HeadWithThe, Class::HeadWithTheBeforeOf, Class::PlaceHead, Class::ThingHead];
    let [after, .., last] = *right else { return false };
    if !case::is_capitalized(last) {
        let is_modifier = !noun::is_known(before) || Class::Colour.contains(before);
        return is_modifier && adjective::is_known(before) && adjective::is_known(after);
    }
    let is_common = |word| {
        (noun::animacy(word) == Some(Animacy::Thing) || adjective::is_known(word))
            && case::is_capitalized(word)
    };
    [before, after, last].into_iter().all(is_common)
        && before != last
        && !Classes::of(before).has_any(&NAME_HEADS)
        && !Class::GivenName.contains(left[0])
        && !Class::GivenName.contains(after)
}
