use std::io::{BufRead, BufReader, Read};
use std::str::FromStr;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::builder::is_weight;
use super::{HmetisError, HmetisErrorKind, Hypergraph, HypergraphBuilder};

/// Reads the files of hMETIS, which KaHyPar and Mt-KaHyPar use too.
///
/// All four formats are read, and weights may be decimals. `%` starts a comment. Blank lines
/// are passed over as long as the counts in the header still add up.
///
/// ```
/// use sentplan_cluster::HmetisReader;
///
/// let hypergraph = HmetisReader::new().read("2 4 1\n7 1 2\n9 2 3 4\n".as_bytes())?;
/// assert_eq!(hypergraph.edge_weights().collect::<Vec<_>>(), [7.0, 9.0]);
/// # Ok::<(), sentplan_cluster::HmetisError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct HmetisReader {
    max_vertices: usize,
}

impl Default for HmetisReader {
    fn default() -> Self {
        Self { max_vertices: 50_000_000 }
    }
}

impl HmetisReader {
    /// A reader with the default limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the most vertices that a header may claim. The default is 50 million.
    pub fn max_vertices(self, max_vertices: usize) -> Self {
        Self { max_vertices }
    }

    /// Reads a hypergraph. Its vertices are the file's less one.
    ///
    /// # Errors
    /// If the input is unreadable or malformed, or its header is over the limit.
    pub fn read(&self, input: impl Read) -> Result<Hypergraph, HmetisError> {
        let mut lines = lines(input);
        self.read_hypergraph(&mut lines).map_err(|kind| match (kind, lines.first_gap) {
            (HmetisErrorKind::Truncated { .. }, Some(line)) => {
                HmetisError { line, kind: HmetisErrorKind::EmptyEdge }
            }
            (kind, _) => HmetisError { line: lines.number.max(1), kind },
        })
    }

    /// Reads a partition file: the block of each vertex, counted from 0, one a line.
    ///
    /// # Errors
    /// If a line is anything else.
    pub fn read_blocks(&self, input: impl Read) -> Result<Vec<usize>, HmetisError> {
        lines(input).collect(|text| field(text, "a block number"))
    }

    /// Reads a fix file: as a partition file, with -1 for a vertex that is free.
    ///
    /// # Errors
    /// If a line is anything else.
    pub fn read_fixed(&self, input: impl Read) -> Result<Vec<Option<usize>>, HmetisError> {
        lines(input)
            .collect(|text| (text != "-1").then(|| field(text, "a block number or -1")).transpose())
    }

    fn read_hypergraph(
        &self,
        lines: &mut Lines<impl BufRead>,
    ) -> Result<Hypergraph, HmetisErrorKind> {
        let header = lines.next()?.and_then(Header::parse).ok_or(HmetisErrorKind::Header)?;
        if header.vertices > self.max_vertices as u64 {
            return Err(HmetisErrorKind::TooManyVertices {
                claimed: header.vertices,
                limit: self.max_vertices,
            });
        }
        lines.first_gap = None;
        let mut builder = Hypergraph::builder(header.vertices as usize);
        let mut pins = Vec::new();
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
                header.read_edge(text, &mut pins, &mut builder)?;
            }
        }
        if lines.next()?.is_some() {
            return Err(HmetisErrorKind::Surplus);
        }
        builder.build().map_err(HmetisErrorKind::Hypergraph)
    }
}

struct Header {
    edges: u64,
    vertices: u64,
    has_edge_weights: bool,
    has_vertex_weights: bool,
}

impl Header {
    fn parse(text: &str) -> Option<Self> {
        let numbers: Vec<u64> =
            text.split_whitespace().map(|n| n.parse().ok()).collect::<Option<_>>()?;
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

    fn read_edge(
        &self,
        text: &str,
        pins: &mut Vec<usize>,
        builder: &mut HypergraphBuilder,
    ) -> Result<(), HmetisErrorKind> {
        let mut fields = text.split_whitespace();
        let weight =
            if self.has_edge_weights { weight(fields.next().unwrap_or_default())? } else { 1.0 };
        let vertex_count = self.vertices as usize;
        pins.clear();
        for text in fields {
            let pin = field(text, "a vertex id")?;
            if !(1..=vertex_count).contains(&pin) {
                return Err(HmetisErrorKind::UnknownVertex { pin, vertex_count });
            }
            pins.push(pin - 1);
        }
        if pins.is_empty() {
            return Err(HmetisErrorKind::EmptyEdge);
        }
        builder
            .add_edge(pins.iter().copied(), weight)
            .map(drop)
            .map_err(HmetisErrorKind::Hypergraph)
    }
}

fn field<T: FromStr>(text: &str, expected: &'static str) -> Result<T, HmetisErrorKind> {
    text.parse().map_err(|_| unexpected(text, expected))
}

fn weight(text: &str) -> Result<f64, HmetisErrorKind> {
    let weight = text.parse().ok().filter(|&weight| is_weight(weight));
    weight.ok_or_else(|| unexpected(text, "a weight from 0 to 1e100"))
}

fn unexpected(text: &str, expected: &'static str) -> HmetisErrorKind {
    HmetisErrorKind::Unexpected {
        expected,
        found: text.chars().take(40).flat_map(char::escape_debug).collect(),
    }
}

/// The lines that hold data.
struct Lines<R> {
    input: R,
    bytes: Vec<u8>,
    number: usize,
    /// The first blank line that has data after it.
    first_gap: Option<usize>,
}

fn lines(input: impl Read) -> Lines<impl BufRead> {
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
    Lines {
        input: BufReader::with_capacity(1 << 16, decoded),
        bytes: Vec::new(),
        number: 0,
        first_gap: None,
    }
}

impl<R: BufRead> Lines<R> {
    fn next(&mut self) -> Result<Option<&str>, HmetisErrorKind> {
        let mut blank = None;
        loop {
            self.bytes.clear();
            if self.input.read_until(b'\n', &mut self.bytes).map_err(HmetisErrorKind::Io)? == 0 {
                return Ok(None);
            }
            self.number += 1;
            match self.bytes.trim_ascii() {
                [] => blank = blank.or(Some(self.number)),
                [b'%', ..] => {}
                _ => break,
            }
        }
        self.first_gap = self.first_gap.or(blank);
        // A comment may be in any encoding.
        let data = self.bytes.split(|&byte| byte == b'%').next().unwrap_or_default().trim_ascii();
        let text = str::from_utf8(data).ok().filter(|text| !text.contains('\r'));
        text.map(Some).ok_or_else(|| {
            unexpected(&String::from_utf8_lossy(data), "a line of numbers that ends in LF or CRLF")
        })
    }

    fn collect<T>(
        mut self,
        parse: fn(&str) -> Result<T, HmetisErrorKind>,
    ) -> Result<Vec<T>, HmetisError> {
        let values =
            std::iter::from_fn(|| self.next().transpose().map(|text| text.and_then(parse)));
        values.collect::<Result<_, _>>().map_err(|kind| HmetisError { line: self.number, kind })
    }
}
