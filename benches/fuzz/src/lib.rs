//! What several fuzz targets check.

#[path = "../../../crates/sentplan-similarity/tests/model_files/checksum.rs"]
mod checksum;
mod models;
mod triples;

pub use models::{checksum_load_and_plan, load_and_plan};
pub use triples::{check_set, read_triples};
