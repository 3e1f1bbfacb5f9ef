//! Reads a hypergraph from an hMETIS file.

use std::fs::File;
use std::io::{BufRead, Read};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::hmetis_lines::{Lines, field, lines, vertex, weight};
use super::{HmetisError, HmetisErrorKind, Hypergraph};

/// More lines than this are not a title, but a file in some other format.
const MAX_TITLE_LINES: usize = 50;

/// Reads the files of hMETIS, which KaHyPar and Mt-KaHyPar use too, and
/// [the graphs of METIS](Self::read_metis).
///
/// All four formats are read, and weights may be decimals. `%` starts a comment. A title
/// above the header is passed over, and so are blank lines if the header's counts still add up.
///
/// ```
/// use sentplan_cluster::HmetisReader;
///
/// let hypergraph = HmetisReader::new().read("2 4 1\n7 1 2\n9 2 3 4\n".as_bytes())?;
/// assert_eq!(hypergraph.edge_weights().collect::<Vec<_>>(), [7.0, 9.0]);
/// # Ok::<(), sentplan_cluster::HmetisError>(())
/// ```
///
/// When serialized, each key is the name of the method that sets it, and may be left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[must_use]
pub struct HmetisReader {
    pub(super) max_line_bytes: usize,
    max_vertices: usize,
    max_edges: usize,
    pub(super) max_pins: usize,
}

impl Default for HmetisReader {
    fn default() -> Self {
        Self {
            max_line_bytes: 64 << 20,
            max_vertices: 50_000_000,
            max_edges: 50_000_000,
            max_pins: 1_000_000_000,
        }
    }
}

impl HmetisReader {
    /// A reader with the default limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Limits the length of a line, as UTF-8. The default is 64 MiB.
    pub fn max_line_bytes(self, max_line_bytes: usize) -> Self {
        Self { max_line_bytes, ..self }
    }

    /// Limits the vertices of a hypergraph, partition file or fix file. The default is 50 million.
    pub fn max_vertices(self, max_vertices: usize) -> Self {
        Self { max_vertices, ..self }
    }

    /// Limits the edges that a header may claim. The default is 50 million.
    pub fn max_edges(self, max_edges: usize) -> Self {
        Self { max_edges, ..self }
    }

    /// Limits the pins of all edges together, repeats included. The default is 1,000 million.
    pub fn max_pins(self, max_pins: usize) -> Self {
        Self { max_pins, ..self }
    }

    /// Reads a hypergraph. Its vertices are the file's less one.
    ///
    /// # Errors
    /// If the input is unreadable or malformed, or passes a limit.
    pub fn read(&self, input: impl Read) -> Result<Hypergraph, HmetisError> {
        let mut lines = lines(input, self.max_line_bytes);
        let header = Header::find(&mut lines)?;
        lines.first_gap = None;
        self.read_body(&header, &mut lines).map_err(|kind| match (kind, lines.first_gap) {
            (HmetisErrorKind::Truncated { .. }, line @ Some(_)) => {
                HmetisError { path: None, line, kind: HmetisErrorKind::EmptyEdge }
            }
            (kind, _) => lines.error(kind),
        })
    }

    /// Reads a hypergraph from a file. Errors will name it.
    ///
    /// ```
    /// let error = sentplan_cluster::HmetisReader::new().read_file("missing.hgr").unwrap_err();
    /// assert!(error.to_string().starts_with("missing.hgr: "));
    /// ```
    ///
    /// # Errors
    /// As for [`read`](Self::read), and if the file cannot be opened.
    pub fn read_file(&self, path: impl AsRef<Path>) -> Result<Hypergraph, HmetisError> {
        read_path(path.as_ref(), |file| self.read(file))
    }

    /// Reads a partition file: the block of each vertex, counted from 0, one a line.
    ///
    /// # Errors
    /// If a line is anything else, or the file passes a limit.
    pub fn read_blocks(&self, input: impl Read) -> Result<Vec<usize>, HmetisError> {
        self.read_column(input, |text| field(text, "a block number"))
    }

    /// Reads a fix file: as a partition file, with -1 for a vertex that is free.
    ///
    /// # Errors
    /// If a line is anything else, or the file passes a limit.
    pub fn read_fixed(&self, input: impl Read) -> Result<Vec<Option<usize>>, HmetisError> {
        self.read_column(input, |text| {
            (text != "-1").then(|| field(text, "a block number or -1")).transpose()
        })
    }

    /// Reads a value for each vertex, one a line.
    fn read_column<T>(
        &self,
        input: impl Read,
        parse: fn(&str) -> Result<T, HmetisErrorKind>,
    ) -> Result<Vec<T>, HmetisError> {
        let mut lines = lines(input, self.max_line_bytes);
        let mut values = Vec::new();
        while let Some(text) = lines.next().transpose() {
            let value = text.and_then(parse).map_err(|kind| lines.error(kind))?;
            if values.len() == self.max_vertices {
                return Err(
                    lines.error(HmetisErrorKind::TooManyVertices { limit: self.max_vertices })
                );
            }
            values.push(value);
        }
        Ok(values)
    }

