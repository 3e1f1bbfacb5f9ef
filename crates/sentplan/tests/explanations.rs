//! Explanations against the planners that they explain, and against naive searches.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sentplan::cluster::Strategy::{Best, InOrder};
use sentplan::similarity::{FragmentRequest, TripleRequest};
use sentplan::{
    Attribution, Change, ConllReader, Context, Evidence, Explanation, Fragment, FragmentPlanner,
    Partition, PatternRule, Plan, PlanConstraint, Realizer, Score, Splitter, Triple, TriplePlanner,
};

const PASSAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/harbour.conllu");
const MICROBES: [&str; 3] =
    ["Bacteria are unicellular.", "Fungi have nuclei.", "Bacteria are prokaryotic."];
const RYE: [[&str; 3]; 3] =
    [["Rye", "sown", "autumn"], ["Rye", "colour", "grey"], ["Rye", "reaped", "summer"]];

fn passage() -> Vec<Fragment> {
    let document = ConllReader::open(PASSAGE).unwrap().documents().next().unwrap().unwrap();
    Splitter::new().split(&document).unwrap().into_fragments()
}

fn attribution(score: &Score) -> Option<&Attribution> {
    if let Evidence::Features(attribution) = score.evidence() { Some(attribution) } else { None }
}

fn scores(explanation: &Explanation) -> impl Iterator<Item = &Score> {
    explanation.sentences().iter().flat_map(|sentence| {
        sentence.score().into_iter().chain(sentence.alternative().map(|rejected| rejected.score()))
    })
}

fn constraints(explanation: &Explanation) -> Vec<&[PlanConstraint]> {
    explanation.sentences().iter().map(|sentence| sentence.constraints()).collect()
}

fn sorted_groups(plan: &Plan) -> Vec<Vec<usize>> {
    let mut groups: Vec<_> = plan.groups().map(<[usize]>::to_vec).collect();
    groups.iter_mut().for_each(|group| group.sort_unstable());
    groups
}

/// Also checks that the tree agrees with the plan, and that JSON loses nothing.
fn explain_fragments(planner: &FragmentPlanner<'_>, fragments: &[Fragment]) -> Explanation {
    let explanation = planner.explain(fragments).unwrap();
    assert_eq!(explanation.plan(), &planner.plan(fragments).unwrap());
    let cut = explanation.dendrogram().unwrap().cut_at(explanation.threshold().unwrap());
    assert_eq!(cut.unwrap(), explanation.plan().partition());
    let json = serde_json::to_string(&explanation).unwrap();
    assert_eq!(serde_json::from_str::<Explanation>(&json).unwrap(), explanation);
    explanation
}

fn assert_features_sum_to_the_similarity(planner: &FragmentPlanner<'_>, fragments: &[Fragment]) {
    let matrix = planner.model().unwrap().similarities(&FragmentRequest::new(fragments)).unwrap();
    let explanation = explain_fragments(planner, fragments);
    assert!(scores(&explanation).filter_map(attribution).count() > 1);
    for score in scores(&explanation) {
        let Some(sum) = attribution(score) else {
            assert_eq!((score.value(), score.evidence()), (0.0, &Evidence::NothingShared));
            continue;
        };
        let expected = sum.pair().map_or(score.value(), |[a, b]| matrix.get(a, b).unwrap().into());
        assert!((1.0 / (1.0 + (-sum.log_odds()).exp()) - expected).abs() < 1e-4 * expected);
        assert!(sum.features().is_sorted_by(|a, b| a.weight().abs() >= b.weight().abs()));
    }
}

#[test]
fn the_weights_of_trees_sum_to_the_log_odds() {
    let parsed = passage();
    let plain: Vec<_> = parsed.iter().map(Fragment::to_plain).collect();
    for planner in [FragmentPlanner::keep_conj(), FragmentPlanner::split_conj().keep_order(true)] {
        assert_features_sum_to_the_similarity(&planner, &parsed);
        assert_features_sum_to_the_similarity(&planner, &plain);
    }
}

#[cfg(feature = "train")]
#[test]
fn linear_weights_sum_to_the_log_odds_under_every_method() {
    use sentplan::FragmentMethod::{Average, Complete, Iterative, Single};
    use sentplan::{Conjuncts, FragmentCorpus, FragmentFeatures, FragmentTrainer};

    let corpus =
        FragmentCorpus::read(PASSAGE, &Splitter::new().conjuncts(Conjuncts::Split)).unwrap();
    for method in [Single, Complete, Average, Iterative] {
        let trainer = FragmentTrainer::new().features(FragmentFeatures::Paper).method(method);
        let planner = FragmentPlanner::new(trainer.fit(&corpus, &corpus).unwrap());
        assert_features_sum_to_the_similarity(&planner, &passage());
    }
}

