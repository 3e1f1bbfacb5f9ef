//! The XML of WebNLG, with or without people's sentences.

use std::collections::HashMap;
use std::error::Error;
use std::{fmt, mem};

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::fields;
use super::limits::Limits;
use super::lines::LineCounter;
use super::settings::{Sets, Settings};
use super::{Format, ReadError, ReadErrorKind};
use crate::spelling::nfc;
use crate::{Triple, TripleSet};

/// A result for each entry, then an error if the XML itself is broken.
pub(super) fn read(document: &str, settings: Settings) -> Result<Sets<'static>, ReadError> {
    let mut parser = Parser { limits: settings.limits, line: 1, ..Parser::default() };
    if let Err(kind) = parser.parse(document) {
        parser.sets.push(Err(ReadError::new(parser.line, kind).ending_file()));
    }
    Ok(Box::new(parser.sets.into_iter()))
}

#[derive(Default)]
struct Parser {
    limits: Limits,
    /// Where the current event starts.
    line: usize,
    depth: usize,
    is_webnlg: bool,
    entry: Option<Entry>,
    /// Whether a `<modifiedtripleset>` is open. Some releases have `<otriple>`s in theirs.
    is_in_modified_set: bool,
    /// The text so far of the triple element that is open.
    triple_text: Option<String>,
    sets: Vec<Result<TripleSet, ReadError>>,
}

