//! Finds the running prose in a text, among its headings, list markers, tables and code.

use std::ops::Range;

/// A line that is shorter, and ends no sentence, was not broken for its width: it is a heading.
const SHORTEST_WRAPPED_LINE: usize = 50;
const CLOSERS: [char; 5] = ['"', '\'', '”', '’', ')'];
const MARKUP: [char; 9] = ['*', '_', '`', '[', ']', '<', '{', '\\', '~'];

/// The bytes of each paragraph and list item, without markers or the space around.
pub(super) fn prose_blocks(text: &str) -> Vec<Range<usize>> {
    let mut blocks: Vec<Range<usize>> = Vec::new();
    // The line before, if it was prose, and whether its block is a list item.
    let mut open: Option<(&str, bool)> = None;
    let (mut line_start, mut is_in_code) = (0, false);
    for raw in text.split_inclusive('\n') {
        let (line, end) =
            (raw.trim_start_matches('\u{feff}').trim(), line_start + raw.trim_end().len());
        line_start += raw.len();
        let is_fence = line.starts_with("```") || line.starts_with("~~~");
        is_in_code ^= is_fence;
        if is_fence || is_in_code || !is_prose(line) {
            open = None;
            continue;
        }
        let item = after_marker(line);
        let is_indented = raw.starts_with(char::is_whitespace);
        let continued = open.filter(|&(before, is_item)| {
            // In a list, indenting goes on with the item. Elsewhere it starts a paragraph.
            let is_aligned = is_item == is_indented && may_go_on(before);
            item.is_none() && (is_aligned || line.starts_with(char::is_lowercase))
        });
        match (continued, blocks.last_mut()) {
            (Some(_), Some(block)) => block.end = end,
            _ => blocks.push(end - item.unwrap_or(line).len()..end),
        }
        open = Some((line, continued.map_or(item.is_some(), |(_, is_item)| is_item)));
    }
    blocks
}

/// For each sentence of a paragraph, whether it must stay as it is: it holds markup, lies in
/// brackets that reach past it, or has no final stop, as a greeting or the lead-in to a list.
pub(super) fn fixed_sentences(sentences: &[&str]) -> Vec<bool> {
    let mut depth = 0_usize;
    let is_fixed = |sentence: &&str| {
        let starts_inside = depth > 0 || sentence.starts_with('(');
        depth += sentence.matches('(').count();
        depth = depth.saturating_sub(sentence.matches(')').count());
        let has_stop = sentence.trim_end_matches(CLOSERS).ends_with(['.', '!', '?']);
        starts_inside || depth > 0 || !has_stop || sentence.contains(MARKUP)
    };
    sentences.iter().map(is_fixed).collect()
}

/// Whether the line is none of these: blank, a rule, a marked heading, a table's row, a
/// quotation, markup.
fn is_prose(line: &str) -> bool {
    line.contains(char::is_alphanumeric)
        && !line.starts_with(['#', '|', '>', '<'])
        && !after_marker(line).unwrap_or(line).contains('\t')
}

/// The rest of a line that starts with a bullet, or a label such as "2.", "4.1." or "(b)".
fn after_marker(line: &str) -> Option<&str> {
    let (marker, rest) = line.split_once(char::is_whitespace)?;
    let label = marker.trim_start_matches('(').trim_end_matches(['.', ')']);
    let is_number = label.split('.').all(|part| part.len() <= 3 && part.parse::<u16>().is_ok());
    let is_letters = label.len() <= 3 && label.chars().all(|c| c.is_ascii_lowercase());
    let is_label = marker.ends_with(['.', ')']) && is_number
        || is_letters && (marker.ends_with(')') || label.len() == 1 && marker.ends_with('.'));
    let is_bullet = matches!(marker, "-" | "*" | "+" | "•" | "◦" | "▪" | "‣" | "·" | "–" | "—");
    (is_label || is_bullet).then(|| rest.trim_start())
}

/// Whether the next line may belong to the same paragraph as this one.
fn may_go_on(line: &str) -> bool {
    let unquoted = line.trim_end_matches(CLOSERS);
    unquoted.ends_with(['.', '!', '?', ',', ';'])
        || line.len() >= SHORTEST_WRAPPED_LINE && !line.ends_with(':')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blocks(text: &str) -> Vec<&str> {
        prose_blocks(text).into_iter().map(|block| &text[block]).collect()
    }

    #[test]
    fn a_paragraph_runs_over_its_lines() {
        let text = "\u{feff}Rye is\r\nhardy.\r\nIt is cheap.\r\n\r\nOats sell. \n  Barley sells.";
        assert_eq!(
            blocks(text),
            ["Rye is\r\nhardy.\r\nIt is cheap.", "Oats sell.", "Barley sells."]
        );
    }

    #[test]
    fn headings_and_items_stand_alone() {
        let text = "# Crops\nRye\nIt is hardy.\n- Sow it.\n  Water it.\n4.1.\tReap it.\n(b) Sell it.\nRest.";
        let expected =
            ["Rye", "It is hardy.", "Sow it.\n  Water it.", "Reap it.", "Sell it.", "Rest."];
        assert_eq!(blocks(text), expected);
    }

    #[test]
    fn markup_brackets_and_a_missing_stop_fix_a_sentence() {
        let free = ["It is hardy (mostly).", "Is it \"cheap?\""];
        let fixed = ["Dear Ann,", "It is **hot**.", "(It is old.", "It is cold.", "It leaks.)"];
        let found = fixed_sentences(&[&fixed[..], &free].concat());
        assert_eq!(found, [true, true, true, true, true, false, false]);
    }

    #[test]
    fn code_tables_and_quotations_are_no_prose() {
        let text =
            "```\nIt runs. It stops.\n```\n| A. | B. |\nA.\tB.\n> I came. I saw.\n---\nDone.";
        assert_eq!(blocks(text), ["Done."]);
    }
}
