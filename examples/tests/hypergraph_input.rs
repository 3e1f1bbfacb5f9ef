//! How the programs tell METIS graphs from hMETIS hypergraphs.

use clap::Parser;
use sentplan_examples::HmetisFlags;

/// Two triangles and a bridge in METIS, and also six edges on seven vertices in hMETIS.
const AMBIGUOUS: &str = "6 7\n2 3\n1 3\n1 2 4\n3 5 6\n4 6\n4 5\n";

#[derive(Parser)]
struct Args {
    #[command(flatten)]
    input: HmetisFlags,
}

#[test]
fn the_flag_decides_then_the_extension_then_the_content() {
    let folder = tempfile::tempdir().unwrap();
    let cases = [
        ("a.graph", "--format hgr", AMBIGUOUS, 7),
        ("a.hgr", "--format graph", AMBIGUOUS, 6),
        ("a.hgr", "", AMBIGUOUS, 7),
        ("a.GRAPH", "", AMBIGUOUS, 6),
        ("a.txt", "", AMBIGUOUS, 6),
        ("a.txt", "", "2 4\n2 3\n1 3 4\n", 4),
    ];
    for (name, flags, content, vertex_count) in cases {
        let path = folder.path().join(name);
        std::fs::write(&path, content).unwrap();
        let args = Args::parse_from(["program"].into_iter().chain(flags.split_whitespace()));
        let hypergraph = args.input.hypergraph(&path).unwrap();
        assert_eq!(hypergraph.vertex_count(), vertex_count, "{name} {flags}");
    }
}
