//! The flags for reading a hypergraph.

use std::path::Path;

use sentplan::cluster::{HmetisError, HmetisReader, Hypergraph};

use crate::{configure, source};

/// The flags that limit an hMETIS file.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Reading")]
pub struct HmetisFlags {
    /// What the input holds
    #[arg(long, value_name = "NAME", value_parser = ["hgr"])]
    format: Option<String>,
    /// The longest line [default: 64 MiB]
    #[arg(long, value_name = "N")]
    max_line_bytes: Option<usize>,
    /// The most vertices [default: 50 million]
    #[arg(long, value_name = "N")]
    max_vertices: Option<usize>,
    /// The most edges [default: 50 million]
    #[arg(long, value_name = "N")]
    max_edges: Option<usize>,
    /// The most pins [default: 1000 million]
    #[arg(long, value_name = "N")]
    max_pins: Option<usize>,
}

impl HmetisFlags {
    /// The reader that the flags describe.
    pub fn reader(&self) -> HmetisReader {
        configure!(HmetisReader::new(), self => max_line_bytes, max_vertices, max_edges, max_pins)
    }

    /// Reads a file, or standard input for `-`.
    ///
    /// # Errors
    /// If it cannot be read, or is malformed.
    pub fn hypergraph(&self, path: &Path) -> Result<Hypergraph, HmetisError> {
        let reader = self.reader();
        if source::is_stdin(path) { reader.read(source::stdin()) } else { reader.read_file(path) }
    }
}
