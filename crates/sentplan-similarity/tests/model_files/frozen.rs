//! The scores of the frozen files. Neither ever changes.

use sentplan_cluster::{Partition, Strategy};
use sentplan_features::{Context, Triple};
use sentplan_fragments::{ConllReader, Fragment, Scheme};
use sentplan_similarity::{FragmentModel, FragmentRequest, TripleModel, TripleRequest};

use crate::{
    FRAGMENTS_FULL, FRAGMENTS_PAPER, FRAGMENTS_PROSE, TRIPLES_FULL, TRIPLES_ORDERED, TRIPLES_PAPER,
};

/// The tolerance is for the last bits of `exp` and `ln`, which differ between platforms.
#[track_caller]
fn assert_scores(found: &[f64], expected: &[f64]) {
    let is_same = |(a, b): (&f64, &f64)| (a - b).abs() <= 1e-6 * b.abs();
    assert!(found.len() == expected.len() && found.iter().zip(expected).all(is_same), "{found:?}");
}

fn parsed() -> Vec<Fragment> {
    ConllReader::new(&include_bytes!("version_1/fragments.conllu")[..])
        .map(|sentence| Fragment::from_sentence(&sentence.unwrap(), Scheme::UdV2).unwrap())
        .collect()
}

fn plain() -> Vec<Fragment> {
    parsed().iter().map(Fragment::to_plain).collect()
}

