//! What an IRI stands for: a name, an address or a datatype.

use percent_encoding::percent_decode_str;

use crate::key::{Cue, Key};
use crate::spelling::nfc;
use crate::{Datatype, Value};

const XSD: [&str; 2] = ["http://www.w3.org/2001/XMLSchema#", "xsd:"];

/// The vocabularies whose datatypes are units and currencies.
const UNITS: [&str; 2] = ["http://dbpedia.org/datatype/", "http://qudt.org/vocab/unit/"];

/// The last part of an IRI, with its percent escapes decoded.
pub(crate) fn local_name(iri: &str) -> String {
    let trimmed = iri.trim_end_matches(['/', '#']);
    // DBpedia's names may hold a slash, as `AC/DC` does.
    let separators = ["#", "dbpedia.org/resource/", "/", ":"];
    let split = separators.iter().find_map(|&separator| trimmed.rsplit_once(separator));
    let local = split.map_or(trimmed, |(_, local)| local);
    let decoded = percent_decode_str(local).decode_utf8().unwrap_or(local.into());
    nfc(Some(decoded.trim()).filter(|name| !name.is_empty()).unwrap_or(iri))
}

/// Whether the text is an address on the web, with nothing around it.
pub(crate) fn is_web(text: &str) -> bool {
    (text.starts_with("http://") || text.starts_with("https://")) && !text.contains(' ')
}

/// The IRI as a reader would use it, if its end is no name: a mailbox, a site, a file or a query.
pub(crate) fn as_address(iri: &str) -> Option<&str> {
    let Some((_, rest)) = iri.split_once("://").filter(|_| is_web(iri)) else {
        return ["mailto:", "tel:"]
            .iter()
            .find_map(|scheme| iri.strip_prefix(scheme))
            .filter(|address| !address.is_empty());
    };
    let is_site = !rest.trim_end_matches('/').contains(['/', '#']);
    let is_file = rest.rsplit_once('.').is_some_and(|(_, end)| Cue::FILE_ENDING.has(end));
    let is_query = rest.contains('?') && rest.contains('=');
    (is_site || is_file || is_query).then_some(iri)
}

/// Whether the objects of this predicate are addresses, whatever they end in.
pub(crate) fn takes_address(predicate: &Key) -> bool {
    predicate.is(Cue::ADDRESS) || Cue::ADDRESS.has(predicate.split_head().1)
}

/// A literal, with its type where its spelling would not show that.
pub(crate) fn literal(text: &str, datatype: Option<&str>) -> Value {
    let text = if text.trim().is_empty() { "\"\"".into() } else { nfc(text.trim()) };
    let datatype = datatype.unwrap_or_default();
    match XSD.iter().find_map(|space| datatype.strip_prefix(space)) {
        Some("boolean") => Value::new(text, Datatype::Boolean),
        Some("anyURI") => Value::new(text, Datatype::Identifier),
        _ if UNITS.iter().any(|space| datatype.starts_with(space)) => {
            Value::quantity(text, unit(&local_name(datatype)))
        }
        _ => text.into(),
    }
}

/// The usual symbol for a unit's code, such as `KGM`. Any other name stays as it is.
pub(crate) fn unit(name: &str) -> &str {
    let mut units =
        include_str!("../../data/units.txt").lines().filter_map(|line| line.split_once(' '));
    units.find(|&(code, _)| code == name && code != "#").map_or(name, |(_, symbol)| symbol)
}
