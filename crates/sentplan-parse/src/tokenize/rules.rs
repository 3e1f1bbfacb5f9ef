//! The length of the token at the front of a chunk. The first rule that applies decides.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use sentplan_english::value::{Dimension, Unit};
use sentplan_english::{Class, Classes};

use crate::spelling::is_clitic;
use crate::word_list::{WordList, word_list, words};

static ABBREVIATIONS: WordList = word_list!("abbreviations.txt");
static BEFORE_NUMBERS: WordList = word_list!("abbreviations-before-numbers.txt");
static MULTIPLIERS: WordList = word_list!("multipliers.txt");
static PREFIXES: WordList = word_list!("prefixes.txt");
static SUFFIXES: WordList = word_list!("suffixes.txt");
static WHOLE: WordList = word_list!("whole.txt");
/// Each fused word, with the length of its first part.
static FUSED: LazyLock<FxHashMap<String, usize>> = LazyLock::new(|| {
    let parts = words(include_str!("../../data/fused.txt")).filter_map(|word| word.split_once('|'));
    parts.map(|(first, second)| (format!("{first}{second}"), first.len())).collect()
});

/// With a capital, these words show that a sentence starts, so a "C." before them is no initial.
const OPENERS: [Class; 7] = [
    Class::Conjunction,
    Class::Determiner,
    Class::LinkingAdverb,
    Class::Possessive,
    Class::Preposition,
    Class::Pronoun,
    Class::Subordinator,
];

/// How far a rule may look without taking what it sees, which keeps the time linear.
const LOOKAHEAD: usize = 64;
/// No list holds a longer word.
const LONGEST_LISTED: usize = 8;

/// At least 1. `before` and `rest` make up the chunk, and `following` is the next chunk.
pub(super) fn token_length(before: &[char], rest: &[char], following: &str) -> usize {
    if rest.iter().all(|c| c.is_alphabetic()) {
        return word(rest);
    }
    let is_attached = before.last().is_some_and(|c| c.is_alphanumeric());
    url(rest)
        .or_else(|| email(rest))
        .or_else(|| clitic(rest))
        .or_else(|| {
            longest(rest, 4, |token| is_in(&WHOLE, token))
                .filter(|_| !is_attached || rest[0] == '°')
        })
        .or_else(|| abbreviation(before, rest, following))
        .or_else(|| number(rest))
        .or_else(|| marked(rest).filter(|_| !is_attached && before.last() != Some(&'.')))
        .unwrap_or_else(|| if rest[0].is_alphanumeric() { word(rest) } else { marks(rest) })
}

fn run(letters: &[char], is_wanted: impl Fn(char) -> bool) -> usize {
    letters.iter().take_while(|&&c| is_wanted(c)).count()
}

fn lower(letters: &[char]) -> String {
    letters.iter().take(LONGEST_LISTED + 1).map(char::to_ascii_lowercase).collect()
}

fn is_in(list: &WordList, letters: &[char]) -> bool {
    list.contains(&*lower(letters))
}

fn is_at(letters: &[char], at: usize, is_wanted: impl Fn(char) -> bool) -> bool {
    letters.get(at).is_some_and(|&c| is_wanted(c))
}

/// The longest known token, of two to `limit` characters, that does not end inside a word.
fn longest(rest: &[char], limit: usize, is_known: impl Fn(&[char]) -> bool) -> Option<usize> {
    let is_token =
        |&end: &usize| !is_at(rest, end, char::is_alphanumeric) && is_known(&rest[..end]);
    (2..=limit.min(rest.len())).rev().find(is_token)
}

fn clitic(rest: &[char]) -> Option<usize> {
    longest(rest, 3, |token| is_clitic(&lower(token)))
}

/// `https://example.org/a_(b)`, without the sentence's marks after it.
fn url(rest: &[char]) -> Option<usize> {
    let scheme = run(rest, |c| c.is_ascii_alphabetic());
    if !(scheme > 0 && rest[scheme..].starts_with(&[':', '/', '/'])
        || lower(rest).starts_with("www."))
    {
        return None;
    }
    let mut depth = 0;
    let length = rest.iter().position(|c| {
        depth += i32::from("([".contains(*c)) - i32::from(")]".contains(*c));
        depth < 0 || "<>\"".contains(*c)
    });
    let last = rest[..length.unwrap_or(rest.len())].iter().rposition(|c| !".,;:!?'*…".contains(*c));
    last.map(|last| last + 1)
}

fn email(rest: &[char]) -> Option<usize> {
    let is_part = |c: char| c.is_alphanumeric() || "._%+-".contains(c);
    let name = run(&rest[..rest.len().min(LOOKAHEAD)], is_part);
    let host = rest[name..].strip_prefix(&['@']).filter(|_| rest[0].is_alphanumeric())?;
    let last = host[..run(host, is_part)].iter().rposition(|c| c.is_alphanumeric())?;
    Some(name + last + 2)
}

