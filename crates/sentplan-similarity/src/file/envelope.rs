//! The keys that every model file has, and the order in which they are checked.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::ser::{PrettyFormatter, Serializer};

use super::checksum::checksum;
use super::members::{Member, members};
use super::{ModelError, ModelErrorKind, VERSION};

const FORMAT: &str = "sentplan-model";

/// The contents of one kind of model file.
pub(crate) trait Body: Serialize + DeserializeOwned {
    const KIND: &str;

    /// The earliest version of the format that can hold it.
    fn version(&self) -> u64 {
        1
    }
}

/// `T` is a string when writing. When reading, these keys have been checked already.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope<T, B> {
    format: T,
    version: u64,
    kind: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    checksum: Option<T>,
    model: B,
}

pub(crate) fn encode<B: Body>(model: &B) -> String {
    let write = |checksum| {
        let envelope =
            Envelope { format: FORMAT, version: model.version(), kind: B::KIND, checksum, model };
        // A value a line keeps changes readable. Indenting them would double the size.
        let mut bytes = Vec::new();
        let formatter = PrettyFormatter::with_indent(b"");
        let written = envelope.serialize(&mut Serializer::with_formatter(&mut bytes, formatter));
        written.expect("bodies have only string keys");
        String::from_utf8_lossy(&bytes).into_owned() + "\n"
    };
    let checksum = checksum(members(&write(None)).0);
    write(checksum.as_deref())
}

pub(crate) fn decode<B: Body>(json: &str) -> Result<B, ModelError> {
    let json = json.trim_start_matches('\u{feff}').trim_end();
    let (members, syntax) = members(json);
    refuse_newer(&members)?;
    if !json.is_empty() && !json.trim_start().starts_with('{') {
        return Err(ModelErrorKind::NotAModel.into());
    }
    syntax.map_err(|error| syntax_error(json, &error))?;
    if !has_format_tag(&members) {
        return Err(ModelErrorKind::NotAModel.into());
    }

    let kind = verified_kind(members).ok_or(ModelErrorKind::Edited)?;
    if kind != B::KIND {
        return Err(ModelErrorKind::WrongKind { expected: B::KIND, found: kind }.into());
    }
    Ok(parse(json).map_err(|error| malformed(&error))?.model)
}

/// Skips the checksum of a file that reads well. Any other gets the checks, for their message.
pub(crate) fn decode_embedded<B: Body>(json: &str) -> Result<B, ModelError> {
    match parse(json) {
        Ok(Envelope { version: 1..=VERSION, model, .. }) => Ok(model),
        _ => decode(json),
    }
}

fn parse<B: Body>(json: &str) -> serde_json::Result<Envelope<IgnoredAny, B>> {
    serde_json::from_str(json)
}

/// The file's kind, if the file is as a release wrote it.
fn verified_kind(mut members: Vec<Member<'_>>) -> Option<String> {
    let (kind, version): (String, u64) = (get(&members, "kind")?, get(&members, "version")?);
    let stated: String = get(&members, "checksum")?;
    members.remove(members.iter().position(|(key, _)| key == "checksum")?);
    ((1..=VERSION).contains(&version) && stated == checksum(members)?).then_some(kind)
}

/// Looks at nothing but `format` and `version`, since a later version may change all the rest.
pub(super) fn refuse_newer(members: &[Member<'_>]) -> Result<(), ModelErrorKind> {
    match get(members, "version") {
        Some(found) if found > VERSION && has_format_tag(members) => {
            Err(ModelErrorKind::NewerVersion { found })
        }
        _ => Ok(()),
    }
}

fn has_format_tag(members: &[Member<'_>]) -> bool {
    get::<String>(members, "format").as_deref() == Some(FORMAT)
}

fn get<T: DeserializeOwned>(members: &[Member<'_>], name: &str) -> Option<T> {
    let (_, value) = members.iter().find(|(key, _)| key == name)?;
    serde_json::from_str(value.get()).ok()
}

fn syntax_error(json: &str, error: &serde_json::Error) -> ModelError {
    // The parser calls a number that is cut after its sign or point invalid.
    let last_line = json.rsplit('\n').next().unwrap_or_default();
    let is_at_end = error.line() >= json.lines().count() && error.column() >= last_line.len();
    if error.is_eof() || is_at_end && json.ends_with(['-', '+', '.', 'e', 'E']) {
        ModelError::from(ModelErrorKind::Truncated).at_line(error.line())
    } else {
        malformed(error)
    }
}

fn malformed(error: &serde_json::Error) -> ModelError {
    let detail = error.to_string().replace(&format!(" at line {} ", error.line()), " at ");
    ModelError::from(ModelErrorKind::Malformed { detail }).at_line(error.line())
}
