//! Any text as a model file. Give it the frozen models as seeds.

#![no_main]

use sentplan_fuzz::{checksum_load_and_plan, load_and_plan};

libfuzzer_sys::fuzz_target!(|json: &str| {
    load_and_plan(json);
    if let Ok(file) = serde_json::from_str(json) {
        checksum_load_and_plan(file);
    }
});
