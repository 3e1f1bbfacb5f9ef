//! The frozen models with some of their numbers, and their method, replaced.

#![no_main]

use serde_json::Value;

macro_rules! frozen {
    ($($name:literal),*) => {
        [$(include_str!(concat!(
            "../../../crates/sentplan-similarity/tests/model_files/version_1/", $name, ".json"
        ))),*]
    };
}

const FILES: [&str; 4] =
    frozen!["fragments_paper", "fragments_full", "triples_paper", "triples_full"];
const FRAGMENT_METHODS: [&str; 4] = ["single", "complete", "average", "iterative"];
const TRIPLE_METHODS: [&str; 3] = ["best", "greedy_cover", "min_cut"];

/// Where a run of numbers starts, its length, and their new digits and power of ten.
type Edit = (u16, u8, i8, i8);

libfuzzer_sys::fuzz_target!(|input: (u8, u8, Vec<Edit>)| {
    let (file, method, edits) = input;
    let mut file: Value = serde_json::from_str(FILES[usize::from(file) % FILES.len()]).unwrap();
    let methods = if file["kind"] == "triples" { &TRIPLE_METHODS[..] } else { &FRAGMENT_METHODS };
    file["model"]["method"] = methods[usize::from(method) % methods.len()].into();
    let mut numbers = numbers(&mut file["model"]);
    for (start, length, digits, power) in edits {
        let value = f64::from(digits) * 10_f64.powi((power / 2).into());
        let start = usize::from(start) % numbers.len();
        for number in numbers[start..].iter_mut().take(usize::from(length) + 1) {
            **number = if number.is_u64() { (value.abs() as u64).into() } else { value.into() };
        }
    }
    sentplan_fuzz::checksum_load_and_plan(file);
});

fn numbers(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Number(_) => vec![value],
        Value::Array(elements) => elements.iter_mut().flat_map(numbers).collect(),
        Value::Object(members) => members.values_mut().flat_map(numbers).collect(),
        _ => Vec::new(),
    }
}