#[test]
fn nothing_and_one_item() {
    let fragments = passage();
    for count in [0, 1] {
        let explanation = explain_fragments(&FragmentPlanner::default(), &fragments[..count]);
        assert_eq!((explanation.sentences().len(), scores(&explanation).count()), (count, 0));
        let explanation = TriplePlanner::default().explain(&RYE[..count]).unwrap();
        assert_eq!((explanation.sentences().len(), scores(&explanation).count()), (count, count));
    }
}

#[test]
fn infinite_thresholds() {
    for (threshold, count) in [(f32::INFINITY, 2), (f32::NEG_INFINITY, 1)] {
        let planner = FragmentPlanner::from_similarity(threshold, |_| 0.5).together(0, 1);
        assert_eq!(explain_fragments(&planner, &passage()[..3]).sentences().len(), count);
    }
}

#[test]
fn constraints_that_change_nothing_are_not_reported() {
    let planner = FragmentPlanner::default().max_fragments(2).together(0, 2).apart(0, 1);
    let explanation = planner.accept(|_| true).explain_text(MICROBES).unwrap();
    assert_eq!(constraints(&explanation), [[], []]);
}

#[test]
fn constraints_with_the_same_effect_are_both_reported() {
    let planner = FragmentPlanner::default().max_fragments(1).apart(0, 2);
    let both = &[PlanConstraint::Apart(0, 2), PlanConstraint::MaxItems(1)][..];
    assert_eq!(constraints(&planner.explain_text(MICROBES).unwrap()), [both, &[], both]);
}

#[test]
fn the_model_s_own_limit_is_reported() {
    let traits = ["small", "old", "common", "hardy", "simple", "useful"];
    let sentences = traits.map(|word| format!("Bacteria are {word}."));
    let explanation = FragmentPlanner::split_conj().explain_text(sentences).unwrap();
    assert_eq!(constraints(&explanation), [[PlanConstraint::ModelLimit(4)]; 2]);
}

#[test]
fn rules_realizers_and_repeats_are_reported() {
    struct Terse;
    impl Realizer for Terse {
        fn sentence(&self, facts: &[&Triple]) -> Option<String> {
            (facts.len() == 1).then(|| facts[0].to_string())
        }
    }
    let rules = [PatternRule::shared_slots(3), PatternRule::predicates("sown", "reaped")];
    let planner = rules.into_iter().fold(TriplePlanner::rules_only(), TriplePlanner::rule);
    let explanation = planner.explain(RYE).unwrap();
    assert_eq!(constraints(&explanation), [&[PlanConstraint::Rule(1)][..], &[]]);
    assert_eq!(scores(&explanation).count(), 0);

    let explanation = TriplePlanner::default().realizer(Terse).explain(&RYE[..2]).unwrap();
    assert_eq!(constraints(&explanation), [[PlanConstraint::Realizer]; 2]);
    let rejected = explanation.sentences()[0].alternative().unwrap();
    assert_eq!(rejected.blocked_by(), Some(PlanConstraint::Realizer));

    let explanation = TriplePlanner::rules_only().explain([RYE[0]; 2]).unwrap();
    assert_eq!(constraints(&explanation), [[PlanConstraint::Duplicates]]);
}

#[test]
fn damaged_json_is_refused_or_displays() {
    let explanation = FragmentPlanner::split_conj().apart(0, 2).explain_text(MICROBES).unwrap();
    let mut json = serde_json::to_value(explanation).unwrap();
    json["items"] = serde_json::json!([]);
    let text = serde_json::from_value::<Explanation>(json.clone()).unwrap().to_string();
    assert!(text.contains("apart(0, 2)"));
    json["dendrogram"]["merges"][0]["clusters"] = serde_json::json!([0, 9]);
    assert!(serde_json::from_value::<Explanation>(json).is_err());
}

