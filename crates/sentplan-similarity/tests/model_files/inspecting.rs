//! The inspectors, given groups that no search would ask about.

use sentplan_features::{Context, Fragment, Triple};
use sentplan_similarity::{FragmentModel, FragmentRequest, TripleModel, TripleRequest};

use crate::{FRAGMENTS_FULL, FRAGMENTS_PAPER, FRAGMENTS_PROSE, TRIPLES_FULL, TRIPLES_PAPER};

#[test]
fn an_empty_or_unknown_group_of_fragments_has_no_similarity() {
    let fragments = ["Otters swim.", "Otters dive."].map(|text| Fragment::from_text(text).unwrap());
    let request = FragmentRequest::new(&fragments);
    for file in [FRAGMENTS_FULL, FRAGMENTS_PAPER, FRAGMENTS_PROSE] {
        let model = FragmentModel::from_json(file).unwrap();
        let inspector = model.inspect(&request).unwrap();
        for group in [&[][..], &[2], &[1, usize::MAX]] {
            assert_eq!(inspector.similarity(&[0], group), None);
            assert_eq!(inspector.log_odds(group, &[0]), None);
        }
        assert!(inspector.similarity(&[0, 0], &[1, 0]).is_some_and(f32::is_finite));
    }
}

#[test]
fn any_group_of_facts_has_a_finite_score() {
    let triples = [Triple::new("Mill", "owner", "Ann"), Triple::new("Mill", "floorCount", "4")];
    let context = Context::from("Who is the owner?");
    for file in [TRIPLES_FULL, TRIPLES_PAPER] {
        let model = TripleModel::from_json(file).unwrap();
        let inspector = model.inspect(&TripleRequest::new(&triples, &context));
        for group in [&[][..], &[2], &[0, 1, usize::MAX], &[1, 0], &[0, 0, 0, 1]] {
            assert!(inspector.score(group).is_finite());
            assert!(inspector.log_odds(&[group], &[]).unwrap().total().is_finite());
        }
    }
}
