//! What must hold of any model file that loads.

use sentplan::fragments::Scheme;
use sentplan::similarity::{FragmentRequest, GroupError};
use sentplan::{ConllReader, Fragment, FragmentModel, FragmentPlanner, TripleModel, TriplePlanner};

const FRAGMENTS: &[u8] = include_bytes!(
    "../../../crates/sentplan-similarity/tests/model_files/version_1/fragments.conllu"
);

/// Gives the file a right checksum, so that its values are looked at.
pub fn checksum_load_and_plan(file: serde_json::Value) {
    load_and_plan(&crate::checksum::with_checksum(file));
}

/// Whatever loads must plan, give finite scores, and be the same when saved and loaded again.
pub fn load_and_plan(json: &str) {
    if let Ok(model) = FragmentModel::from_json(json) {
        assert_eq!(FragmentModel::from_json(&model.to_json()).unwrap(), model);
        plan_fragments(&model);
    }
    if let Ok(model) = TripleModel::from_json(json) {
        assert_eq!(TripleModel::from_json(&model.to_json()).unwrap(), model);
        plan_triples(&model);
    }
}

fn plan_fragments(model: &FragmentModel) {
    let parsed: Vec<_> = ConllReader::new(FRAGMENTS)
        .map(|sentence| Fragment::from_sentence(&sentence.unwrap(), Scheme::UdV2).unwrap())
        .collect();
    for fragments in [parsed.iter().map(Fragment::to_plain).collect(), parsed] {
        match model.similarities(&FragmentRequest::new(&fragments)) {
            Err(GroupError::MissingFeature { .. }) => return,
            finite => drop(finite.unwrap()),
        }
        for keeps_order in [false, true] {
            let planner = FragmentPlanner::new(model.clone()).keep_order(keeps_order);
            assert_finite(&planner.explain(&fragments).unwrap());
        }
    }
}

fn plan_triples(model: &TripleModel) {
    let predicates = ["location", "country", "floorCount", "owner"];
    let fact = |n: usize| (format!("Mill_{}", n / 3), predicates[n % 4], format!("Mill_{}", n + 1));
    for keeps_order in [false, true] {
        let planner = TriplePlanner::new(model.clone()).context("Who is the owner?");
        let planner = planner.keep_order(keeps_order);
        assert_finite(&planner.explain((0..4).map(fact)).unwrap());
        // Too many for the exact search.
        planner.plan((0..15).map(fact)).unwrap();
    }
}

fn assert_finite(explanation: &sentplan::Explanation) {
    let text = format!("{explanation:?}");
    assert!(![": NaN", ": inf", ": -inf"].iter().any(|number| text.contains(number)), "{text}");
}
