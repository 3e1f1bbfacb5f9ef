//! Files with a right checksum and values that scoring could not use.

use serde_json::{Value, json};

use crate::checksum::with_checksum;
use crate::{FRAGMENTS_FULL, FRAGMENTS_PAPER, TRIPLES_FULL, load_as};

#[track_caller]
fn assert_refused(file: &str, pointer: &str, value: Value, cause: &str) {
    let mut edited: Value = serde_json::from_str(file).unwrap();
    *edited["model"].pointer_mut(pointer).unwrap() = value;
    let message = load_as(file, with_checksum(edited)).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn a_linear_model_is_checked() {
    let file = FRAGMENTS_PAPER;
    assert_refused(file, "/thresholds/plain", json!(0), "a threshold is 0.0");
    assert_refused(file, "/thresholds/parsed_in_order", json!(1.5), "a threshold is 1.5");
    assert_refused(file, "/scorer/paper/weights/same_root", json!(1e300), "a weight is 1e300");
    assert_refused(file, "/scorer/paper/intercept", json!(null), "invalid type");
    assert_refused(file, "/extra_features", json!(["x"]), "no weight for the feature `extra0.x`");
    assert_refused(file, "/lexicon/words/ann/1", json!(10_001), "rate is above 10000");
    assert_refused(file, "/method", json!("ward"), "unknown variant `ward`");
}

#[test]
fn trees_are_checked() {
    let (file, tree) = (FRAGMENTS_FULL, "/scorer/full/plain/trees/0");
    assert_refused(file, &format!("{tree}/0/0"), json!(141), "a node's feature is 141");
    assert_refused(file, &format!("{tree}/2/0"), json!(3e38), "a leaf is 3e38");
    assert_refused(file, &format!("{tree}/2"), json!([0.5]), "invalid length");
    assert_refused(file, "/scorer/full/parsed/intercept", json!(-3e38), "an intercept");
    assert_refused(file, "/scorer/full/features", json!([]), "number of features is 0");
    assert_refused(file, "/scorer/full/features/0", json!("new"), "unknown feature `new`");
    assert_refused(file, "/extra_features", json!(vec![""; 70_000]), "number of features");
}

#[test]
fn a_triple_model_is_checked() {
    let file = TRIPLES_FULL;
    assert_refused(file, "/largest_group", json!(0), "`largest_group` is 0");
    assert_refused(file, "/largest_scope", json!(u32::MAX), "`largest_scope` is");
    assert_refused(file, "/pair_bonus", json!(1e308), "a weight is 1e308");
    assert_refused(file, "/weights/group", json!(-1e7), "a weight is");
    assert_refused(file, "/complexity", json!("structure-2"), "unknown variant");
}
