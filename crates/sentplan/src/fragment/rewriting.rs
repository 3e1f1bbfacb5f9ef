//! Plans a whole text, a paragraph at a time.

use std::ops::Range;

use itertools::Itertools;
use sentplan_parse::{Parser, is_english};

use super::FragmentPlanner;
use super::layout::{fixed_sentences, prose_blocks};
use crate::Error;

impl FragmentPlanner<'_> {
    /// Plans each paragraph and list item of a text alone, and puts the results in their places.
    ///
    /// Only sentences whose words change are written anew. All else stays byte for byte: headings,
    /// list markers, tables, quoted lines, fenced code, paragraphs that are not English, and
    /// sentences that hold markup, are in brackets or lack a final stop. Constraints count the
    /// sentences of each paragraph from 0.
    ///
    /// ```
    /// # #[cfg(feature = "open-models")] {
    /// let text = "# Rye\n\n- Rye is hardy. Rye is cheap.\n- Rye is tall.\n";
    /// let rewritten = sentplan::FragmentPlanner::prose().rewrite(text)?;
    /// assert_eq!(rewritten, "# Rye\n\n- Rye is hardy and cheap.\n- Rye is tall.\n");
    /// # }
    /// # Ok::<(), sentplan::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`plan_text`](Self::plan_text), on any paragraph.
    pub fn rewrite(&self, text: &str) -> Result<String, Error> {
        let (mut rewritten, mut copied) = (String::new(), 0);
        for block in prose_blocks(text) {
            rewritten += &text[copied..block.start];
            copied = block.end;
            rewritten += &self.rewrite_paragraph(&text[block])?;
        }
        Ok(rewritten + &text[copied..])
    }

    fn rewrite_paragraph(&self, paragraph: &str) -> Result<String, Error> {
        let places = if is_english(paragraph) { sentence_places(paragraph) } else { Vec::new() };
        if places.len() < 2 {
            return Ok(paragraph.into());
        }
        let sentences = places.iter().map(|place| &paragraph[place.clone()]).collect_vec();
        let is_fixed = fixed_sentences(&sentences);
        let planner = self.clone().accept(|group| {
            group.indices().len() == 1 || !group.indices().iter().any(|&item| is_fixed[item])
        });
        let unwrapped = sentences.iter().map(|sentence| sentence.lines().map(str::trim).join(" "));

        let mut rewritten = String::new();
        for planned in &planner.plan_text(unwrapped)? {
            let &[first, ..] = planned.indices() else { continue };
            let space_start = first.checked_sub(1).map_or(0, |previous| places[previous].end);
            rewritten += &paragraph[space_start..places[first].start];
            let in_place = first..first + planned.indices().len();
            let original = &paragraph[places[first].start..places[in_place.end - 1].end];
            let is_unchanged = planned.indices().iter().copied().eq(in_place)
                && letters(planned.text()).eq(letters(original));
            rewritten += if is_fixed[first] || is_unchanged { original } else { planned.text() };
        }
        Ok(rewritten)
    }
}

/// The bytes of each sentence. Only white space lies between them.
fn sentence_places(paragraph: &str) -> Vec<Range<usize>> {
    let parsed = Parser::english().parse(paragraph);
    let starts = parsed
        .iter()
        .filter_map(|sentence| sentence.spans().iter().flatten().next().map(|span| span.start));
    let bounds = [0].into_iter().chain(starts.skip(1));
    let trimmed =
        |(start, end): (usize, usize)| start..start + paragraph[start..end].trim_end().len();
    bounds.chain([paragraph.len()]).tuple_windows().map(trimmed).collect()
}

/// What stays the same when sentences are only respaced, recased or punctuated anew.
fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
}
