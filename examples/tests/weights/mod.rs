//! Looks for the parser's weights in the running program.

use std::{env, fs};

/// They are read from disk, since naming their static would link them.
pub(crate) fn has_parser_weights() -> bool {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/sentplan-models/models/parser.bin");
    let (weights, program) =
        (fs::read(path).unwrap(), fs::read(env::current_exe().unwrap()).unwrap());
    let sample = &weights[weights.len() / 2..][..64];
    program.windows(sample.len()).any(|bytes| bytes == sample)
}
