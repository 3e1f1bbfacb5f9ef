//! Collects the lines of one sentence.

use super::{ReadError, ReadErrorKind};
use crate::sentence::{ExtraRow, comment_value};
use crate::table::{Columns, MAX_SENTENCE_BYTES, Row, Span};
use crate::{Head, Sentence, tree};

const CONLL_U_COLUMNS: usize = 10;
const SHORT_CONLL_X_COLUMNS: usize = 8;
const CORE_NLP_COLUMNS: usize = 7;

type Cells = [Span; CONLL_U_COLUMNS];

#[derive(Debug)]
pub(super) struct Block {
    /// Reused from sentence to sentence, so that each costs a few exact allocations.
    sentence: Sentence,
    /// The first row sets it for the whole file, lest a short row pass for another format.
    column_count: Option<usize>,
    /// The line of a `sent_id` comment that still waits for its rows.
    announced_at: Option<usize>,
    /// How many tokens the multiword tokens so far reach over.
    multiword_end: usize,
}

impl Block {
    pub(super) fn new() -> Self {
        Self {
            sentence: Sentence::empty(),
            column_count: None,
            announced_at: None,
            multiword_end: 0,
        }
    }

    pub(super) fn has_rows(&self) -> bool {
        self.sentence.line.is_some()
    }

    /// Adds a line that is not blank.
    pub(super) fn push(&mut self, line: &str, number: usize) -> Result<(), ReadError> {
        let at_line = |kind| ReadError::new(number, kind);
        let start = self.sentence.table.text.len();
        if start + line.len() > MAX_SENTENCE_BYTES {
            return Err(at_line(ReadErrorKind::TooLarge));
        }
        self.sentence.table.text.push_str(line);
        let Some(comment) = line.strip_prefix('#') else {
            self.sentence.line.get_or_insert(number);
            return self.push_row(line.trim_end_matches(' '), start).map_err(at_line);
        };
        if self.has_rows() {
            return Err(at_line(ReadErrorKind::CommentInSentence));
        }
        if comment_value(comment, "sent_id").is_some()
            && let Some(earlier) = self.announced_at.replace(number)
        {
            return Err(ReadError::new(earlier, ReadErrorKind::EmptySentence));
        }
        self.sentence.comments.push(Span::new(start + 1, start + line.len()));
        Ok(())
    }

    /// Checks the sentence, hands it over and starts the next. `None` if there is none.
    pub(super) fn finish(&mut self) -> Result<Option<Sentence>, ReadError> {
        let sentence = &mut self.sentence;
        let Some(first_line) = sentence.line.or(self.announced_at.take()) else {
            return Ok(None);
        };
        if sentence.table.rows.is_empty() {
            return Err(ReadError::new(first_line, ReadErrorKind::EmptySentence));
        }
        if std::mem::take(&mut self.multiword_end) > sentence.table.rows.len() {
            let last = sentence.extras.iter().enumerate().rfind(|(_, row)| row.covers.is_some());
            let offset = last.map_or(0, |(earlier_extras, row)| earlier_extras + row.position);
            return Err(ReadError::new(first_line + offset, ReadErrorKind::MultiwordRange));
        }
        tree::validate(&sentence.table.rows).map_err(|fault| {
            ReadError::new(sentence.line_of(fault.token), ReadErrorKind::Tree(fault.error))
        })?;

        let finished = sentence.clone();
        sentence.table.text.clear();
        sentence.table.rows.clear();
        sentence.comments.clear();
        sentence.extras.clear();
        sentence.line = None;
        Ok(Some(finished))
    }

    fn push_row(&mut self, line: &str, start: usize) -> Result<(), ReadErrorKind> {
        let (cells, count) = split_cells(line, start);
        match self.column_count {
            Some(expected) if expected == count => {}
            Some(expected) => return Err(ReadErrorKind::ColumnCount { expected, found: count }),
            None if matches!(count, CONLL_U_COLUMNS | SHORT_CONLL_X_COLUMNS | CORE_NLP_COLUMNS) => {
                self.column_count = Some(count);
            }
            None => return Err(ReadErrorKind::UnknownLayout { found: count }),
        }

        let text = &self.sentence.table.text;
        let (columns, head) = name_cells(cells, count, text);
        if columns.form.of(text).is_empty() {
            return Err(ReadErrorKind::EmptyForm);
        }
        let position = self.sentence.table.rows.len();
        if cells[0].of(text).parse() != Ok(position + 1) {
            return self.push_extra(cells[0], columns);
        }
        let head = match head.of(text) {
            "_" => Head::Unknown,
            number => match number.parse::<usize>() {
                Ok(0) => Head::Root,
                Ok(id) => Head::Token(id - 1),
                Err(_) => return Err(ReadErrorKind::InvalidHead { found: number.into() }),
            },
        };
        self.sentence.table.rows.push(Row { columns, head });
        Ok(())
    }

    /// Adds a multiword token (`3-4`) or an empty node (`3.1`).
    fn push_extra(&mut self, id: Span, columns: Columns<Span>) -> Result<(), ReadErrorKind> {
        let position = self.sentence.table.rows.len();
        let found = id.of(&self.sentence.table.text);
        let pair = |separator| {
            let (first, second) = found.split_once(separator)?;
            first.parse::<usize>().ok().zip(second.parse::<usize>().ok())
        };
        let covers = match (pair('-'), pair('.')) {
            (Some((first, last)), _) if first == position + 1 && last >= first => {
                if std::mem::replace(&mut self.multiword_end, last) > position {
                    return Err(ReadErrorKind::MultiwordRange);
                }
                Some(position..=last - 1)
            }
            (_, Some((after, _))) if after == position => None,
            _ => {
                let expected = position + 1;
                return Err(ReadErrorKind::UnexpectedId { expected, found: found.into() });
            }
        };
        self.sentence.extras.push(ExtraRow { position, id, columns, covers });
        Ok(())
    }
}

/// The first ten cells of a line that starts at offset `start`, and the number of cells.
fn split_cells(line: &str, start: usize) -> (Cells, usize) {
    let mut cells = Cells::default();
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

/// The columns and the HEAD cell of a row with `count` cells.
fn name_cells(cells: Cells, count: usize, text: &str) -> (Columns<Span>, Span) {
    let (raw, head) = if count == CORE_NLP_COLUMNS {
        let [_, form, lemma, xpos, _named_entity, head, relation, ..] = cells;
        (Columns { form, lemma, xpos, relation, ..Columns::default() }, head)
    } else {
        let [_, form, lemma, upos, xpos, features, head, relation, enhanced, misc] = cells;
        (Columns { form, lemma, upos, xpos, features, relation, enhanced, misc }, head)
    };
    let known = raw.map(|cell| if cell.is_underscore(text) { Span::default() } else { cell });
    (Columns { form: raw.form, ..known }, head)
}
