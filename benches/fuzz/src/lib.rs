//! What several fuzz targets check.

mod models;
#[path = "../../../crates/sentplan-similarity/tests/model_files/seal.rs"]
mod seal;
mod triples;

pub use models::{load_and_plan, seal_load_and_plan};
pub use triples::read_triples;