impl Parser {
    fn parse(&mut self, document: &str) -> Result<(), ReadErrorKind> {
        let mut reader = Reader::from_str(document);
        reader.config_mut().expand_empty_elements = true;
        let mut lines = LineCounter::new(document);
        loop {
            let event = reader.read_event().map_err(ill_formed)?;
            match event {
                Event::Eof => break,
                Event::Start(_) => self.depth += 1,
                Event::End(_) => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            self.limits.check_depth(self.depth)?;
            if let Err(kind) = self.handle(&event) {
                // A fault inside an entry spoils only that entry.
                let Some(entry) = &mut self.entry else { return Err(kind) };
                entry.fault.get_or_insert(ReadError::new(self.line, kind));
            }
            self.line = lines.line_at(reader.buffer_position() as usize);
        }
        self.line = document.lines().count().max(1);
        if !self.is_webnlg && !document.trim().is_empty() {
            Err(syntax("found no <benchmark> or <entry> element"))
        } else if self.depth > 0 {
            Err(syntax("the file ends inside an element; is it cut short?"))
        } else {
            Ok(())
        }
    }

    fn handle(&mut self, event: &Event<'_>) -> Result<(), ReadErrorKind> {
        match event {
            Event::Start(tag) => self.open(tag)?,
            Event::End(tag) => self.close(&tag.local_name().as_ref().to_ascii_lowercase())?,
            Event::Text(text) => self.push_text(text),
            Event::CData(text) => self.push_text(text),
            // Even outside a triple, an entity could stand for whole triples or entries.
            Event::GeneralRef(name) => self.push_text(&resolve(name)?),
            Event::DocType(text) if text.contains("<!ENTITY") => {
                return Err(syntax(
                    "declared entities are never expanded; write their text instead",
                ));
            }
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, tag: &BytesStart<'_>) -> Result<(), ReadErrorKind> {
        if self.triple_text.is_some() {
            return Err(syntax("an element stands inside a triple; write `<` as `&lt;`"));
        }
        match (&*tag.local_name().as_ref().to_ascii_lowercase(), &mut self.entry) {
            ("benchmark", _) => self.is_webnlg = true,
            ("entry", Some(_)) => return Err(syntax("an <entry> stands inside another")),
            ("entry", None) => {
                self.is_webnlg = true;
                let entry = Entry { line: self.line, depth: self.depth, ..Entry::default() };
                let entry = self.entry.insert(entry);
                (entry.id, entry.category) = (attribute(tag, "eid")?, attribute(tag, "category")?);
            }
            ("sortedtripleset", Some(entry)) => entry.references.push(Vec::new()),
            ("mtriple" | "striple", Some(_)) => self.triple_text = Some(String::new()),
            ("modifiedtripleset", Some(_)) => self.is_in_modified_set = true,
            ("otriple", Some(_)) if self.is_in_modified_set => {
                self.triple_text = Some(String::new())
            }
            ("mtriple", None) => return Err(syntax("an <mtriple> stands outside any <entry>")),
            _ => {}
        }
        Ok(())
    }

    fn push_text(&mut self, text: &str) {
        if let Some(triple_text) = &mut self.triple_text {
            triple_text.push_str(text);
        }
    }

    fn close(&mut self, name: &str) -> Result<(), ReadErrorKind> {
        let Some(entry) = &mut self.entry else { return Ok(()) };
        let text = nfc(self.triple_text.take().unwrap_or_default().trim());
        self.is_in_modified_set &= name != "modifiedtripleset";
        match name {
            _ if self.depth < entry.depth => {
                self.sets.extend(self.entry.take().map(Entry::into_set))
            }
            _ if entry.fault.is_some() => {}
            "mtriple" | "otriple" if name == "mtriple" || self.is_in_modified_set => {
                self.limits.check_triples(entry.triples.len() + 1)?;
                entry.triples.push(parse_triple(&text)?);
                entry.indices.insert(text, entry.triples.len() - 1);
            }
            "striple" => entry.open_sentence.push(text),
            "sentence" | "sortedtripleset" => entry.close_sentence(),
            _ => {}
        }
        Ok(())
    }
}

/// The text of each triple that a person put in one sentence.
type Sentence = Vec<String>;

#[derive(Default)]
struct Entry {
    line: usize,
    depth: usize,
    /// The first, if there are several.
    fault: Option<ReadError>,
    id: Option<String>,
    category: Option<String>,
    triples: Vec<Triple>,
    /// References name a triple by repeating its text exactly.
    indices: HashMap<String, usize>,
    references: Vec<Vec<Sentence>>,
    open_sentence: Sentence,
}

impl Entry {
    fn close_sentence(&mut self) {
        let sentence = mem::take(&mut self.open_sentence);
        if let Some(reference) = self.references.last_mut() {
            reference.push(sentence);
        }
    }

    fn into_set(self) -> Result<TripleSet, ReadError> {
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        let count = self.triples.len();
        if count == 0 {
            return Err(ReadError::new(self.line, syntax("the entry has no <mtriple>")));
        }
        // Dropping an unknown triple could make its reference look complete.
        let index = |text| self.indices.get(text).copied().unwrap_or(count);
        let mut set = TripleSet::of(self.triples);
        for reference in &self.references {
            set = set.with_reference(
                reference.iter().map(|said| said.iter().map(index).collect::<Vec<_>>()),
            );
        }
        if let Some(id) = self.id {
            set = set.with_id(id);
        }
        if let Some(category) = self.category {
            set = set.with_category(category);
        }
        Ok(set)
    }
}

fn parse_triple(text: &str) -> Result<Triple, ReadErrorKind> {
    let separator = if text.contains(" | ") { " | " } else { "|" };
    fields::triple(text.splitn(3, separator))
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Result<Option<String>, ReadErrorKind> {
    for found in tag.attributes().with_checks(false) {
        let found = found.map_err(ill_formed)?;
        if found.key.as_ref().eq_ignore_ascii_case(name) {
            return Ok(Some(nfc(&found
                .normalized_value(XmlVersion::Implicit1_0)
                .map_err(ill_formed)?)));
        }
    }
    Ok(None)
}

/// Resolves character references and XML's five entities. Declared entities are never expanded.
fn resolve(name: &BytesRef<'_>) -> Result<String, ReadErrorKind> {
    let character = name.resolve_char_ref().map_err(ill_formed)?.map(String::from);
    character
        .or_else(|| resolve_xml_entity(name).map(String::from))
        .ok_or_else(|| syntax(format!("`&{};` is not expanded; write its text instead", &**name)))
}

/// The parser's own message gives only the class of a fault, and its source gives the cause.
fn ill_formed(error: impl Error) -> ReadErrorKind {
    syntax(error.source().unwrap_or(&error))
}

fn syntax(message: impl fmt::Display) -> ReadErrorKind {
    ReadErrorKind::syntax(Format::WebNlg, message)
}
