//! Reading METIS graphs.

use sentplan_cluster::{HmetisReader, Partitioner};

#[test]
fn each_format_reads_as_its_hypergraph() {
    let cases = [
        ("% a path, and two lone vertices\n5 2\n2\n1 4\n\n% four\n2\n\n", "2 5\n1 2\n2 4\n"),
        ("2 1 001\r\n2 7\r\n1 7", "1 2 1\n7 1 2\n"),
        ("2 1 10 1\n3 2\n4 1\n\n\n", "1 2 10\n1 2\n3\n4\n"),
        ("2 1 111\n9 3 2 0.5\n9 4 1 0.5\n", "1 2 11\n0.5 1 2\n3\n4\n"),
    ];
    let reader = HmetisReader::new();
    for (graph, hypergraph) in cases {
        let expected = reader.read(hypergraph.as_bytes()).unwrap();
        assert_eq!(reader.read_metis(graph.as_bytes()).unwrap(), expected);
    }
}

#[test]
fn two_triangles_part_at_their_bridge() {
    let file = "6 7\n2 3\n1 3\n1 2 4\n3 5 6\n4 6\n4 5\n";
    let graph = HmetisReader::new().read_metis(file.as_bytes()).unwrap();
    assert_eq!(Partitioner::new(2).partition(&graph).unwrap().cut(), 1.0);
}

#[test]
fn faults_are_named_with_their_line() {
    let cases = [
        ("", "line 1: expected a METIS header"),
        ("2 1 2\n", "line 1: expected a METIS header"),
        ("2 1 10 2\n1 1 2\n1 1 1\n", "line 1: expected a METIS header"),
        ("2 1\n3\n", "line 2: there is no vertex 3"),
        ("2 1\n1\n", "line 2: vertex 1 lists 1,"),
        ("2 2\n2 2\n", "line 2: vertex 1 lists 2,"),
        ("2 1\n\n1\n", "line 3: vertex 2 lists 1,"),
        ("2 1\n2\n\n", "line 3: vertex 1 lists 2,"),
        ("2 1 1\n2 5\n1 6\n", "line 3: vertex 2 lists 1,"),
        ("2 1 1\n2\n", "line 2: expected a weight"),
        ("2 0\n2\n1\n", "line 2: the header announces 0 edges"),
        ("2 2\n2\n1\n", "line 3: the header announces 2 edges"),
        ("3 1\n2\n1\n", "line 3: the file ends"),
        ("2 1\n2\n1\n1\n", "line 4: the file goes on"),
        ("99999999999 1\n", "line 1: there are more than 50000000 vertices"),
    ];
    for (file, expected) in cases {
        let message = HmetisReader::new().read_metis(file.as_bytes()).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{file:?}: {message}");
    }
}
