//! Final stops, brackets and quotation marks.

use std::ops::Range;

use super::{Clause, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    Full,
    Question,
    Exclamation,
}

impl Stop {
    pub(crate) fn mark(self) -> char {
        match self {
            Self::Full => '.',
            Self::Question => '?',
            Self::Exclamation => '!',
        }
    }
}

/// Removes the mark that ends a sentence, though quotation marks or a citation may follow it.
/// `None` if words depend on that mark.
pub(crate) fn take_stop(words: &mut Vec<Word<'_>>) -> Option<Stop> {
    let may_follow = |word: &Word<'_>| !word.form.contains(char::is_alphabetic);
    let tail = (0..words.len()).rev().take_while(|&word| may_follow(&words[word]));
    let is_stop = |&at: &usize| {
        let is_last = at + 1 == words.len();
        // A quoted question does not make the sentence one.
        words[at].is(".")
            && words.get(at + 1).is_none_or(Word::is_punctuation)
            && (at == 0 || !words[at - 1].is("("))
            || is_last && words[at].is("? ! , ; :")
    };
    let Some(at) = tail.into_iter().find(is_stop) else { return Some(Stop::Full) };
    let mark = words.remove(at);
    for head in words.iter_mut().filter_map(|word| word.head.as_mut()) {
        match (*head).cmp(&at) {
            std::cmp::Ordering::Less => {}
            std::cmp::Ordering::Equal => return None,
            std::cmp::Ordering::Greater => *head -= 1,
        }
    }
    Some(match &*mark.form {
        "?" => Stop::Question,
        "!" => Stop::Exclamation,
        _ => Stop::Full,
    })
}

/// 1 for a mark that opens, -1 for one that closes, otherwise 0.
fn nesting(clause: &Clause<'_>, place: usize) -> i32 {
    let word = &clause[place];
    match &*word.form {
        _ if !word.is_punctuation() => 0,
        "(" | "[" | "{" | "“" | "‘" | "«" | "``" => 1,
        ")" | "]" | "}" | "”" | "’" | "»" | "''" => -1,
        "\"" | "'" if word.space_before || place == 0 || clause.follows(place, "( [") => 1,
        "\"" | "'" => -1,
        _ => 0,
    }
}

/// `range` with the marks around it that pair with marks inside it, or that enclose just it.
/// `None` if such a mark lies beyond other words.
pub(crate) fn balanced(clause: &Clause<'_>, range: Range<usize>) -> Option<Range<usize>> {
    let (mut unclosed, mut unopened) = (0, 0);
    for place in range.clone() {
        match nesting(clause, place) {
            1 => unclosed += 1,
            -1 if unclosed > 0 => unclosed -= 1,
            -1 => unopened += 1,
            _ => {}
        }
    }
    let opening = |start: usize| start.checked_sub(1).filter(|&at| nesting(clause, at) == 1);
    let closing = |end: usize| {
        let mut marks = (end..clause.len()).take_while(|&at| clause[at].is_punctuation());
        marks.find(|&at| nesting(clause, at) != 0).filter(|&at| nesting(clause, at) == -1)
    };
    let Range { mut start, mut end } = range;
    for _ in 0..unopened {
        start = opening(start)?;
    }
    for _ in 0..unclosed {
        end = closing(end)? + 1;
    }
    while let (Some(open), Some(close)) = (opening(start), closing(end)) {
        (start, end) = (open, close + 1);
    }
    Some(start..end)
}
