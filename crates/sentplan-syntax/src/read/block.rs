//! Collects the lines of one sentence.

use std::path::Path;
use std::sync::Arc;

use super::cells::{Cells, Layout};
use super::declarations::{self, DeclaredColumns};
use super::{limits::Limits, lines::Line, preamble::Preamble};
use crate::sentence::table::{Columns, Row, Span};
use crate::sentence::{ExtraRow, comment, excerpt, heads};
use crate::{Head, ReadError, ReadErrorKind, Sentence, unicode};

#[derive(Debug)]
pub(super) struct Block {
    /// Reused from sentence to sentence, so that each costs a few exact allocations.
    sentence: Sentence,
    preamble: Preamble,
    /// The first good sentence sets it for the file, lest a short row pass for another format.
    file_layout: Option<Layout>,
    declared: Option<DeclaredColumns>,
    progress: Progress,
}

/// What the lines of the current sentence have shown.
#[derive(Debug, Default)]
struct Progress {
    layout: Option<Layout>,
    starts_document: bool,
    /// The line of the `sent_id` comment.
    announced_at: Option<usize>,
    has_blank_after_id: bool,
    /// How many tokens the multiword tokens so far reach over.
    multiword_end: usize,
}

/// The text after the `#`, if the line is a comment.
fn comment_of(line: &str) -> Option<&str> {
    line.trim_start_matches(' ').strip_prefix('#')
}

pub(super) fn is_newdoc(line: &Line<'_>) -> bool {
    comment_of(line.text).is_some_and(comment::starts_document)
}

impl Block {
    pub(super) fn new(path: Option<Arc<Path>>) -> Self {
        Self {
            sentence: Sentence { path, ..Sentence::empty() },
            preamble: Preamble::default(),
            file_layout: None,
            declared: None,
            progress: Progress::default(),
        }
    }

    /// Forgets the last sentence, good or bad.
    pub(super) fn restart(&mut self) {
        let sentence = &mut self.sentence;
        sentence.table.text.clear();
        sentence.table.rows.clear();
        sentence.comments.clear();
        sentence.extras.clear();
        sentence.line = None;
        self.progress = Progress { layout: self.file_layout, ..Progress::default() };
    }

    pub(super) fn has_rows(&self) -> bool {
        self.sentence.line.is_some()
    }

    /// Whether there was a `# newdoc` comment, even a faulty one.
    pub(super) fn starts_document(&self) -> bool {
        self.progress.starts_document
    }

    /// Whether `line` opens the next sentence, though this one is not over.
    pub(super) fn ends_before(&self, line: &Line<'_>) -> bool {
        let Some(comment) = comment_of(line.text) else { return false };
        if self.has_rows() {
            return comment::starts_document(comment);
        }
        self.progress.announced_at.is_some() && comment::value(comment, "sent_id").is_some()
            || self.progress.has_blank_after_id && comment::starts_document(comment)
    }

    /// Adds a line. A blank one may only come before the rows.
    pub(super) fn push(&mut self, line: Line<'_>, limits: &Limits) -> Result<(), ReadError> {
        let at_line = |kind| ReadError::new(line.number, kind);
        if line.is_blank() {
            self.progress.has_blank_after_id = self.progress.announced_at.is_some();
            return Ok(());
        }
        self.progress.starts_document |= is_newdoc(&line);
        if let Some(kind) = line.fault {
            return Err(at_line(kind));
        }
        let text = unicode::composed(line.text.trim_start_matches(' '));
        let is_comment = text.starts_with('#');
        if !is_comment && self.preamble.takes(&text, line.number)? {
            return Ok(());
        }
        let start = self.sentence.table.text.len();
        let limit = limits.max_sentence_bytes;
        if start + text.len() > limit {
            return Err(at_line(ReadErrorKind::SentenceTooLarge { limit }));
        }
        self.sentence.table.text.push_str(&text);
        if is_comment {
            self.push_comment(start + 1, line.number).map_err(at_line)
        } else {
            self.sentence.line.get_or_insert(line.number);
            self.push_row(start, limits.max_sentence_tokens).map_err(at_line)
        }
    }

    /// Checks the sentence and hands it over. `None` if there is none.
    pub(super) fn finish(&mut self, limits: &Limits) -> Result<Option<Sentence>, ReadError> {
        let sentence = &self.sentence;
        let Some(first_line) = sentence.line.or(self.progress.announced_at) else {
            return self.preamble.finish().map(|()| None);
        };
        if sentence.table.rows.is_empty() {
            return Err(ReadError::new(first_line, ReadErrorKind::EmptySentence));
        }
        if self.progress.multiword_end > sentence.table.rows.len() {
            let last = sentence.extras.iter().enumerate().rfind(|(_, row)| row.covers.is_some());
            let offset = last.map_or(0, |(earlier_extras, row)| earlier_extras + row.position);
            return Err(ReadError::new(first_line + offset, ReadErrorKind::MultiwordRange));
        }
        heads::validate(&sentence.table.rows).map_err(|fault| {
            ReadError::new(sentence.line_of(fault.token), ReadErrorKind::Tree(fault.error))
        })?;
        self.file_layout = self.progress.layout;
        Ok(Some(Sentence { max_mention_depth: limits.max_mention_depth, ..sentence.clone() }))
    }

    fn push_comment(&mut self, start: usize, number: usize) -> Result<(), ReadErrorKind> {
        if self.has_rows() {
            return Err(ReadErrorKind::CommentInSentence);
        }
        let comment = self.sentence.table.text[start..].trim_end();
        if comment::value(comment, "sent_id").is_some() {
            self.progress.announced_at = Some(number);
        }
        if let Some(names) = comment::value(comment, "global.columns") {
            // The comment is not kept, as the sentence is written back in CoNLL-U's columns.
            self.declared = Some(DeclaredColumns::parse(names)?);
            return Ok(());
        }
        if let Some(fields) = comment::value(comment, "global.Entity") {
            self.sentence.entity_field = declarations::entity_field(fields);
        }
        self.sentence.comments.push(Span::new(start, start + comment.len()));
        Ok(())
    }

    fn push_row(&mut self, start: usize, max_tokens: usize) -> Result<(), ReadErrorKind> {
        let text = &self.sentence.table.text;
        let Cells { layout, id, head, columns } = match &self.declared {
            Some(declared) => Cells::as_declared(text, start, declared)?,
            None => Cells::of(text, start, self.progress.layout)?,
        };
        self.progress.layout = layout;
        if columns.form.of(text).is_empty() {
            return Err(ReadErrorKind::EmptyForm);
        }
        let position = self.sentence.table.rows.len();
        if id.of(text).parse() != Ok(position + 1) {
            return self.push_extra(id, columns);
        }
        if position == max_tokens {
            return Err(ReadErrorKind::TooManyTokens { limit: max_tokens });
        }
        let head = match head.of(text) {
            "_" => Head::Unknown,
            "" if layout.is_none() => Head::Unknown,
            number => match number.parse::<usize>() {
                Ok(0) => Head::Root,
                Ok(id) => Head::Token(id - 1),
                Err(_) => return Err(ReadErrorKind::InvalidHead { found: excerpt(number) }),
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
                if std::mem::replace(&mut self.progress.multiword_end, last) > position {
                    return Err(ReadErrorKind::MultiwordRange);
                }
                Some(position..=last - 1)
            }
            (_, Some((after, _))) if after == position => None,
            _ => {
                let expected = position + 1;
                return Err(ReadErrorKind::UnexpectedId { expected, found: excerpt(found) });
            }
        };
        self.sentence.extras.push(ExtraRow { position, id, columns, covers });
        Ok(())
    }
}
