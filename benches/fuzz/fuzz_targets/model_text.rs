//! Any text as a model file. Give it the frozen models as seeds.

#![no_main]

use sentplan_fuzz::{load_and_plan, seal_load_and_plan};

libfuzzer_sys::fuzz_target!(|json: &str| {
    load_and_plan(json);
    if let Ok(file) = serde_json::from_str(json) {
        seal_load_and_plan(file);
    }
});