/// `Dr.`, `U.S.`, `Ph.D.` or an initial.
fn abbreviation(before: &[char], rest: &[char], following: &str) -> Option<usize> {
    let (mut end, mut parts) = (0, 0);
    while let length @ 1..=2 = run(&rest[end..], char::is_alphabetic) {
        if is_at(rest, end + length, |c| c == '.') {
            (end, parts) = (end + length + 1, parts + 1);
        } else {
            // "U.S" lacks its last stop.
            if length == 1
                && end == 2 * parts
                && parts > 0
                && !is_at(rest, end + 1, char::is_numeric)
            {
                return Some(end + 1);
            }
            break;
        }
    }
    if parts > 1 && end <= 2 * parts + 1 {
        return Some(end);
    }

    let length = run(rest, char::is_alphabetic);
    let after = rest[length..].strip_prefix(&['.']).filter(|after| !after.starts_with(&['.']))?;
    let next: Vec<_> = match after {
        [] => following.chars().take(LONGEST_LISTED).collect(),
        _ => after.iter().copied().take(LONGEST_LISTED).collect(),
    };
    let next_word = run(&next, char::is_alphabetic);
    let opens_sentence = Classes::of(&lower(&next[..next_word])).has_any(&OPENERS)
        && !is_at(&next, next_word, |c| c == '.');
    let is_initial = length == 1
        && rest[0].is_uppercase()
        && before.last().is_none_or(|c| "(\"'.-".contains(*c))
        && (next_word > 0 && !opens_sentence || next.starts_with(&[',']));
    let is_kept = is_initial
        || is_in(&ABBREVIATIONS, &rest[..length])
        || is_in(&BEFORE_NUMBERS, &rest[..length]) && is_at(&next, 0, char::is_numeric)
        || rest[..length] == ['v'];
    is_kept.then_some(length + 1)
}

/// `1,200.50`, `10:30`, `3/4`, a date or a telephone number, with any ending that is no unit.
fn number(rest: &[char]) -> Option<usize> {
    const HYPHENATED: [&[usize]; 4] = [&[1, 3, 3, 4], &[3, 3, 4], &[4, 2, 2], &[3, 4]];
    let digits = |at: usize| run(&rest[at..], |c| c.is_ascii_digit());
    let mut end = Some(digits(0)).filter(|&length| length > 0)?;
    let groups = rest[..rest.len().min(LOOKAHEAD)].split(|&c| c == '-');
    let groups: Vec<_> =
        groups.map(|group| (run(group, |c| c.is_ascii_digit()), group.len())).collect();
    for pattern in HYPHENATED {
        let is_joined = |count| groups[..count].iter().all(|(digits, all)| digits == all);
        if groups.iter().map(|group| &group.0).take(pattern.len()).eq(pattern)
            && is_joined(pattern.len() - 1)
        {
            return Some(pattern.iter().sum::<usize>() + pattern.len() - 1);
        }
    }
    while is_at(rest, end, |c| ".,:/".contains(c)) && digits(end + 1) > 0 {
        end += 1 + digits(end + 1);
    }
    let ending = &rest[end..][..run(&rest[end..], char::is_alphanumeric)];
    let is_time = ["a.m", "p.m"].iter().any(|time| lower(&rest[end..]).starts_with(time));
    Some(if is_time || is_unit(ending) { end } else { end + ending.len() })
}

/// Whether the letters after a number are a word of their own: "5 km", but "5th", "3D" and "90s".
fn is_unit(letters: &[char]) -> bool {
    if !(1..=LONGEST_LISTED).contains(&letters.len()) {
        return false;
    }
    let is_clear = |unit: Unit| {
        let is_metric =
            matches!(unit.dimension(), Dimension::Length | Dimension::Mass | Dimension::Volume);
        letters.len() > 1 || is_metric && letters[0].is_lowercase()
    };
    is_in(&MULTIPLIERS, letters)
        || Class::Meridiem.contains(&lower(letters))
        || Unit::parse(&String::from_iter(letters)).is_some_and(is_clear)
}

/// `@name`, `#topic`, `.5` or `'90s`.
fn marked(rest: &[char]) -> Option<usize> {
    let length = match rest {
        ['@' | '#', first, ..] if first.is_alphabetic() => {
            run(&rest[1..], |c| c.is_alphanumeric() || c == '_')
        }
        ['.', ..] => number(&rest[1..])?,
        ['\'', '0'..='9', '0', 's', ..] => 3,
        _ => return None,
    };
    Some(1 + length)
}

/// Letters and digits, with the marks inside them that part nothing, up to any clitic.
fn word(rest: &[char]) -> usize {
    let (mut start, mut end) = (0, run(rest, char::is_alphanumeric).max(1));
    while let Some(&mark) = rest.get(end) {
        let (left, right) = (&rest[start..end], &rest[end + 1..]);
        let right = &right[..run(right, char::is_alphanumeric)];
        let joins = match mark {
            _ if right.is_empty() => false,
            '\'' if clitic(&rest[end - 1..]).is_some() => return (end - 1).max(1),
            '\'' => clitic(&rest[end..]).is_none(),
            '_' => true,
            '&' => left.len() <= 2 && right.len() <= 2,
            '-' => start == 0 && is_in(&PREFIXES, left),
            '.' => {
                rest[end - 1].is_numeric() && right[0].is_numeric() || is_dotted_name(&rest[end..])
            }
            _ => false,
        };
        if !joins {
            break;
        }
        (start, end) = (end + 1, end + 1 + right.len());
    }
    FUSED.get(&lower(&rest[..end])).copied().unwrap_or(end)
}

/// Whether the dotted parts lead to the end of a domain or file name.
fn is_dotted_name(parts: &[char]) -> bool {
    let length = run(&parts[..parts.len().min(LOOKAHEAD)], |c| c == '.' || c.is_alphanumeric());
    let parts = parts[1..length].split(|&c| c == '.');
    parts.take_while(|part| !part.is_empty()).any(|part| is_in(&SUFFIXES, part))
}

/// `?!`, `...`, `--` or a single mark.
fn marks(rest: &[char]) -> usize {
    match rest[0] {
        '.' | '!' | '?' => run(rest, |c| ".!?".contains(c)),
        '-' | '=' => run(rest, |c| "-=".contains(c)),
        mark @ ('*' | '_' | '+' | '~' | '<' | '>' | '#' | '$' | ',' | '/') => {
            run(rest, |c| c == mark)
        }
        _ => 1,
    }
}
