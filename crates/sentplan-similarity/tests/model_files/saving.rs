//! Ways of saving a file that leave its model as it was.

use serde_json::Value;

use crate::checksum::with_checksum;
use crate::{FILES, FRAGMENTS_FULL, Model, TRIPLES_FULL, load_as, utf16};

/// JSON with the keys of each object in descending order.
fn reversed(value: &Value) -> String {
    let Value::Object(members) = value else { return value.to_string() };
    let members = members.iter().map(|(key, value)| (Value::from(&**key), reversed(value)));
    let mut members = Vec::from_iter(members.map(|(key, value)| format!("{key}:{value}")));
    members.sort_by(|a, b| b.cmp(a));
    format!("{{{}}}", members.join(","))
}

#[test]
fn layout_and_encoding_make_no_difference() {
    for file in FILES {
        let value: Value = serde_json::from_str(file).unwrap();
        let variants: [Vec<u8>; 8] = [
            format!("{value:#}").into(),
            reversed(&value).into(),
            file.replace('\n', "\r\n").into(),
            file.replace('\n', "\n\n\t").into(),
            file.trim_end().into(),
            format!("\u{feff}{file}").into(),
            utf16(file, u16::to_le_bytes),
            utf16(file, u16::to_be_bytes),
        ];
        for variant in variants {
            assert_eq!(load_as(file, variant).unwrap(), load_as(file, file).unwrap());
        }
    }
}

#[test]
fn the_spelling_of_a_value_makes_no_difference() {
    for (file, from, to) in [
        (TRIPLES_FULL, r#""pair_bonus": 0.05"#, r#""pair_bonus": 5.00E-2"#),
        (TRIPLES_FULL, r#""pair_bonus": 0.05"#, r#""pair_bonus": 0.050000000000000003"#),
        (TRIPLES_FULL, r#""intercept": 0.0"#, r#""intercept": 0"#),
        (TRIPLES_FULL, r#""intercept": 0.0"#, r#""intercept": -0.0"#),
        (FRAGMENTS_FULL, "café", r"caf\u00e9"),
    ] {
        assert!(file.contains(from), "{from}");
        assert_eq!(load_as(file, file.replace(from, to)).unwrap(), load_as(file, file).unwrap());
    }
}

#[test]
fn a_model_is_saved_with_the_documented_checksum() {
    for file in FILES {
        let model = load_as(file, file).unwrap();
        let json = match &model {
            Model::Fragments(model) => model.to_json(),
            Model::Triples(model) => model.to_json(),
        };
        let saved: Value = serde_json::from_str(&json).unwrap();
        assert_eq!(serde_json::from_str::<Value>(&with_checksum(saved.clone())).unwrap(), saved);
        assert_eq!(load_as(file, json).unwrap(), model);
    }
}

#[cfg(unix)]
#[test]
fn a_model_is_saved_through_a_symbolic_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let json = include_str!("version_1/triples_paper.json");
    let model = sentplan_similarity::TripleModel::from_json(json).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let [link, file, endless] = ["link", "file", "endless"].map(|name| folder.path().join(name));
    symlink("file", &link).unwrap();
    model.save(&link).unwrap();
    std::fs::set_permissions(&file, PermissionsExt::from_mode(0o640)).unwrap();
    model.save(&link).unwrap();
    assert!(link.is_symlink());
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(std::fs::read_to_string(file).unwrap(), model.to_json());

    symlink("endless", &endless).unwrap();
    assert!(model.save(&endless).is_err());
}
