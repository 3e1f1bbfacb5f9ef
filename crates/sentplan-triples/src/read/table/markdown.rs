//! The tables in a Markdown document. All else in it is passed over.

use std::iter;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::reading::Table;
use super::row::Row;
use crate::read::Format;
use crate::read::lines::LineCounter;
use crate::read::settings::{Sets, Settings};

/// Reads a document, or the part of one that starts on `first_line`.
pub(in crate::read) fn read_markdown(
    document: &str,
    first_line: usize,
    settings: Settings,
) -> Sets<'static> {
    Box::new(tables(document, first_line).into_iter().flat_map(move |rows| {
        let table = Table::new(Format::Markdown, settings.clone());
        let rows = rows.into_iter().filter(|row| !row.is_blank()).map(Ok);
        table.read_headed(rows).unwrap_or_else(|error| Box::new(iter::once(Err(error))))
    }))
}

fn tables(document: &str, first_line: usize) -> Vec<Vec<Row>> {
    let (mut tables, mut rows, mut cells) = (Vec::new(), Vec::new(), Vec::<String>::new());
    let (mut lines, mut cell_end) = (LineCounter::new(document), None);
    for (event, bytes) in Parser::new_ext(document, Options::ENABLE_TABLES).into_offset_iter() {
        match (event, cells.last_mut()) {
            (Event::Start(Tag::TableCell), _) => {
                cells.push(String::new());
                cell_end = Some(bytes.end);
            }
            (Event::Text(text) | Event::Code(text), Some(cell)) => cell.push_str(&text),
            (Event::InlineHtml(tag), Some(cell)) if tag.starts_with("<br") => cell.push(' '),
            // Only what closes is surely markup: `Vec<u8>` is text.
            (Event::InlineHtml(tag), Some(cell)) => {
                let closing = format!(
                    "</{}>",
                    tag.trim_matches(['<', '/', '>']).split(' ').next().unwrap_or("")
                );
                let rest = document.get(bytes.start..cell_end.unwrap_or(0)).unwrap_or_default();
                if !rest.get(..rest.len().min(MAX_MARKUP_BYTES)).unwrap_or(&tag).contains(&closing)
                {
                    cell.push_str(&tag);
                }
            }
            (Event::End(TagEnd::TableHead | TagEnd::TableRow), _) => {
                // The parser drops the cells past the header's, which must not go unnoticed.
                let excess = document.get(cell_end.unwrap_or(0)..bytes.end).unwrap_or_default();
                cells.extend(
                    excess.split('|').filter(|cell| !cell.trim().is_empty()).map(String::from),
                );
                let line = first_line + lines.line_at(bytes.start) - 1;
                rows.push(Row::new(line, std::mem::take(&mut cells)));
            }
            (Event::End(TagEnd::Table), _) => tables.push(std::mem::take(&mut rows)),
            _ => {}
        }
    }
    tables
}

/// How far ahead a closing tag is looked for.
const MAX_MARKUP_BYTES: usize = 1_000;
