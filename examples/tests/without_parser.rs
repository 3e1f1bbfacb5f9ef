//! A program that parses no text. Tests that share a file share a binary, so none here may parse.

mod weights;

use sentplan::cluster::{Method, linkage};
use sentplan::{Format, TriplePlanner, TripleReader};

#[test]
fn clustering_and_saying_facts_link_no_parser_weights() {
    let dendrogram = linkage(&mut [1.0, 5.0, 4.0], 3, Method::Average).unwrap();
    assert_eq!(dendrogram.cut_at(2.0).unwrap().labels(), [0, 0, 1]);

    let record = serde_json::json!({"name": "Ann", "likes": "tea"});
    assert_eq!(sentplan::describe(&record).unwrap(), "Ann likes tea.");

    let set = TripleReader::new(&b"Ann,likes,tea"[..], Format::Csv).next().unwrap().unwrap();
    let explanation = TriplePlanner::open().explain_set(&set).unwrap();
    assert_eq!(explanation.plan().text(), "Ann likes tea.");

    assert!(!weights::has_parser_weights());
}
