//! Makes facts of any tree of values, through serde.

#![no_main]

use sentplan_fuzz::check_set;
use sentplan_triples::{RecordMapping, TripleSet};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(value) = serde_json::from_slice::<serde_json::Value>(bytes) else { return };
    let set = TripleSet::from_record(&value);
    assert_eq!(TripleSet::from_record(&value), set);
    let mapped = RecordMapping::new().named_by("a").skip("b.c").rename("d", "name").facts(&value);
    set.iter().chain(&mapped).for_each(check_set);
});
