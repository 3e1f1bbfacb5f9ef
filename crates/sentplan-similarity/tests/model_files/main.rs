//! The model file format.

mod checksum;
mod damage;
mod frozen;
mod inspecting;
mod saving;
mod values;

use sentplan_similarity::{FragmentModel, ModelError, TripleModel};

const FRAGMENTS_PAPER: &str = include_str!("version_1/fragments_paper.json");
const FRAGMENTS_FULL: &str = include_str!("version_1/fragments_full.json");
const TRIPLES_PAPER: &str = include_str!("version_1/triples_paper.json");
const TRIPLES_FULL: &str = include_str!("version_1/triples_full.json");
const FRAGMENTS_PROSE: &str = include_str!("version_2/fragments_prose.json");
const TRIPLES_ORDERED: &str = include_str!("version_2/triples_ordered.json");
const FILES: [&str; 6] = [
    FRAGMENTS_PAPER,
    FRAGMENTS_FULL,
    TRIPLES_PAPER,
    TRIPLES_FULL,
    FRAGMENTS_PROSE,
    TRIPLES_ORDERED,
];

#[derive(Debug, PartialEq)]
enum Model {
    Fragments(FragmentModel),
    Triples(TripleModel),
}

/// Loads `bytes` from disk, as the kind of model that `original` is.
fn load_as(original: &str, bytes: impl AsRef<[u8]>) -> Result<Model, ModelError> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my model.JSON");
    std::fs::write(&path, bytes).unwrap();
    if original.contains(r#""kind": "fragments""#) {
        FragmentModel::load(path).map(Model::Fragments)
    } else {
        TripleModel::load(path).map(Model::Triples)
    }
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}