/// The similarity of each pair, then the thresholds in any order and in reading order.
fn fragment_scores(file: &str, fragments: &[Fragment]) -> Vec<f64> {
    let (model, request) =
        (FragmentModel::from_json(file).unwrap(), FragmentRequest::new(fragments));
    let matrix = model.similarities(&request).unwrap();
    let pairs = (0..fragments.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
    let thresholds = [false, true].map(|keep| model.threshold(&request.clone().keep_order(keep)));
    pairs.map(|(a, b)| matrix.get(a, b).unwrap()).chain(thresholds).map(f64::from).collect()
}

fn triples() -> [Triple; 5] {
    [
        Triple::new("Harbour_Mill", "location", "Norvik"),
        Triple::new("Norvik", "country", "Valland"),
        Triple::new("Harbour_Mill", "floorCount", "4"),
        Triple::new("Harbour_Mill", "owner", "Ann"),
        Triple::new("Today", "weather", "rain"),
    ]
}

/// The score of each group of four plans.
fn triple_scores(file: &str, context: &Context) -> Vec<f64> {
    let triples = triples();
    let (model, request) =
        (TripleModel::from_json(file).unwrap(), TripleRequest::new(&triples, context));
    let plans = [[0, 0, 0, 0, 0], [0, 0, 1, 1, 2], [0, 0, 1, 2, 1], [0, 1, 0, 0, 1]];
    plans
        .into_iter()
        .flat_map(|plan| model.scores(&request, &Partition::from_labels(plan)))
        .collect()
}

#[test]
fn a_linear_fragment_model_keeps_its_scores() {
    assert_scores(
        &fragment_scores(FRAGMENTS_PAPER, &parsed()),
        &[
            0.1551222, 0.9975709, 0.1551222, 0.10968794, 0.99961066, 0.12368761, 0.98615843,
            0.15931638, 0.11788283, 0.09602206, 0.5334152, 0.5133172,
        ],
    );
    assert_scores(
        &fragment_scores(FRAGMENTS_PAPER, &plain()),
        &[
            0.16030237,
            0.99766356,
            0.16030237,
            0.14334305,
            0.99961066,
            0.12368761,
            0.9866808,
            0.21721943,
            0.121998996,
            0.1260779,
            0.6094023,
            0.31386316,
        ],
    );
}

#[test]
fn a_tree_fragment_model_keeps_its_scores() {
    assert_scores(
        &fragment_scores(FRAGMENTS_FULL, &parsed()),
        &[
            0.02230452,
            0.80275315,
            0.024377652,
            0.033265315,
            0.8767051,
            0.03870141,
            0.8308399,
            0.025347304,
            0.024377652,
            0.033265315,
            0.28477153,
            0.12677893,
        ],
    );
    assert_scores(
        &fragment_scores(FRAGMENTS_FULL, &plain()),
        &[
            0.0,
            0.7458868,
            0.0,
            0.064633496,
            0.8805652,
            0.0,
            0.8087324,
            0.044183876,
            0.0,
            0.06505798,
            0.17595083,
            0.046425983,
        ],
    );
}

#[test]
fn a_prose_model_keeps_its_scores() {
    let texts = ["Ann sells tea.", "Ann sells jam.", "She lives in Elm.", "Ann sells tea."];
    let fragments = texts.map(|text| Fragment::from_text(text).unwrap());
    assert_scores(
        &fragment_scores(FRAGMENTS_PROSE, &fragments),
        &[0.8287273, 0.0, 0.026717229, 0.999993, 0.6305633, 0.0, 0.07937856, 0.07937856],
    );
}

#[test]
fn a_prose_model_keeps_its_cost_of_running_on() {
    let texts = ["Ann sings.", "Ann dances.", "Ann sells tea.", "Ann lives in Elm.", "Ann rows."];
    let fragments = texts.map(|text| Fragment::from_text(text).unwrap());
    let (model, request) =
        (FragmentModel::from_json(FRAGMENTS_PROSE).unwrap(), FragmentRequest::new(&fragments));
    let inspector = model.inspect(&request).unwrap();
    let score = |later: &[usize]| f64::from(inspector.similarity(&[0, 1], later).unwrap());
    assert_scores(
        &[score(&[2]), score(&[2, 3]), score(&[2, 3, 4])],
        &[0.030225843, 0.0020819507, 0.00017122414],
    );
}

#[test]
fn a_prose_model_keeps_its_weights_for_wording() {
    let model = FragmentModel::from_json(include_str!("version_2/fragments_worded.json")).unwrap();
    let weights = [("construction:list", 2.5), ("sentences", -1.75), ("supplied:and", 0.5)];
    assert_eq!(
        *model.wording_weights(),
        weights.map(|(name, weight)| (name.into(), weight)).into()
    );
}

#[test]
fn a_triple_model_of_the_papers_features_keeps_its_scores() {
    assert_scores(
        &triple_scores(TRIPLES_PAPER, &Context::default()),
        &[
            1.9813988,
            0.4029333,
            0.034819216,
            0.2659285,
            0.4029333,
            0.4029333,
            0.22059767,
            0.06769291,
            0.07553702,
        ],
    );
    assert_scores(
        &triple_scores(TRIPLES_PAPER, &["Harbour_Mill"].into()),
        &[
            3.2039108,
            0.27691403,
            0.017817736,
            0.20186278,
            0.27691403,
            0.27691403,
            0.1571402,
            0.09709712,
            0.1068475,
        ],
    );
}

#[test]
fn a_triple_model_of_the_full_features_keeps_its_scores() {
    assert_scores(
        &triple_scores(TRIPLES_FULL, &Context::default()),
        &[
            1.9804,
            1.7459999,
            -1.4325,
            -0.7178,
            1.7459999,
            0.0114999795,
            -0.5387,
            -2.7411668,
            -1.7695,
        ],
    );
    assert_scores(
        &triple_scores(TRIPLES_FULL, &"Who is the owner?".into()),
        &[
            2.2562,
            1.7335,
            -2.0816,
            -1.2323,
            1.7335,
            -0.016100032,
            -0.043499984,
            -3.3051667,
            -1.8577,
        ],
    );
}

#[test]
fn a_triple_model_with_an_order_keeps_its_scores() {
    assert_scores(
        &triple_scores(TRIPLES_ORDERED, &Context::default()),
        &[-5000.0, 2.022, 1.926, -0.4628, 2.022, -2000.0, -2.0487, -1.0506666, -2000.0],
    );
}

#[test]
fn a_triple_model_keeps_its_places_and_breaks() {
    let model = TripleModel::from_json(TRIPLES_ORDERED).unwrap();
    let places =
        ["location", "floor_count", "owner", "weather"].map(|predicate| model.place(predicate));
    assert_eq!(places, [Some(-3.91), Some(-0.65), Some(2.35), None]);

    let (triples, context) = (triples(), Context::default());
    let request = TripleRequest::new(&triples, &context).strategy(Strategy::InOrder);
    let plans = [[0, 0, 1, 1, 2], [0, 1, 1, 1, 2], [0, 0, 0, 0, 1]].map(Partition::from_labels);
    let scores = plans.iter().flat_map(|plan| model.scores(&request, plan));
    assert_scores(
        &Vec::from_iter(scores),
        &[3.319, 1.945, -1.192, -1.004, -3000.0, -1.192, 3.452, -1.192],
    );
}