#[test]
fn large_inputs_blame_only_the_constraints_nearby() {
    let count = 1_200;
    let text =
        |n: usize| Fragment::from_text(&format!("Plant{} is {}.", n / 2, ["tall", "green"][n % 2]));
    let fragments: Vec<_> = (0..count).map(|n| text(n).unwrap()).collect();
    let planner = FragmentPlanner::split_conj().apart(0, 1).apart(2, 4).apart(6, 7);
    let explanation = explain_fragments(&planner, &fragments);
    let [first, last] = [PlanConstraint::Apart(0, 1), PlanConstraint::Apart(6, 7)];
    assert_eq!(constraints(&explanation).concat(), [first, first, last, last]);
    assert!(explanation.sentences().iter().all(|sentence| sentence.alternative().is_some()));

    let facts = (0..count).map(|n| (format!("Plant{}", n / 2), ["height", "colour"][n % 2], n));
    let planner = TriplePlanner::default().apart(0, 1).apart(2, 4).apart(6, 7);
    let explanation = planner.explain(facts.clone()).unwrap();
    assert_eq!(explanation.plan(), &planner.plan(facts).unwrap());
    assert_eq!(constraints(&explanation).concat(), [first, first, last, last]);
}

/// One constraint on at least three items, or none.
fn any_constraint() -> impl Strategy<Value = Option<PlanConstraint>> {
    prop::option::of(prop_oneof![
        (1..3_usize).prop_map(|item| PlanConstraint::Together(0, item)),
        (1..3_usize).prop_map(|item| PlanConstraint::Apart(0, item)),
        (1..4_usize).prop_map(PlanConstraint::MaxItems),
        Just(PlanConstraint::Accept(0)),
        Just(PlanConstraint::KeepOrder),
    ])
}

macro_rules! constrained {
    ($planner:expr, $constraint:expr, $max_items:ident) => {
        match $constraint {
            Some(PlanConstraint::Together(a, b)) => $planner.together(a, b),
            Some(PlanConstraint::Apart(a, b)) => $planner.apart(a, b),
            Some(PlanConstraint::MaxItems(limit)) => $planner.$max_items(limit),
            Some(PlanConstraint::Accept(_)) => $planner.accept(|group| group.indices().len() != 2),
            Some(_) => $planner.keep_order(true),
            None => $planner,
        }
    };
}

fn assert_blames_exactly_the_changed(
    explanation: &Explanation,
    free: &Plan,
    constraint: Option<PlanConstraint>,
) {
    for (group, reported) in sorted_groups(explanation.plan()).iter().zip(constraints(explanation))
    {
        let expected = constraint.filter(|_| !sorted_groups(free).contains(group));
        assert_eq!(reported, expected.as_slice());
    }
}

fn is_run(group: &[usize]) -> bool {
    group.iter().max().unwrap() - group.iter().min().unwrap() < group.len()
}

/// Gives facts no roles, so that only the constraint under test joins any.
struct Silent;

impl sentplan::Realizer for Silent {
    fn sentence(&self, _: &[&Triple]) -> Option<String> {
        Some(String::new())
    }
}

#[test]
fn the_values_of_one_predicate_are_said_together() {
    let facts = Vec::from_iter((0..8).map(|n| Triple::new("Ann", "likes", format!("Song {n}"))));
    let explanation = TriplePlanner::default().explain(facts).unwrap();
    assert_eq!(constraints(&explanation), [[PlanConstraint::Companions]]);
}

