//! Any bytes as a parser model, alone and under a right header. Give it the model in
//! `crates/sentplan-parse/tests/cases` as a seed.

#![no_main]

use sentplan_parse::Parser;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Parser::from_bytes(bytes);
    let body = bytes.get(24..).unwrap_or_default();
    let checksum = crc32fast::hash(body).to_le_bytes();
    let file = [&b"sentplan parser\n\x01\0\0\0"[..], &checksum, body].concat();
    if let Ok(parser) = Parser::from_bytes(&file) {
        let sentences = parser.parse("Otters swim. They don't fly");
        assert_eq!(sentences.iter().map(|sentence| sentence.tokens().len()).sum::<usize>(), 7);
    }
});
