//! The XML of WebNLG, with or without people's sentences.

use std::collections::HashMap;
use std::{fmt, mem};

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::fields::{self, nfc};
use super::{Format, ReadError, ReadErrorKind};
use crate::{Triple, TripleSet};

/// A result for each entry, then an error if the XML itself is broken.
pub(super) fn read(document: &str) -> Vec<Result<TripleSet, ReadError>> {
    let mut parser = Parser { line: 1, ..Parser::default() };
    if let Err(kind) = parser.parse(document) {
        parser.sets.push(Err(ReadError::new(parser.line, kind)));
    }
    parser.sets
}

#[derive(Default)]
struct Parser {
    /// Where the current event starts.
    line: usize,
    depth: usize,
    is_webnlg: bool,
    entry: Option<Entry>,
    /// The text so far of the triple element that is open.
    triple_text: Option<String>,
    sets: Vec<Result<TripleSet, ReadError>>,
}

impl Parser {
    fn parse(&mut self, document: &str) -> Result<(), ReadErrorKind> {
        let mut reader = Reader::from_str(document);
        reader.config_mut().expand_empty_elements = true;
        let mut counted = 0;
        loop {
            match reader.read_event().map_err(syntax)? {
                Event::Start(tag) => self.open(&tag)?,
                Event::End(tag) => self.close(tag.local_name().as_ref()),
                Event::Text(text) => self.push_text(&text),
                Event::CData(text) => self.push_text(&text),
                Event::GeneralRef(name) if self.triple_text.is_some() => {
                    self.push_text(&resolve(&name)?);
                }
                Event::Eof => break,
                _ => {}
            }
            let position = reader.buffer_position() as usize;
            let passed = document.as_bytes().get(counted..position).unwrap_or_default();
            self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
            counted = position;
        }
        self.line = document.lines().count().max(1);
        if !self.is_webnlg {
            Err(syntax("found no <benchmark> or <entry> element"))
        } else if self.depth > 0 {
            Err(syntax("the file ends inside an element; is it cut short?"))
        } else {
            Ok(())
        }
    }

    fn open(&mut self, tag: &BytesStart<'_>) -> Result<(), ReadErrorKind> {
        self.depth += 1;
        if self.triple_text.is_some() {
            return Err(syntax("an element stands inside a triple; write `<` as `&lt;`"));
        }
        match (tag.local_name().as_ref(), &mut self.entry) {
            ("benchmark", _) => self.is_webnlg = true,
            ("entry", Some(_)) => return Err(syntax("an <entry> stands inside another")),
            ("entry", None) => {
                self.is_webnlg = true;
                let (id, category) = (attribute(tag, "eid")?, attribute(tag, "category")?);
                self.entry = Some(Entry { line: self.line, id, category, ..Entry::default() });
            }
            ("sortedtripleset", Some(entry)) => entry.references.push(Vec::new()),
            ("mtriple" | "striple", Some(_)) => self.triple_text = Some(String::new()),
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

    fn close(&mut self, name: &str) {
        self.depth = self.depth.saturating_sub(1);
        let Some(entry) = &mut self.entry else { return };
        let text = nfc(self.triple_text.take().unwrap_or_default().trim());
        match name {
            "mtriple" => {
                entry.triples.push(parse_triple(&text).map_err(|k| ReadError::new(self.line, k)));
                entry.indices.insert(text, entry.triples.len() - 1);
            }
            "striple" => entry.open_sentence.push(text),
            "sentence" | "sortedtripleset" => entry.close_sentence(),
            "entry" => self.sets.extend(self.entry.take().map(Entry::into_set)),
            _ => {}
        }
    }
}

/// The text of each triple that a person put in one sentence.
type Sentence = Vec<String>;

#[derive(Default)]
struct Entry {
    line: usize,
    id: Option<String>,
    category: Option<String>,
    triples: Vec<Result<Triple, ReadError>>,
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
        let triples: Vec<_> = self.triples.into_iter().collect::<Result<_, _>>()?;
        if triples.is_empty() {
            return Err(ReadError::new(self.line, syntax("the entry has no <mtriple>")));
        }
        // Dropping an unknown triple could make its reference look complete.
        let index = |text| self.indices.get(text).copied().unwrap_or(triples.len());
        let mut set = TripleSet::new(&triples);
        for reference in &self.references {
            set = set.with_reference(reference.iter().map(|said| said.iter().map(index).collect()));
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
    fields::triple(&text.splitn(3, separator).collect::<Vec<_>>())
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Result<Option<String>, ReadErrorKind> {
    let Some(found) = tag.try_get_attribute(name).map_err(syntax)? else { return Ok(None) };
    Ok(Some(nfc(&found.normalized_value(XmlVersion::Implicit1_0).map_err(syntax)?)))
}

/// Resolves character references and XML's five entities. Declared entities are never expanded.
fn resolve(name: &BytesRef<'_>) -> Result<String, ReadErrorKind> {
    let character = name.resolve_char_ref().map_err(syntax)?.map(String::from);
    character
        .or_else(|| resolve_xml_entity(name).map(String::from))
        .ok_or_else(|| syntax(format!("`&{};` is not expanded; write its text instead", &**name)))
}

fn syntax(message: impl fmt::Display) -> ReadErrorKind {
    ReadErrorKind::syntax(Format::WebNlg, message)
}
