//! Reads the tables of Markdown as triples or records.

#![no_main]

use sentplan_fuzz::read_triples;
use sentplan_triples::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| read_triples(bytes, Format::Markdown));
