//! Files that are cut short, edited, foreign or newer.

use std::fs::{self, File};

use sentplan_similarity::{FragmentModel, ModelErrorKind, TripleModel};

use crate::{FILES, FRAGMENTS_PAPER, TRIPLES_FULL, load_as, utf16};

#[test]
fn a_file_cut_anywhere_is_truncated() {
    let file = FRAGMENTS_PAPER.trim_end();
    for bytes in [file.as_bytes().to_vec(), utf16(file, u16::to_le_bytes)] {
        for length in 0..bytes.len() {
            let error = load_as(file, &bytes[..length]).unwrap_err();
            assert!(matches!(error.kind(), ModelErrorKind::Truncated), "{length}: {error}");
        }
    }
}

#[test]
fn no_changed_digit_goes_unnoticed() {
    let body = FRAGMENTS_PAPER.find(r#""checksum""#).unwrap();
    for (at, digit) in FRAGMENTS_PAPER.match_indices(['1', '2', '3']).filter(|&(at, _)| at > body) {
        let mut edited = FRAGMENTS_PAPER.to_owned();
        edited.replace_range(at..at + digit.len(), "9");
        let error = FragmentModel::from_json(&edited).unwrap_err();
        assert!(matches!(error.kind(), ModelErrorKind::Edited), "{at}: {error}");
    }
}

#[test]
fn a_changed_added_or_removed_value_is_an_edit() {
    for (from, to) in [
        (r#""best""#, r#""min_cut""#),
        (r#""best""#, r#""no such method""#),
        (r#""kind": "triples""#, r#""kind": "fragments""#),
        (r#""version": 1"#, r#""version": 0"#),
        (r#""version": 1"#, r#""version": "1""#),
        (r#""version": 1"#, r#""version": 1, "note": null"#),
        (r#""version": 1"#, r#""version": 1, "version": 1"#),
        (r#""checksum""#, r#""old checksum""#),
        (r#""checksum": "crc32:fa8f1124","#, ""),
        (r#""weights": {"#, r#""weights": {"new": 0,"#),
        (r#""weights": {"#, r#""weights": {"group": 9,"#),
        (r#""country","#, ""),
        (r#""uses_context": true,"#, ""),
        ("true", "false"),
    ] {
        let error = TripleModel::from_json(&TRIPLES_FULL.replace(from, to)).unwrap_err();
        assert!(matches!(error.kind(), ModelErrorKind::Edited), "{to}: {error}");
    }
}

#[test]
fn broken_json_is_an_edit_with_a_line() {
    let error = load_as(TRIPLES_FULL, TRIPLES_FULL.replace(r#""best","#, r#""best""#)).unwrap_err();
    assert_eq!(error.line(), Some(10));
    assert!(error.to_string().contains("my model.JSON: line 10: the model file was edited"));
}

#[test]
fn deep_nesting_does_not_overflow_a_small_stack() {
    let nest = "[".repeat(100_000) + &"]".repeat(100_000);
    let load = move || TripleModel::from_json(&TRIPLES_FULL.replace("true", &nest));
    let thread = std::thread::Builder::new().stack_size(128 << 10).spawn(load).unwrap();
    assert!(matches!(thread.join().unwrap().unwrap_err().kind(), ModelErrorKind::Edited));
}

#[test]
fn a_newer_version_is_reported_before_anything_else() {
    let newer = TRIPLES_FULL.replace(r#""version": 1"#, r#""version": 3"#);
    let reshaped = r#"{"kind": [], "version": 3, "checksum": 7, "format": "sentplan-model"}"#;
    for (kind, text) in FILES.into_iter().flat_map(|kind| {
        [&newer[..], &newer[..100], &newer.replace("true", "?"), reshaped]
            .map(|text| (kind, text.to_owned()))
    }) {
        let error = load_as(kind, text).unwrap_err();
        assert!(matches!(error.kind(), ModelErrorKind::NewerVersion { found: 3, .. }), "{error}");
    }
}

#[test]
fn a_file_past_the_size_limit_is_refused_unless_it_is_newer() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("model.json");
    for (version, cause) in [(1, "limit of 134217728 bytes"), (3, "format version 3")] {
        fs::write(&path, format!(r#"{{"format": "sentplan-model", "version": {version}, "#))
            .unwrap();
        File::options().write(true).open(&path).unwrap().set_len((128 << 20) + 1).unwrap();
        let message = TripleModel::load(&path).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn other_files_are_named_as_such() {
    for text in
        [&b"{}"[..], b"[1]", b"a,b,c", br#"{"format": 1, "version": 9}"#, b"\x80\x04\x95pickle"]
    {
        let error = load_as(TRIPLES_FULL, text).unwrap_err();
        assert!(matches!(error.kind(), ModelErrorKind::NotAModel), "{error}");
    }
    let error = FragmentModel::from_json(TRIPLES_FULL).unwrap_err();
    assert_eq!(error.to_string(), "this is a model of triples, not of fragments");
    let missing = FragmentModel::load("no-such-model.json").unwrap_err();
    assert!(matches!(missing.kind(), ModelErrorKind::Io(_)) && missing.path().is_some());
}

#[test]
fn an_embedded_file_skips_only_the_checksum() {
    use sentplan_similarity::TripleModel;

    let file = crate::TRIPLES_PAPER;
    let edited = file.replace("crc32:", "crc32:0").leak();
    assert!(TripleModel::from_json(edited).is_err());
    assert_eq!(TripleModel::from_embedded(edited).unwrap(), TripleModel::from_json(file).unwrap());

    let newer = file.replace("\"version\": 1", "\"version\": 3").leak();
    for refused in [newer, crate::FRAGMENTS_PAPER, &file[..100]] {
        let message = TripleModel::from_embedded(refused).unwrap_err().to_string();
        assert_eq!(message, TripleModel::from_json(refused).unwrap_err().to_string());
    }
}
