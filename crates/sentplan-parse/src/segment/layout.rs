//! What line breaks, headings and list markers say about sentences.

use std::ops::Range;

use itertools::Itertools;

/// What a line break adds to the log odds of a sentence's end, where wrapping cannot explain it.
const LINE_END: f32 = 9.0;
/// Nobody wraps text to narrower lines than this.
const NARROWEST_WRAP: usize = 30;

/// Counts CR LF and CR CR LF as one, and a paragraph separator or a form feed as two.
fn line_breaks(gap: &str) -> usize {
    let weight = |c| match c {
        '\n' | '\r' | '\u{b}' | '\u{85}' | '\u{2028}' => 1,
        '\u{c}' | '\u{2029}' => 2,
        _ => 0,
    };
    gap.chars().map(weight).sum::<usize>()
        - gap.matches("\r\n").count()
        - gap.matches("\r\r\n").count()
}

struct Line<'a> {
    tokens: Range<usize>,
    text: &'a str,
    follows_blank: bool,
}

fn lines<'a>(text: &'a str, tokens: &[Range<usize>]) -> Vec<Line<'a>> {
    let breaks_before = |at: usize| {
        if at == 0 { 2 } else { line_breaks(&text[tokens[at - 1].end..tokens[at].start]) }
    };
    let starts = (0..tokens.len()).filter(|&at| breaks_before(at) > 0);
    let line = |(start, end): (usize, usize)| Line {
        tokens: start..end,
        text: &text[tokens[start].start..tokens[end - 1].end],
        follows_blank: breaks_before(start) > 1,
    };
    starts.chain([tokens.len()]).tuple_windows().map(line).collect()
}

impl Line<'_> {
    fn first_chunk(&self) -> &str {
        self.text.split_whitespace().next().unwrap_or_default()
    }

    /// `## Title`, or a rule such as `-----`.
    fn is_heading(&self) -> bool {
        self.first_chunk().chars().all(|c| c == '#')
            || self.text.len() > 2 && self.text.chars().all(|c| "-=_*".contains(c))
    }

    /// The length in bytes of the bullet, or of a marker such as `1.`, `(a)` or `##`, before an item.
    fn marker(&self) -> Option<usize> {
        let chunk = self.first_chunk();
        let is_bullet = chunk.chars().exactly_one().is_ok_and(|c| "-*+•◦‣▪·".contains(c))
            || chunk.chars().all(|c| c == '#');
        let count = chunk.trim_start_matches('(').strip_suffix(['.', ')']).unwrap_or_default();
        let is_count = match count.as_bytes() {
            [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9'] => true,
            [letter] => letter.is_ascii_lowercase(),
            _ => false,
        };
        ((is_bullet || is_count) && chunk.len() < self.text.len()).then_some(chunk.len())
    }
}

/// The ranges of tokens that no sentence leaves.
pub(super) fn paragraphs(text: &str, tokens: &[Range<usize>]) -> Vec<Range<usize>> {
    let lines = lines(text, tokens);
    let mut paragraphs: Vec<Range<usize>> = Vec::new();
    let (mut follows_heading, mut in_list, mut may_list) = (false, false, true);
    for line in &lines {
        // In wrapped prose, a line may start with "12." or a dash by chance.
        let is_item = line.marker().is_some()
            && (may_list || line.follows_blank || line.text.starts_with(['•', '*']));
        let starts = line.follows_blank || follows_heading || line.is_heading() || is_item;
        match paragraphs.last_mut() {
            Some(paragraph) if !starts => paragraph.end = line.tokens.end,
            _ => paragraphs.push(line.tokens.clone()),
        }
        in_list = is_item || in_list && !starts;
        follows_heading = line.is_heading();
        may_list = in_list
            || line.text.ends_with([':', '.', '!', '?'])
            || line.text.len() < NARROWEST_WRAP;
    }
    paragraphs
}

/// Adjusts the odds of a paragraph's tokens: a list marker ends nothing, and a line that was not
/// wrapped probably ends a sentence.
pub(super) fn weigh_lines(text: &str, tokens: &[Range<usize>], odds: &mut [f32]) {
    let lines = lines(text, tokens);
    if let Some(marker) = lines.first().and_then(Line::marker) {
        odds[..tokens.partition_point(|token| token.start < tokens[0].start + marker)]
            .fill(f32::MIN);
    }
    let width = |text: &str| text.chars().count();
    let runs_on = |line: &Line<'_>| line.text.starts_with(char::is_lowercase);
    let is_wrapped = lines.len() < 3 || lines.iter().skip(1).any(runs_on);
    let widest = lines.iter().map(|line| width(line.text)).fold(NARROWEST_WRAP, usize::max);
    for (line, next) in lines.iter().tuple_windows() {
        let had_room = width(line.text) + 1 + width(next.first_chunk()) < widest * 9 / 10;
        if !runs_on(next) && (had_room || !is_wrapped) {
            odds[line.tokens.end - 1] += LINE_END;
        }
    }
}