    pub(super) fn check_counts(&self, vertices: u64, edges: u64) -> Result<(), HmetisErrorKind> {
        if vertices > self.max_vertices as u64 {
            return Err(HmetisErrorKind::TooManyVertices { limit: self.max_vertices });
        }
        if edges > self.max_edges as u64 {
            return Err(HmetisErrorKind::TooManyEdges { limit: self.max_edges });
        }
        Ok(())
    }

    fn read_body(
        &self,
        header: &Header,
        lines: &mut Lines<impl BufRead>,
    ) -> Result<Hypergraph, HmetisErrorKind> {
        self.check_counts(header.vertices, header.edges)?;
        let mut builder = Hypergraph::builder(header.vertices as usize);
        let (mut pins, mut pins_left) = (Vec::new(), self.max_pins);
        let announced = header.edges.saturating_add(if header.has_vertex_weights {
            header.vertices
        } else {
            0
        });
        for index in 0..announced {
            let text =
                lines.next()?.ok_or(HmetisErrorKind::Truncated { missing: announced - index })?;
            if let Some(vertex) = index.checked_sub(header.edges) {
                builder
                    .set_vertex_weight(vertex as usize, weight(text)?)
                    .map_err(HmetisErrorKind::Hypergraph)?;
            } else {
                let weight = header.read_edge(text, &mut pins, pins_left)?;
                pins_left = pins_left
                    .checked_sub(pins.len())
                    .ok_or(HmetisErrorKind::TooManyPins { limit: self.max_pins })?;
                builder
                    .add_edge(pins.iter().copied(), weight)
                    .map_err(HmetisErrorKind::Hypergraph)?;
            }
        }
        if lines.next()?.is_some() {
            return Err(HmetisErrorKind::Surplus);
        }
        builder.build().map_err(HmetisErrorKind::Hypergraph)
    }
}

/// Opens a file for `read`, and names it in any error.
pub(super) fn read_path(
    path: &Path,
    read: impl FnOnce(File) -> Result<Hypergraph, HmetisError>,
) -> Result<Hypergraph, HmetisError> {
    File::open(path)
        .map_err(|cause| HmetisError { path: None, line: None, kind: HmetisErrorKind::Io(cause) })
        .and_then(read)
        .map_err(|error| HmetisError { path: Some(path.into()), ..error })
}

struct Header {
    edges: u64,
    vertices: u64,
    has_edge_weights: bool,
    has_vertex_weights: bool,
}

impl Header {
    /// Passes over titles, which are lines that do not start as a number does.
    fn find(lines: &mut Lines<impl BufRead>) -> Result<Self, HmetisError> {
        let mut at_first_line = None;
        for _ in 0..=MAX_TITLE_LINES {
            match lines.next() {
                Ok(Some(text))
                    if text
                        .trim_start_matches(['+', '-'])
                        .starts_with(|c: char| c.is_ascii_digit()) =>
                {
                    return Self::parse(text).ok_or_else(|| lines.error(HmetisErrorKind::Header));
                }
                Ok(Some(_)) => at_first_line.get_or_insert(lines.error(HmetisErrorKind::Header)),
                Ok(None) => break,
                Err(kind) => return Err(lines.error(kind)),
            };
        }
        Err(at_first_line.unwrap_or_else(|| lines.error(HmetisErrorKind::Header)))
    }

    fn parse(text: &str) -> Option<Self> {
        let numbers: Vec<u64> =
            text.split_whitespace().take(4).map(|n| n.parse().ok()).collect::<Option<_>>()?;
        let (edges, vertices, format) = match numbers[..] {
            [edges, vertices] => (edges, vertices, 0),
            [edges, vertices, format @ (0 | 1 | 10 | 11)] => (edges, vertices, format),
            _ => return None,
        };
        Some(Self {
            edges,
            vertices,
            has_edge_weights: format % 10 == 1,
            has_vertex_weights: format >= 10,
        })
    }

    /// Fills `pins`, up to one past `max_pins`, and gives the weight.
    fn read_edge(
        &self,
        text: &str,
        pins: &mut Vec<usize>,
        max_pins: usize,
    ) -> Result<f64, HmetisErrorKind> {
        let mut fields = text.split_whitespace();
        let weight =
            if self.has_edge_weights { weight(fields.next().unwrap_or_default())? } else { 1.0 };
        let vertex_count = self.vertices as usize;
        pins.clear();
        for text in fields.take(max_pins.saturating_add(1)) {
            pins.push(vertex(text, vertex_count)?);
        }
        if pins.is_empty() { Err(HmetisErrorKind::EmptyEdge) } else { Ok(weight) }
    }
}
