use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use serde_json::ser::{PrettyFormatter, Serializer};

use super::ModelErrorKind;

const FORMAT: &str = "sentplan-model";
pub(super) const VERSION: u64 = 1;

/// The contents of one kind of model file.
pub(crate) trait Body: Serialize + DeserializeOwned {
    const KIND: &str;
}

#[derive(Serialize, Deserialize)]
struct Envelope<B> {
    format: String,
    version: u64,
    kind: String,
    model: B,
}

/// Read before the rest, so that a foreign or newer file is named as such.
#[derive(Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<serde_json::Value>,
    kind: Option<String>,
}

pub(crate) fn encode<B: Body>(model: &B) -> String {
    let envelope =
        Envelope { format: FORMAT.into(), version: VERSION, kind: B::KIND.into(), model };
    // A value a line keeps changes readable. Indenting them would double the size.
    let mut bytes = Vec::new();
    let mut serializer = Serializer::with_formatter(&mut bytes, PrettyFormatter::with_indent(b""));
    envelope.serialize(&mut serializer).expect("bodies have only string keys");
    String::from_utf8_lossy(&bytes).into_owned() + "\n"
}

pub(crate) fn decode<B: Body>(json: &str) -> Result<B, ModelErrorKind> {
    let json = json.trim_start_matches('\u{feff}');
    let header: Header = parse(json)?;
    if header.format.as_deref() != Some(FORMAT) {
        return Err(ModelErrorKind::NotAModel);
    }
    if let Some(found) = header.version.and_then(|v| v.as_u64()).filter(|&found| found != VERSION) {
        return Err(ModelErrorKind::UnknownVersion { found });
    }
    if let Some(found) = header.kind.filter(|found| found != B::KIND) {
        return Err(ModelErrorKind::WrongKind { expected: B::KIND, found });
    }
    parse(json).map(|envelope: Envelope<B>| envelope.model)
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T, ModelErrorKind> {
    serde_json::from_str(json).map_err(|error| {
        if error.is_eof() {
            ModelErrorKind::Truncated { line: error.line() }
        } else {
            ModelErrorKind::Malformed { line: error.line(), detail: error.to_string() }
        }
    })
}
