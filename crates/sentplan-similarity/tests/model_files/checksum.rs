//! A second implementation of the checksum, from its description in `docs/models.md`.

use serde_json::Value;

/// The text of `file` with the checksum that its contents call for.
pub(crate) fn with_checksum(mut file: Value) -> String {
    if let Some(members) = file.as_object_mut() {
        members.remove("checksum");
        let checksum = crc32fast::hash(&canonical(&Value::Object(members.clone())));
        members.insert("checksum".into(), format!("crc32:{checksum:08x}").into());
    }
    file.to_string()
}

fn canonical(value: &Value) -> Vec<u8> {
    let string =
        |text: &str| [b"s", &(text.len() as u64).to_be_bytes()[..], text.as_bytes()].concat();
    match value {
        Value::Null => b"n".into(),
        Value::Bool(true) => b"t".into(),
        Value::Bool(false) => b"f".into(),
        Value::Number(number) => {
            [b"d", &(number.as_f64().unwrap_or_default() + 0.0).to_be_bytes()[..]].concat()
        }
        Value::String(text) => string(text),
        Value::Array(elements) => {
            [b"[", &Vec::from_iter(elements.iter().flat_map(canonical))[..], b"]"].concat()
        }
        Value::Object(members) => {
            let mut members = Vec::from_iter(members);
            members.sort_by_key(|&(key, _)| key);
            let bytes = members.iter().flat_map(|(key, value)| [string(key), canonical(value)]);
            [b"{", &Vec::from_iter(bytes.flatten())[..], b"}"].concat()
        }
    }
}
