//! Reads each kind of hMETIS and METIS file, and writes hypergraphs back.

#![no_main]

use sentplan_cluster::{HmetisReader, write_hmetis};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let reader = HmetisReader::new().max_vertices(10_000).max_pins(500);
    if let Ok(blocks) = reader.read_blocks(bytes) {
        assert!(reader.read_fixed(bytes).unwrap().into_iter().eq(blocks.into_iter().map(Some)));
    }
    for hypergraph in [reader.read(bytes), reader.read_metis(bytes)].into_iter().flatten() {
        let mut file = Vec::new();
        write_hmetis(&hypergraph, &mut file).unwrap();
        assert_eq!(reader.read(&file[..]).unwrap(), hypergraph);
    }
});
