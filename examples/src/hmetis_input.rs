//! The flags for reading a hypergraph.

use std::io::{self, Read};
use std::path::Path;

use anyhow::Context;
use sentplan::cluster::{HmetisReader, Hypergraph};

use crate::source::{self, Source};
use crate::{configure, note};

/// The flags for an hMETIS or METIS file.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Reading")]
pub struct HmetisFlags {
    /// What the input holds: hgr for hMETIS, graph for METIS [default: by extension, then content]
    #[arg(long, value_name = "NAME", value_parser = ["hgr", "graph", "metis"])]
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
    pub fn hypergraph(&self, path: &Path) -> anyhow::Result<Hypergraph> {
        let (reader, name) = (self.reader(), path.display());
        let extension = path.extension().map(|text| text.to_string_lossy().to_lowercase());
        let format = self.format.as_ref().or(extension.as_ref()).map(String::as_str);
        let mut input = Recorded { source: source::open(path)?, bytes: Vec::new() };
        if matches!(format, Some("graph" | "metis")) {
            return reader.read_metis(input.source).with_context(|| name.to_string());
        }
        // Many METIS graphs are valid hMETIS too, but next to no hypergraph is valid METIS.
        if self.format.is_none()
            && let Ok(graph) = reader.read_metis(&mut input)
            && graph.edge_count() > 0
        {
            if format != Some("hgr") {
                note(format_args!(
                    "{name}: read as a METIS graph; --format hgr reads it as hMETIS"
                ));
                return Ok(graph);
            }
            note(format_args!(
                "{name}: read as hMETIS; if it is a METIS graph, add --format graph"
            ));
        }
        reader.read(input.bytes.chain(input.source)).with_context(|| name.to_string())
    }
}

/// Keeps what was read, so that a pipe can be read again from its start.
struct Recorded {
    source: Source,
    bytes: Vec<u8>,
}

impl Read for Recorded {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        self.bytes.extend_from_slice(&buffer[..count]);
        Ok(count)
    }
}
