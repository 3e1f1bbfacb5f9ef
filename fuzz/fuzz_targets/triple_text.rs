#![no_main]

use sentplan_triples::{Format, TripleReader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TripleReader::new(bytes, Format::Text).for_each(drop));
