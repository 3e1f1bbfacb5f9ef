//! How regular endings are spelt on a lower-case word, and how they come off an unknown one.

const VOWELS: [char; 5] = ['a', 'e', 'i', 'o', 'u'];

pub(crate) fn ends_with_any(word: &str, endings: &[&str]) -> bool {
    endings.iter().any(|ending| word.ends_with(ending))
}

/// "Carr" for "carry". A "y" after a vowel stays a "y".
fn before_changing_y(word: &str) -> Option<&str> {
    let follows_consonant = |stem: &&str| stem.ends_with(is_consonant) || stem.ends_with("qu");
    word.strip_suffix('y').filter(follows_consonant)
}

fn is_consonant(letter: char) -> bool {
    letter.is_ascii_lowercase() && !VOWELS.contains(&letter)
}

/// One syllable that ends in one vowel and one consonant, which an ending doubles: "stop", "quiz".
pub(crate) fn is_short_syllable(word: &str) -> bool {
    let Some(open) = word.strip_suffix(|last| is_consonant(last) && !"wxy".contains(last)) else {
        return false;
    };
    let Some(onset) = open.strip_suffix(|letter| VOWELS.contains(&letter) || letter == 'y') else {
        return false;
    };
    let onset = onset.strip_suffix("qu").unwrap_or(onset);
    onset == "y" || onset.chars().all(|letter| is_consonant(letter) && letter != 'y')
}

/// The ending of plural nouns and of singular verbs.
pub(crate) fn add_s(word: &str) -> String {
    match before_changing_y(word) {
        Some(stem) => [stem, "ies"].concat(),
        None if ends_with_any(word, &["s", "x", "z", "ch", "sh"]) => [word, "es"].concat(),
        None => [word, "s"].concat(),
    }
}

/// Adds "ed", "er" or "est".
pub(crate) fn add_e_ending(word: &str, ending: &str, doubles: bool) -> String {
    match before_changing_y(word) {
        Some(stem) => [stem, "i", ending].concat(),
        None => [word.strip_suffix('e').unwrap_or(word), link(word, doubles), ending].concat(),
    }
}

pub(crate) fn add_ing(word: &str, doubles: bool) -> String {
    if let Some(stem) = word.strip_suffix("ie") {
        return [stem, "ying"].concat();
    }
    let silent_e = word.strip_suffix('e').filter(|stem| !stem.ends_with(['e', 'o', 'y']));
    [silent_e.unwrap_or(word), link(word, doubles), "ing"].concat()
}

/// The letter that comes before a vowel: "stop-p-ed", "panic-k-ed".
fn link(word: &str, doubles: bool) -> &str {
    match word.char_indices().next_back() {
        _ if ends_with_any(word, &["ic", "ac"]) => "k",
        Some((last, _)) if doubles => &word[last..],
        _ => "",
    }
}

/// Whether a final "s" looks added, unlike those of "class", "virus" and "Ann's".
pub(crate) fn has_added_s(word: &str) -> bool {
    let Some(stem) = word.strip_suffix('s') else { return false };
    stem.len() > 1 && stem.ends_with(char::is_alphanumeric) && !stem.ends_with(['s', 'u'])
}

/// Undoes [`add_s`].
pub(crate) fn remove_s(word: &str) -> String {
    let has_added_e = ends_with_any(word, &["sses", "xes", "zzes", "tzes", "ches", "shes"]);
    match word.strip_suffix("ies") {
        Some(stem) if stem.len() > 1 => [stem, "y"].concat(),
        _ => word.strip_suffix(if has_added_e { "es" } else { "s" }).unwrap_or(word).into(),
    }
}

/// The likeliest word that "ed" or "ing" left as this stem: "stopp", "bak", "walk".
pub(crate) fn restore_stem(stem: &str) -> String {
    let mut letters = stem.chars();
    let last = letters.next_back().filter(|&last| is_consonant(last) && !"flsz".contains(last));
    let undoubled = letters.as_str();
    if last.is_some_and(|last| undoubled.ends_with(last)) && undoubled.len() > 2 {
        undoubled.into()
    } else if has_lost_e(stem) {
        [stem, "e"].concat()
    } else {
        stem.into()
    }
}

fn has_lost_e(stem: &str) -> bool {
    const NEVER: &[&str] = &["ss", "zz", "tz", "ll", "rl", "wl", "ng"];
    const ALWAYS: &[&str] = &["c", "g", "s", "u", "v", "z", "iat", "uat"];
    // After a consonant, unlike in "treat" and "rain".
    const LONG_VOWELS: &[&str] = &[
        "ad", "ak", "am", "ap", "ar", "at", "ib", "id", "ik", "il", "im", "in", "ir", "ob", "od",
        "ok", "ot", "ud", "ul", "um", "ur", "ut", "l",
    ];
    let follows_consonant =
        |end: &&str| stem.strip_suffix(end).is_some_and(|rest| rest.ends_with(is_consonant));
    !ends_with_any(stem, NEVER)
        && (ends_with_any(stem, ALWAYS)
            || is_short_syllable(stem)
            || LONG_VOWELS.iter().any(follows_consonant))
}
