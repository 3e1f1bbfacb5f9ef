//! Reading and writing hMETIS files.

use sentplan_cluster::{
    Balance, HmetisReader, Hypergraph, HypergraphError, Partitioner, write_hmetis,
    write_hmetis_blocks,
};

fn read(bytes: impl AsRef<[u8]>) -> Hypergraph {
    HmetisReader::new().read(bytes.as_ref()).unwrap()
}

fn written(hypergraph: &Hypergraph) -> String {
    let mut bytes = Vec::new();
    write_hmetis(hypergraph, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn all_four_formats_round_trip() {
    let files = [
        "2 4\n1 2\n3 4\n",
        include_str!("cases/fmt1.hgr"),
        "1 2 10\n1 2\n0\n2.5\n",
        include_str!("cases/fmt11.hgr"),
    ];
    for file in files {
        assert_eq!(written(&read(file)), file);
    }
}

#[test]
fn comments_and_repeated_pins_change_nothing() {
    for file in [include_str!("cases/comments.hgr"), include_str!("cases/duplicate_pins.hgr")] {
        assert_eq!(written(&read(file)), "2 4\n1 2\n3 4\n");
        assert_eq!(Partitioner::new(2).partition(&read(file)).unwrap().cut(), 0.0);
    }
}

#[test]
fn files_read_alike_however_they_were_saved() {
    let file = include_str!("cases/fmt11.hgr");
    let utf16 = format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants = [
        file.replace('\n', " \r\n\r\n").into_bytes(),
        format!("\u{feff}\n{}", file.trim_end().replace(' ', "\t")).into_bytes(),
        [b"% caf\xe9\n", file.as_bytes()].concat(),
        utf16,
        format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        file.replace('\n', "\r").into_bytes(),
        file.replace('\n', "\r\r\n").into_bytes(),
        file.replace('\n', "\n\u{feff}").into_bytes(),
        format!("Café circuit\n# exported in 2020\n\n{file}").into_bytes(),
    ];
    for variant in variants {
        assert_eq!(read(variant), read(file));
    }
}

#[test]
fn weights_decide_the_bisection() {
    let exact = Partitioner::new(2).balance(Balance::Epsilon(0.0));
    let result = exact.partition(&read(include_str!("cases/fmt11.hgr"))).unwrap();
    assert_eq!((result.to_partition().to_groups(), result.cut()), (vec![vec![0], vec![1, 2]], 7.0));
    let error =
        Partitioner::new(2).partition(&read(include_str!("cases/infeasible.hgr"))).unwrap_err();
    assert!(error.to_string().starts_with("infeasible: vertex 1 (index 0) weighs 50"), "{error}");
}

#[test]
fn faults_are_named_with_their_line() {
    let faults = [
        (include_str!("cases/zero_pin.hgr"), "line 2: there is no vertex 0: ids start at 1"),
        (include_str!("cases/empty_edge.hgr"), "line 3: the edge has no vertex"),
        ("2 2 10\n\n1 2\n1\n1\n", "line 2: the edge has no vertex"),
        ("1 2 1\n7\n", "line 2: the edge has no vertex"),
        ("", "line 1: expected a header"),
        ("1 2 3\n1 2\n", "line 1: expected a header"),
        ("1 4000000000\n1 2\n", "line 1: there are more than 50000000 vertices"),
        ("4000000000 2\n1 2\n", "line 1: there are more than 50000000 edges"),
        ("4000 2\r\n1 2\r", "line 2: the file ends, but its header announces 3999 more"),
        ("Only\nwords\n", "line 1: expected a header"),
        ("-1 2\n1 2\n1 2\n", "line 1: expected a header"),
        ("1\0 \x002\0\n\0", "line 1: the text is neither UTF-8 nor UTF-16"),
        ("1 2\n1 2\n1 2\n", "line 3: the file goes on"),
        ("1 2\n1 3\n", "line 2: there is no vertex 3"),
        ("1 2\n1 x\n", "line 2: expected a vertex id, found `x`"),
        ("1 2 1\nNaN 1 2\n", "line 2: expected a weight"),
        ("1 2 10\n1 2\n1 2\n1\n", "line 3: expected a weight"),
    ];
    for (file, expected) in faults {
        let message = HmetisReader::new().read(file.as_bytes()).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn limits_are_exact_and_named() {
    let file = "2 4\n1 2\n2 3 4\n".as_bytes();
    let check = |set: fn(HmetisReader, usize) -> HmetisReader, needed, expected| {
        assert!(set(HmetisReader::new(), needed).read(file).is_ok());
        let message = set(HmetisReader::new(), needed - 1).read(file).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}");
    };
    check(
        HmetisReader::max_line_bytes,
        5,
        "line 3: the line has more than 4 bytes; `max_line_bytes`",
    );
    check(HmetisReader::max_vertices, 4, "line 1: there are more than 3 vertices; `max_vertices`");
    check(HmetisReader::max_edges, 2, "line 1: there are more than 1 edges; `max_edges`");
    check(HmetisReader::max_pins, 5, "line 3: there are more than 4 pins; `max_pins`");

    let reader = HmetisReader::new().max_vertices(1).max_line_bytes(100);
    assert_eq!(reader.read_blocks(&b"0\n1\n"[..]).unwrap_err().line(), Some(2));
    assert_eq!(reader.read(std::io::repeat(b'1')).unwrap_err().line(), Some(1));
    let saved = r#"{"max_vertices": 1, "max_line_bytes": 100}"#;
    assert_eq!(serde_json::from_str::<HmetisReader>(saved).unwrap(), reader);
}

#[test]
fn errors_name_the_file() {
    let path = "tests/cases/zero_pin.hgr";
    let error = HmetisReader::new().read_file(path).unwrap_err();
    assert_eq!((error.path(), error.line()), (Some(path.as_ref()), Some(2)));
}

#[test]
fn partition_and_fix_files() {
    let mut file = Vec::new();
    write_hmetis_blocks(&[2, 0, 1], &mut file).unwrap();
    assert_eq!(HmetisReader::new().read_blocks(&file[..]).unwrap(), [2, 0, 1]);
    assert_eq!(HmetisReader::new().read_fixed(&b"-1\n1\n"[..]).unwrap(), [None, Some(1)]);
    assert_eq!(HmetisReader::new().read_blocks(&b"0\n-1\n"[..]).unwrap_err().line(), Some(2));
}

#[test]
fn the_builder_refuses_bad_parts_and_stays_usable() {
    use HypergraphError::*;
    let mut builder = Hypergraph::builder(2);
    assert!(matches!(builder.add_edge([], 1.0), Err(EmptyEdge { edge: 0, .. })));
    assert!(matches!(builder.add_edge([0, 2], 1.0), Err(UnknownVertex { vertex: 2, .. })));
    assert!(matches!(builder.add_edge([0, 1], -1.0), Err(EdgeWeight { .. })));
    assert!(matches!(builder.set_vertex_weight(1, f64::NAN), Err(VertexWeight { vertex: 1, .. })));
    assert_eq!(written(&builder.build().unwrap()), "0 2\n");
    assert_eq!(Hypergraph::builder(usize::MAX).build(), Err(TooLarge));
}