fn any_facts() -> impl Strategy<Value = Vec<Triple>> {
    let entity = || prop::sample::select(&["Norvik", "Norway", "Ann", "Oslo"][..]);
    let predicate = prop::sample::select(&["country", "leader", "birthPlace", "location"][..]);
    prop::collection::btree_set((entity(), predicate, entity()), 3..7)
        .prop_map(|facts| facts.into_iter().map(|(s, p, o)| Triple::new(s, p, o)).collect())
        .prop_shuffle()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn fragments_agree_with_a_naive_search(
        count in 3..9_usize,
        table in prop::collection::vec(0.0..1.0_f32, 64),
        threshold in 0.2..0.9_f32,
        constraint in any_constraint(),
    ) {
        let of = |a: usize, b: usize| table[8 * a.min(b) + a.max(b)];
        let mean = |a: &[usize], b: &[usize]| {
            let pairs = a.iter().flat_map(|&a| b.iter().map(move |&b| f64::from(of(a, b))));
            pairs.sum::<f64>() / (a.len() * b.len()) as f64
        };
        let fragments = vec![Fragment::from_text("Rye is hardy.").unwrap(); count];
        let free = FragmentPlanner::from_similarity(threshold, |pair| of(pair.indices()[0], pair.indices()[1]));
        let explanation = explain_fragments(&constrained!(free.clone(), constraint, max_fragments), &fragments);
        assert_eq!(explanation.dendrogram().unwrap().merges().len(), count - 1);
        assert_blames_exactly_the_changed(&explanation, &free.plan(&fragments).unwrap(), constraint);

        let groups = sorted_groups(explanation.plan());
        for (own, sentence) in groups.iter().zip(explanation.sentences()) {
            let rejected = sentence.alternative().unwrap();
            let value = rejected.score().value();
            assert_eq!(rejected.score().evidence(), &Evidence::OwnSimilarity);
            assert_eq!(sentence.score().is_some(), own.len() > 1);
            let may_join = |other: &&Vec<usize>| {
                *other != own && (constraint != Some(PlanConstraint::KeepOrder) || is_run(&[&own[..], other].concat()))
            };
            let best = groups.iter().filter(may_join).map(|other| mean(own, other)).reduce(f64::max);
            match (rejected.change(), best) {
                (&Change::Merge { with, .. }, Some(best)) => {
                    assert!((value - best).abs() < 1e-6 && (mean(own, &groups[with]) - best).abs() < 1e-6);
                    assert_eq!(rejected.blocked_by(), constraint.filter(|_| value >= threshold.into()));
                }
                (Change::Split { items, .. }, None) => {
                    let rest: Vec<_> = (0..count).filter(|item| !items.contains(item)).collect();
                    assert!((value - mean(items, &rest)).abs() < 1e-6);
                }
                other => panic!("{other:?}"),
            }
        }
    }

    #[test]
    fn facts_agree_with_a_naive_search(facts in any_facts(), constraint in any_constraint()) {
        let (free, context) = (TriplePlanner::default().realizer(Silent), Context::default());
        let planner = constrained!(free.clone(), constraint, max_facts);
        let explanation = planner.explain(&facts).unwrap();
        assert_eq!(explanation.plan(), &planner.plan(&facts).unwrap());
        assert_blames_exactly_the_changed(&explanation, &free.plan(&facts).unwrap(), constraint);
        for score in scores(&explanation) {
            assert!(attribution(score).is_none_or(|sum| (sum.log_odds() - score.value()).abs() < 1e-4));
        }

        let keeps_order = constraint == Some(PlanConstraint::KeepOrder);
        let request = TripleRequest::new(&facts, &context).strategy(if keeps_order { InOrder } else { Best });
        let total = |groups: &Partition| free.model().unwrap().scores(&request, groups).iter().sum::<f64>();
        let (groups, planned) = (sorted_groups(explanation.plan()), explanation.plan().partition());
        // Sends these items to a sentence, or to a new one.
        let send = |items: &[usize], to: Option<usize>| {
            let label = to.map_or(usize::MAX, |to| planned.labels()[groups[to][0]]);
            let labels = planned.labels().iter().enumerate();
            Partition::from_labels(labels.map(|(item, &old)| if items.contains(&item) { label } else { old }))
        };
        for (own, sentence) in groups.iter().zip(explanation.sentences()) {
            let mut changed = Vec::new();
            for mask in 1..1_usize << own.len() {
                let items: Vec<_> = (0..own.len()).filter(|bit| mask >> bit & 1 == 1).map(|bit| own[bit]).collect();
                let others = (0..groups.len()).filter(|_| [1, own.len()].contains(&items.len()));
                changed.extend(others.map(Some).chain([None]).map(|to| send(&items, to)));
            }
            changed.retain(|other| *other != planned);
            changed.retain(|other| !keeps_order || other.groups().all(is_run));
            let best = changed.iter().map(total).fold(f64::MIN, f64::max);

            let rejected = sentence.alternative().unwrap();
            let chosen = match rejected.change() {
                &Change::Merge { with, .. } => send(own, Some(with)),
                &Change::Move { item, to, .. } => send(&[item], Some(to)),
                Change::Split { items, .. } => send(items, None),
                other => panic!("{other:?}"),
            };
            let gain = rejected.score().value();
            assert!((total(&chosen) - best).abs() < 1e-9 && (gain - (best - total(&planned))).abs() < 1e-9);
            assert!(gain.abs() < 1e-9 || rejected.blocked_by() == constraint.filter(|_| gain > 0.0));
        }
    }
}
