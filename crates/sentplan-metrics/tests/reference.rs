//! Checks against values from SciPy, scikit-learn and statsmodels, and against the definitions.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sentplan_metrics::{
    ClusterScores, Correction, MetricError, PairScores, chi_squared_test, fleiss_kappa,
    paired_t_test,
};

const GOLD: [u8; 10] = [0, 0, 0, 1, 1, 2, 2, 2, 2, 3];
const PREDICTED: [u8; 10] = [0, 0, 1, 1, 1, 1, 2, 2, 3, 3];

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}

#[test]
fn purity_and_collocation_match_the_contingency_matrix() {
    let scores = ClusterScores::low(&GOLD, &PREDICTED).unwrap();
    assert_eq!((scores.purity(), scores.collocation()), (0.7, 0.7));
    let singletons = ClusterScores::low(&GOLD, &Vec::from_iter(0..10)).unwrap();
    assert_eq!((singletons.purity(), singletons.collocation()), (1.0, 0.4));
    assert_close(singletons.f1(), 4.0 / 7.0);
}

#[test]
fn up_is_not_transitive() {
    // Entities link item 0 to 1, 1 to 2, and 2 to 3. No sentence reaches all four.
    let entities = [vec!['a'], vec!['a', 'b'], vec!['b', 'c'], vec!['c']];
    let scores = ClusterScores::up(&[0, 1, 2, 3], &[0; 4], &entities).unwrap();
    assert_eq!((scores.purity(), scores.collocation()), (0.75, 1.0));
}

#[test]
fn pair_scores_match_the_pair_confusion_matrix() {
    let scores = PairScores::new(&GOLD, &PREDICTED).unwrap();
    assert_close(scores.precision(), 3.0 / 9.0);
    assert_close(scores.recall(), 3.0 / 10.0);
    assert_close(scores.f1(), 6.0 / 19.0);
}

#[test]
fn t_test_matches_scipy() {
    let (first, second) = ([0.81, 0.79, 0.9, 0.65, 0.72, 0.88], [0.78, 0.8, 0.84, 0.6, 0.71, 0.8]);
    let test = paired_t_test(&first, &second).unwrap();
    assert_close(test.statistic(), 2.699843815205989);
    assert_close(test.p_value(), 0.04279204873259544);
    assert_eq!(test.degrees_of_freedom(), 5);
}

#[test]
fn t_test_is_defined_without_variance() {
    assert_eq!(paired_t_test(&[1.0, 2.0], &[1.0, 2.0]).unwrap().p_value(), 1.0);
    assert_eq!(paired_t_test(&[2.0, 3.0], &[1.0, 2.0]).unwrap().p_value(), 0.0);
    assert_eq!(paired_t_test(&[1e308, -1e308], &[0.0, 0.0]).unwrap().p_value(), 1.0);
}

#[test]
fn chi_squared_matches_scipy() {
    let plain = chi_squared_test(&[[30, 10], [15, 25]], Correction::None).unwrap();
    assert_close(plain.statistic(), 11.42857142857143);
    assert_close(plain.p_value(), 0.0007232327164301923);
    let yates = chi_squared_test(&[[30, 10], [15, 25]], Correction::Yates).unwrap();
    assert_close(yates.p_value(), 0.0016036472624141077);
    let wide = chi_squared_test(&[[12, 5, 9], [7, 14, 3]], Correction::Yates).unwrap();
    assert_close(wide.statistic(), 8.512567476383268);
    assert_close(wide.p_value(), 0.014174882222918836);
    assert_eq!(chi_squared_test(&[[1, 2], [2, 4]], Correction::None).unwrap().p_value(), 1.0);
}

#[test]
fn kappa_matches_statsmodels() {
    let counts = [[3, 0, 0], [1, 2, 0], [0, 2, 1], [1, 1, 1], [0, 0, 3], [2, 1, 0]];
    assert_close(fleiss_kappa(&counts).unwrap(), 0.24299065420560745);
}

#[test]
fn undefined_input_is_named() {
    use MetricError::*;
    assert!(matches!(ClusterScores::low(&[0], &[0, 1]), Err(LengthMismatch { .. })));
    assert!(matches!(paired_t_test(&[1.0], &[1.0]), Err(TooFew { needed: 2, .. })));
    assert!(matches!(paired_t_test(&[1.0, f64::NAN], &[1.0; 2]), Err(NotFinite { index: 1, .. })));
    assert!(matches!(fleiss_kappa(&[[2, 0], [2, 1]]), Err(UnequalRatings { item: 1, .. })));
    assert!(matches!(fleiss_kappa(&[[2, 0], [2, 0]]), Err(OneCategory)));
    assert!(matches!(fleiss_kappa(&[vec![2, 0], vec![2]]), Err(RaggedTable { row: 1, .. })));
    let empty_column = chi_squared_test(&[[1, 0], [2, 0]], Correction::None);
    assert!(matches!(empty_column, Err(EmptyColumn { column: 1, .. })));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn up_purity_follows_its_definition(
        items in prop::collection::vec((0..4_u8, 0..4_u8, prop::collection::vec(0..6_u8, 0..3)), 1..12),
    ) {
        let reaches = |sentence: u8, (own, _, entities): &(u8, u8, Vec<u8>)| {
            *own == sentence || items.iter().any(|member| {
                member.0 == sentence && member.2.iter().any(|entity| entities.contains(entity))
            })
        };
        let overlap = |cluster, sentence| {
            items.iter().filter(|item| item.1 == cluster && reaches(sentence, item)).count()
        };
        let pure: usize = (0..4).flat_map(|y| (0..4).map(|s| overlap(y, s)).max()).sum();

        let (gold, predicted, entities): (Vec<_>, Vec<_>, Vec<_>) = items.iter().cloned().collect();
        let scores = ClusterScores::up(&gold, &predicted, &entities).unwrap();
        prop_assert_eq!(scores.purity(), pure as f64 / items.len() as f64);
    }
}
