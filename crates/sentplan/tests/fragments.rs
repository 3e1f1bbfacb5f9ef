//! Fragments from end to end: split, train, save, load, plan and evaluate.

use sentplan::similarity::TrainError;
use sentplan::{
    Conjuncts, ConllReader, Error, ExtraFeature, Fragment, FragmentCorpus, FragmentFeatures,
    FragmentMethod, FragmentModel, FragmentPlanner, FragmentTrainer, Partition, Splitter,
};

const PASSAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/harbour.conllu");

fn splitter() -> Splitter {
    Splitter::new().conjuncts(Conjuncts::Split)
}

fn passage() -> (Vec<Fragment>, Partition) {
    let document = ConllReader::open(PASSAGE).unwrap().documents().next().unwrap().unwrap();
    let split = splitter().split(&document).unwrap();
    let gold = Partition::from_labels(split.provenance().iter().map(|origin| origin.sentence()));
    (split.into_fragments(), gold)
}

fn paper() -> FragmentTrainer<'static> {
    FragmentTrainer::new().features(FragmentFeatures::Paper)
}

fn corpus() -> FragmentCorpus {
    FragmentCorpus::read(PASSAGE, &splitter()).unwrap()
}

#[test]
fn built_in_models_never_join_unrelated_fragments() {
    let (fragments, gold) = passage();
    for planner in [FragmentPlanner::keep_conj(), FragmentPlanner::split_conj()] {
        let plan = planner.plan(&fragments).unwrap();
        assert!(plan.groups().len() < fragments.len());
        for group in plan.groups() {
            assert!(group.iter().all(|&index| gold.labels()[index] == gold.labels()[group[0]]));
        }
    }
}

#[test]
fn no_fragment_and_one_fragment() {
    let (fragments, _) = passage();
    for count in [0, 1] {
        let plan = FragmentPlanner::default().plan(&fragments[..count]).unwrap();
        assert_eq!(plan.partition(), Partition::singletons(count));
    }
}

#[test]
fn every_method_learns_the_passage_and_survives_saving() {
    let (fragments, gold) = passage();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a model.json");
    for method in [
        FragmentMethod::Single,
        FragmentMethod::Complete,
        FragmentMethod::Average,
        FragmentMethod::Iterative,
    ] {
        let trainer = paper().method(method);
        let model = trainer.fit(&corpus(), &corpus()).unwrap();
        assert_eq!(model, trainer.fit(&corpus(), &corpus()).unwrap());
        assert_eq!(
            FragmentPlanner::new(model.clone()).group(&fragments).unwrap(),
            gold,
            "{method:?}"
        );
        model.save(&path).unwrap();
        assert_eq!(FragmentModel::load(&path).unwrap(), model);
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn baselines_are_scored_beside_the_model() {
    let corpus = corpus();
    let table = FragmentPlanner::default().evaluate(&corpus).unwrap();
    // 11 fragments from 6 sentences; two sentences have two fragments with one root.
    let collocations: Vec<_> =
        table.baselines().iter().map(|row| row.low().collocation()).collect();
    assert_eq!(collocations, [6.0 / 11.0, 8.0 / 11.0]);
    assert_eq!(table.better_baseline().name(), "SameRoot");
    assert_eq!(table.to_string().lines().count(), 5);
}

#[test]
fn unusable_training_data_is_named() {
    let (fragments, _) = passage();
    let (mut apart, mut together) = (FragmentCorpus::new(), FragmentCorpus::new());
    apart.add_sentences(fragments.iter().map(|fragment| [fragment.clone()]));
    together.add_sentences([fragments]);
    let cause = |trainer: FragmentTrainer<'_>, train, dev| match trainer.fit(train, dev) {
        Err(Error::Train(cause)) => cause,
        other => panic!("{other:?}"),
    };
    let (good, empty) = (corpus(), FragmentCorpus::new());
    assert!(matches!(cause(paper(), &apart, &good), TrainError::NoPositiveExamples));
    assert!(matches!(cause(paper(), &together, &good), TrainError::NoNegativeExamples));
    assert!(matches!(cause(paper(), &good, &empty), TrainError::NoDevelopmentPairs));
    let unpenalised = paper().regularization(0.0);
    assert!(matches!(cause(unpenalised, &good, &good), TrainError::InvalidRegularization { .. }));
}

#[test]
fn an_extra_feature_is_learnt_saved_and_required() {
    // Only the first letter of the last word tells which fragments belong together.
    let sentence = |n: u8| {
        [0, 1].map(|k| {
            Fragment::from_text(&format!("w{n}{k} and {}{k}", char::from(b'a' + n))).unwrap()
        })
    };
    let initial = |fragment: &Fragment| {
        fragment.tokens().next_back().and_then(|token| token.form().chars().next())
    };
    let alliteration = ExtraFeature::new("alliteration", |a, b| (initial(a) == initial(b)).into());
    let mut corpus = FragmentCorpus::new();
    (0..20).for_each(|first| corpus.add_sentences((first..first + 4).map(sentence)));
    let fragments = [sentence(3), sentence(9)].concat();

    for features in [FragmentFeatures::Paper, FragmentFeatures::Full] {
        let trainer = FragmentTrainer::new().features(features).extra_feature(alliteration.clone());
        let model = trainer.fit(&corpus, &corpus).unwrap();
        assert_eq!(FragmentModel::from_json(&model.to_json()).unwrap(), model);
        let planner = FragmentPlanner::new(model);
        assert!(planner.plan(&fragments).unwrap_err().to_string().contains("`alliteration`"));
        let plan = planner.extra_feature(alliteration.clone()).plan(&fragments).unwrap();
        assert_eq!(plan.partition().to_groups(), [[0, 1], [2, 3]]);
    }
}

#[test]
fn built_in_models_pass_the_checks_that_start_up_skips() {
    for (planner, json) in [
        (FragmentPlanner::keep_conj(), sentplan_models::KEEP_CONJ),
        (FragmentPlanner::split_conj(), sentplan_models::SPLIT_CONJ),
    ] {
        assert!(planner.model() == Some(&FragmentModel::from_json(json).unwrap()));
    }
}

#[test]
fn built_in_models_are_under_a_megabyte() {
    use sentplan_models::{KEEP_CONJ, SPLIT_CONJ, TRIPLES};
    assert!(
        [KEEP_CONJ, SPLIT_CONJ, TRIPLES, sentplan_models_nc::TRIPLES]
            .iter()
            .all(|file| file.len() < 1_000_000)
    );
}
