//! Writes hypergraphs and their blocks as hMETIS does.

use std::io::{self, BufWriter, Write};

use super::Hypergraph;

/// Writes a hypergraph in the shortest hMETIS format that holds its weights.
///
/// Weights that are not whole are written as decimals, which other tools do not read.
///
/// ```
/// let mut builder = sentplan_cluster::Hypergraph::builder(3);
/// builder.add_edge([0, 2], 5.0)?;
/// let mut file = Vec::new();
/// sentplan_cluster::write_hmetis(&builder.build()?, &mut file)?;
/// assert_eq!(file, b"1 3 1\n5 1 3\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the output fails.
pub fn write_hmetis(hypergraph: &Hypergraph, output: impl Write) -> io::Result<()> {
    let mut output = BufWriter::new(output);
    let has_edge_weights = hypergraph.edge_weights().any(|weight| weight != 1.0);
    let has_vertex_weights = hypergraph.vertex_weights().any(|weight| weight != 1.0);
    let format = match (has_vertex_weights, has_edge_weights) {
        (false, false) => "",
        (false, true) => " 1",
        (true, false) => " 10",
        (true, true) => " 11",
    };
    writeln!(output, "{} {}{format}", hypergraph.edge_count(), hypergraph.vertex_count())?;
    for (pins, weight) in hypergraph.edges().zip(hypergraph.edge_weights()) {
        if has_edge_weights {
            write!(output, "{weight} ")?;
        }
        let last = pins.len() - 1;
        for (place, pin) in pins.enumerate() {
            write!(output, "{}{}", pin + 1, if place == last { '\n' } else { ' ' })?;
        }
    }
    for weight in hypergraph.vertex_weights().filter(|_| has_vertex_weights) {
        writeln!(output, "{weight}")?;
    }
    output.flush()
}

/// Writes an hMETIS partition file: the block of each vertex, one a line.
///
/// ```
/// let mut file = Vec::new();
/// sentplan_cluster::write_hmetis_blocks(&[0, 1, 1], &mut file)?;
/// assert_eq!(file, b"0\n1\n1\n");
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
/// If the output fails.
pub fn write_hmetis_blocks(blocks: &[usize], output: impl Write) -> io::Result<()> {
    let mut output = BufWriter::new(output);
    blocks.iter().try_for_each(|block| writeln!(output, "{block}"))?;
    output.flush()
}
