//! Reads a graph from a METIS file.
//!
//! After the header, line `v` lists the neighbours of vertex `v`. So each edge is there twice, and
//! a blank line is a vertex with no edges.

use std::io::{BufRead, Read};
use std::path::Path;

use rustc_hash::FxHashMap;

use super::hmetis_lines::{Lines, field, lines, vertex, weight};
use super::hmetis_reader::read_path;
use super::{HmetisError, HmetisErrorKind, HmetisReader, Hypergraph};

impl HmetisReader {
    /// Reads a METIS graph, as a hypergraph whose edges have two pins.
    ///
    /// Vertices may have one weight and edges a weight. Vertex sizes are passed over.
    ///
    /// ```
    /// let path = "3 2\n2\n1 3\n2\n";
    /// let graph = sentplan_cluster::HmetisReader::new().read_metis(path.as_bytes())?;
    /// assert_eq!((graph.vertex_count(), graph.edge_count()), (3, 2));
    /// # Ok::<(), sentplan_cluster::HmetisError>(())
    /// ```
    ///
    /// # Errors
    /// If the input is unreadable or malformed, or passes a limit. Each edge must be listed once
    /// at both its ends, with one weight.
    pub fn read_metis(&self, input: impl Read) -> Result<Hypergraph, HmetisError> {
        let mut lines = lines(input, self.max_line_bytes);
        self.read_graph(&mut lines).map_err(|kind| lines.error(kind))
    }

    /// Reads a METIS graph from a file. Errors will name it.
    ///
    /// # Errors
    /// As for [`read_metis`](Self::read_metis), and if the file cannot be opened.
    pub fn read_metis_file(&self, path: impl AsRef<Path>) -> Result<Hypergraph, HmetisError> {
        read_path(path.as_ref(), |file| self.read_metis(file))
    }

    fn read_graph(&self, lines: &mut Lines<impl BufRead>) -> Result<Hypergraph, HmetisErrorKind> {
        let header = lines.next()?.and_then(Header::parse).ok_or(HmetisErrorKind::MetisHeader)?;
        self.check_counts(header.vertices, header.edges)?;
        if header.edges > self.max_pins as u64 / 2 {
            return Err(HmetisErrorKind::TooManyPins { limit: self.max_pins });
        }
        let vertex_count = header.vertices as usize;
        let mut builder = Hypergraph::builder(vertex_count);
        // The weights of the edges that have been seen only from their lower end.
        let mut unanswered = FxHashMap::default();
        let mut edges_left = header.edges;
        let miscount = HmetisErrorKind::EdgeCount { announced: header.edges };

        for own in 0..vertex_count {
            let missing = (vertex_count - own) as u64;
            let text = lines.next_or_blank()?.ok_or(HmetisErrorKind::Truncated { missing })?;
            let mut fields = text.split_whitespace();
            if header.has_vertex_sizes {
                field::<u64>(fields.next().unwrap_or_default(), "a vertex size")?;
            }
            if header.has_vertex_weights {
                let weight = weight(fields.next().unwrap_or_default())?;
                builder.set_vertex_weight(own, weight).map_err(HmetisErrorKind::Hypergraph)?;
            }
            while let Some(text) = fields.next() {
                let other = vertex(text, vertex_count)?;
                let weight = match header.has_edge_weights {
                    true => weight(fields.next().unwrap_or_default())?,
                    false => 1.0,
                };
                let is_sound = if own < other {
                    unanswered.insert([own, other], weight).is_none()
                } else {
                    unanswered.remove(&[other, own]) == Some(weight)
                };
                if !is_sound {
                    return Err(unmatched([own, other]));
                }
                if own < other {
                    let Some(left) = edges_left.checked_sub(1) else { return Err(miscount) };
                    edges_left = left;
                    builder.add_edge([own, other], weight).map_err(HmetisErrorKind::Hypergraph)?;
                }
            }
        }
        if let Some(&ends) = unanswered.keys().min() {
            return Err(unmatched(ends));
        }
        if edges_left > 0 {
            return Err(miscount);
        }
        if lines.next()?.is_some() {
            return Err(HmetisErrorKind::Surplus);
        }
        builder.build().map_err(HmetisErrorKind::Hypergraph)
    }
}

fn unmatched([vertex, neighbour]: [usize; 2]) -> HmetisErrorKind {
    HmetisErrorKind::UnmatchedNeighbour { vertex: vertex + 1, neighbour: neighbour + 1 }
}

struct Header {
    vertices: u64,
    edges: u64,
    has_vertex_sizes: bool,
    has_vertex_weights: bool,
    has_edge_weights: bool,
}

impl Header {
    fn parse(text: &str) -> Option<Self> {
        let numbers: Vec<u64> =
            text.split_whitespace().take(5).map(|n| n.parse().ok()).collect::<Option<_>>()?;
        let (vertices, edges, format) = match numbers[..] {
            [vertices, edges] => (vertices, edges, 0),
            [vertices, edges, format] | [vertices, edges, format, 0 | 1] => {
                (vertices, edges, format)
            }
            _ => return None,
        };
        let flags = [format / 100, format / 10 % 10, format % 10];
        let [has_vertex_sizes, has_vertex_weights, has_edge_weights] = flags.map(|flag| flag == 1);
        let header =
            Self { vertices, edges, has_vertex_sizes, has_vertex_weights, has_edge_weights };
        flags.iter().all(|&flag| flag <= 1).then_some(header)
    }
}
