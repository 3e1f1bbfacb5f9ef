//! The flags for reading a hypergraph.

use sentplan::cluster::HmetisReader;

use crate::configure;

/// The flags that limit an hMETIS file.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Reading")]
pub struct HmetisFlags {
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
}
