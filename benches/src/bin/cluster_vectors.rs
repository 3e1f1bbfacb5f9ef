//! Our side of `versus_fastcluster.py`.
//!
//! Takes `DIMENSIONS METRIC METHOD` as arguments and little-endian `f32` coordinates on standard
//! input. Prints the seconds that clustering took, then the height of each merge.

use std::error::Error;
use std::io::Read;
use std::time::Instant;

use sentplan_cluster::{Metric, Vectors};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [dimensions, metric, method] = &arguments[..] else {
        return Err("expected DIMENSIONS METRIC METHOD".into());
    };
    let metric = if metric == "cosine" { Metric::Cosine } else { Metric::Euclidean };
    let mut bytes = Vec::new();
    std::io::stdin().read_to_end(&mut bytes)?;
    let coordinates: Vec<_> = bytes.as_chunks().0.iter().map(|&x| f32::from_le_bytes(x)).collect();

    let start = Instant::now();
    let vectors = Vectors::new(&coordinates, dimensions.parse()?)?;
    let dendrogram = vectors.linkage(metric, method.parse()?)?;
    println!("{}", start.elapsed().as_secs_f64());
    for step in dendrogram.steps() {
        println!("{}", step.dissimilarity);
    }
    Ok(())
}
