//! The terms of RDF, as the results of a SPARQL query spell them.

use crate::Value;
use crate::resource::iri;

pub(super) enum Term<'a> {
    /// An IRI, or the label of a blank node with its `_:`.
    Resource(&'a str),
    Literal {
        value: Value,
        language: Option<&'a str>,
    },
}

impl<'a> Term<'a> {
    /// CSV has IRIs bare, and TSV has them in angle brackets.
    pub(super) fn of(cell: &'a str) -> Self {
        let bracketed = cell.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
        match bracketed.filter(|iri| iri.contains(':') && !iri.contains(' ')) {
            Some(iri) => Self::Resource(iri),
            None if iri::is_web(cell)
                || ["_:", "mailto:"].iter().any(|scheme| cell.starts_with(scheme)) =>
            {
                Self::Resource(cell)
            }
            None => Self::tagged(cell)
                .unwrap_or_else(|| Self::Literal { value: cell.into(), language: None }),
        }
    }

    /// `"pilot"@en` or `"4"^^<…#integer>`.
    fn tagged(cell: &'a str) -> Option<Self> {
        let (quoted, tag) = cell.split_at(cell.rfind('"').filter(|_| cell.starts_with('"'))? + 1);
        let language = tag.strip_prefix('@');
        let datatype = tag.strip_prefix("^^").map(|datatype| datatype.trim_matches(['<', '>']));
        language.or(datatype).filter(|tag| !tag.contains(' '))?;
        Some(Self::Literal { value: iri::literal(&unescaped(quoted)?, datatype), language })
    }

    /// A literal's text, or a resource's name.
    pub(super) fn into_text(self) -> String {
        match self {
            Self::Resource(id) => iri::local_name(id),
            Self::Literal { value, .. } => value.text().into(),
        }
    }
}

/// The text of a string in double quotes. Its escapes are those of JSON, and `\'`.
pub(super) fn unescaped(quoted: &str) -> Option<String> {
    let parse = |quoted: &str| serde_json::from_str(quoted).ok();
    parse(quoted).or_else(|| parse(&quoted.replace("\\'", "'")))
}
