//! Reads plain text, and fuses each document.

#![no_main]

use sentplan_fragments::TextReader;
use sentplan_realize::Fuser;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let reader = TextReader::new(bytes).keep_going(true).max_line_bytes(1_000);
    for fragments in reader.flatten() {
        for fragment in &fragments {
            assert_ne!(fragment.tokens().len(), 0);
            assert_eq!(&fragment.to_plain(), fragment);
        }
        Fuser::new().fuse(&fragments);
    }
});
