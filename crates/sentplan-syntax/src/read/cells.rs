//! Cuts a row into cells, and says which is which.

use super::declarations::DeclaredColumns;
use crate::ReadErrorKind;
use crate::sentence::table::{Columns, Span};

/// A format, by its number of columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    ConllU = 10,
    ShortConllX = 8,
    CoreNlp = 7,
}

pub(super) struct Cells {
    /// `None` if the file declares its columns.
    pub(super) layout: Option<Layout>,
    pub(super) id: Span,
    pub(super) head: Span,
    pub(super) columns: Columns<Span>,
}

impl Cells {
    /// The row that runs from `start` to the end of `text`.
    pub(super) fn of(
        text: &str,
        start: usize,
        expected: Option<Layout>,
    ) -> Result<Self, ReadErrorKind> {
        let row = &text[start..];
        let filled = row.trim_ascii_end();
        let (spans, least) = split_at_tabs(filled, start);
        // A tab at the end may open an empty last column, or be a stray.
        let found = least + row.bytes().skip(filled.len()).filter(|&byte| byte == b'\t').count();
        let fits = |layout: Layout| (least..=found).contains(&(layout as usize));
        let layout = match expected {
            Some(layout) if fits(layout) => layout,
            Some(layout) => {
                return Err(ReadErrorKind::ColumnCount { expected: layout as usize, found });
            }
            None => [Layout::ConllU, Layout::CoreNlp, Layout::ShortConllX]
                .into_iter()
                .find(|&layout| fits(layout))
                .ok_or(ReadErrorKind::UnknownLayout { found })?,
        };

        Ok(Self::in_order(text, Some(layout), spans))
    }

    /// The same, in a file of CoNLL-U Plus.
    pub(super) fn as_declared(
        text: &str,
        start: usize,
        declared: &DeclaredColumns,
    ) -> Result<Self, ReadErrorKind> {
        let (mut spans, mut from, mut found) = ([Span::default(); 10], start, 0);
        for cell in text[start..].trim_ascii_end().split('\t') {
            if let Some(column) = declared.places.iter().position(|&place| place == Some(found)) {
                spans[column] = Span::new(from, from + cell.len());
            }
            (from, found) = (from + cell.len() + 1, found + 1);
        }
        if found != declared.count {
            return Err(ReadErrorKind::ColumnCount { expected: declared.count, found });
        }
        Ok(Self::in_order(text, None, spans))
    }

    #[inline]
    fn in_order(text: &str, layout: Option<Layout>, spans: [Span; 10]) -> Self {
        let (raw, head) = if layout == Some(Layout::CoreNlp) {
            let [_, form, lemma, xpos, _named_entity, head, relation, ..] = spans;
            (Columns { form, lemma, xpos, relation, ..Columns::default() }, head)
        } else {
            let [_, form, lemma, upos, xpos, features, head, relation, enhanced, misc] = spans;
            (Columns { form, lemma, upos, xpos, features, relation, enhanced, misc }, head)
        };
        let known = raw.map(|cell| if cell.is_underscore(text) { Span::default() } else { cell });
        Self { layout, id: spans[0], head, columns: Columns { form: raw.form, ..known } }
    }
}

/// The first ten cells of a line that starts at offset `start`, and the number of cells.
fn split_at_tabs(line: &str, start: usize) -> ([Span; 10], usize) {
    let mut cells = [Span::default(); 10];
    let mut count = 0;
    let mut from = start;
    let mut close_cell = |to: usize| {
        if let Some(cell) = cells.get_mut(count) {
            *cell = Span::new(from, to);
        }
        count += 1;
        from = to + 1;
    };
    // Cells are a few bytes long, too short for a search call each to pay.
    let (chunks, rest) = line.as_bytes().as_chunks();
    let mut last_chunk = [0; 8];
    last_chunk[..rest.len()].copy_from_slice(rest);
    for (index, &chunk) in chunks.iter().chain([&last_chunk]).enumerate() {
        let mut tabs = tab_bits(chunk);
        while tabs != 0 {
            close_cell(start + 8 * index + tabs.trailing_zeros() as usize / 8);
            tabs &= tabs - 1;
        }
    }
    close_cell(start + line.len());
    (cells, count)
}

/// The top bit of each byte that is a tab.
fn tab_bits(chunk: [u8; 8]) -> u64 {
    const LOW_BITS: u64 = u64::from_le_bytes([0x7f; 8]);
    let differences = u64::from_le_bytes(chunk) ^ u64::from_le_bytes([b'\t'; 8]);
    !(((differences & LOW_BITS) + LOW_BITS) | differences | LOW_BITS)
}
