//! What callers rely on of the public types: threads, serde, limits and errors.

use std::fmt::Debug;

use sentplan::cluster::{Agglomerative, Balance, Iterative, Linkage, Partitioner};
use sentplan::similarity::GroupError;
use sentplan::{
    EnglishRealizer, Error, Explanation, FragmentCorpus, FragmentModel, FragmentPlanner,
    FragmentSettings, FragmentTrainer, Fuser, Plan, Realizer, Triple, TripleCorpus, TripleMethod,
    TripleModel, TriplePlanner, TripleSet, TripleTrainer,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

const SENTENCES: [&str; 3] = ["Rye is hardy.", "Rye is cheap.", "Otters swim."];
const FACTS: [[&str; 3]; 3] =
    [["Ann", "likes", "tea"], ["Ann", "likes", "jam"], ["Bob", "likes", "rye"]];

const _: () = {
    const fn is_shareable<T: Send + Sync + Clone + Debug>() {}
    const fn is_error<T: std::error::Error + Send + Sync + 'static>() {}
    is_shareable::<(FragmentPlanner<'_>, FragmentModel, FragmentTrainer<'_>, Fuser)>();
    is_shareable::<(TriplePlanner<'_>, TripleModel, TripleTrainer, EnglishRealizer)>();
    is_shareable::<(Plan, Explanation)>();
    is_error::<Error>();
};

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

#[track_caller]
fn assert_survives_json<T: Serialize + DeserializeOwned + Debug>(value: &T) {
    assert_eq!(format!("{:?}", through_json(value)), format!("{value:?}"));
}

#[test]
fn settings_and_plans_survive_json() {
    let fragments =
        FragmentPlanner::default().length(1.5).apart(0, 2).fuser(Fuser::new().max_words(9));
    assert_survives_json(fragments.settings());
    assert_survives_json(&fragments.plan_text(SENTENCES).unwrap());
    let triples = TriplePlanner::default().context("Who likes rye?").max_facts(2).together(0, 1);
    assert_survives_json(triples.settings());
    assert_survives_json(&triples.plan(FACTS).unwrap());

    assert_survives_json(&FragmentTrainer::new().seed(7).regularization(0.1));
    assert_survives_json(&TripleTrainer::new().use_context(false).method(TripleMethod::MinCut));
    assert_survives_json(
        &EnglishRealizer::new().template("likes", "{subject} loves {object}").unwrap(),
    );
    assert_survives_json(&Agglomerative::new(Linkage::Single));
    assert_survives_json(&Iterative::new().stop_at(0.5));
    assert_survives_json(
        &Partitioner::new(3).balance(Balance::Limits(vec![1.0, 2.0, 3.0])).fix(0, 1),
    );
}

#[test]
fn a_context_in_json_may_be_one_question() {
    let planner = TriplePlanner::rules_only().context("Who is Ann?");
    let read = serde_json::from_value(json!({"context": "Who is Ann?"})).unwrap();
    assert_eq!(planner.settings(), &read);
}

#[test]
fn faulty_json_is_refused() {
    assert!(serde_json::from_value::<FragmentSettings>(json!({"max_fragmets": 2})).is_err());
    let template = json!({"templates": {"likes": "{subject} is glad"}});
    let error = serde_json::from_value::<EnglishRealizer>(template).unwrap_err();
    assert_eq!(error.to_string(), "the template for `likes` has no {object}");
    let lost_item = json!({"sentences": [{"indices": [0, 2], "text": ""}]});
    let error = serde_json::from_value::<Plan>(lost_item).unwrap_err();
    assert_eq!(error.to_string(), "item 1 is in no group");
}

#[test]
fn an_endless_input_is_refused_at_the_limit() {
    let is_refused = |error| matches!(error, Some(Error::TooManyItems { limit: 3, .. }));
    let fragments = FragmentPlanner::default().max_input_items(3);
    assert!(fragments.plan_text(SENTENCES).is_ok());
    assert!(is_refused(fragments.plan_text(SENTENCES.iter().cycle()).err()));
    assert!(is_refused(fragments.explain_text(SENTENCES.iter().cycle()).err()));
    let triples = TriplePlanner::default().max_input_items(3);
    assert!(triples.plan(FACTS).is_ok());
    assert!(is_refused(triples.plan(FACTS.iter().cycle()).err()));
    assert!(is_refused(triples.explain(FACTS.iter().cycle()).err()));
}

#[test]
fn the_matrix_limit_binds_only_where_every_pair_is_scored() {
    let planner = FragmentPlanner::split_conj().max_matrix_items(2);
    assert!(planner.plan_text(SENTENCES).is_ok());
    let error = planner.all_pairs(true).plan_text(SENTENCES).unwrap_err();
    assert!(matches!(error, Error::Group(GroupError::TooManyPairs { limit: 2, .. })));
    let own = FragmentPlanner::from_similarity(0.5, |_| unreachable!()).max_matrix_items(2);
    assert!(own.plan_text(SENTENCES).unwrap_err().to_string().contains("past the limit of 2"));
}

#[test]
fn every_planner_reports_a_contradiction_alike() {
    let planners = [FragmentPlanner::default(), FragmentPlanner::from_similarity(0.5, |_| 1.0)];
    for planner in planners {
        let plan = planner.together(0, 1).apart(0, 1).plan_text(SENTENCES);
        assert!(matches!(plan, Err(Error::Constraint(_))));
    }
    let plan = TriplePlanner::default().together(0, 9).plan(FACTS);
    assert!(matches!(plan, Err(Error::Constraint(_))));
}

#[test]
fn a_refusal_is_laid_to_the_function_or_realizer_that_made_it() {
    struct OneFact;
    impl Realizer for OneFact {
        fn sentence(&self, facts: &[&Triple]) -> Option<String> {
            (facts.len() == 1).then(String::new)
        }
    }
    let planner = TriplePlanner::default().together(0, 1).accept(|_| true);
    let error =
        planner.clone().realizer(Box::new(&OneFact) as Box<dyn Realizer>).plan(FACTS).unwrap_err();
    assert!(matches!(error, Error::Unsayable { facts, .. } if facts == [0, 1]));
    let error = planner.accept(|group| group.indices().len() == 1).plan(FACTS).unwrap_err();
    assert!(error.to_string().starts_with("accept function 1 forbids"), "{error}");
}

#[test]
fn a_planner_that_keeps_the_order_is_evaluated_in_reading_order() {
    let set = TripleSet::new(FACTS).with_reference([vec![0, 1], vec![2]]);
    let corpus: TripleCorpus = std::iter::repeat_n(set, 8).collect();
    let planner = TriplePlanner::rules_only().rule(sentplan::PatternRule::shared_slots(2));
    let table = planner.keep_order(true).evaluate(&corpus).unwrap();
    assert_eq!(table.scores("Model").unwrap().exact(), 1.0);
    assert!(table.to_string().starts_with("In reading order"));
}

#[test]
fn evaluation_gives_no_figure_that_means_nothing() {
    let (planner, mut corpus) = (FragmentPlanner::default(), FragmentCorpus::new());
    assert!(matches!(planner.evaluate(&corpus), Err(Error::EmptyCorpus { .. })));
    let no_sets = TriplePlanner::default().evaluate(&TripleCorpus::new());
    assert!(matches!(no_sets, Err(Error::EmptyCorpus { .. })));

    corpus.add_sentences(SENTENCES.map(|text| [sentplan::Fragment::from_text(text).unwrap()]));
    let table = planner.evaluate(&corpus).unwrap();
    assert_eq!(table.scores("Model").unwrap().gain_over(table.better_baseline()), None);
    assert!(matches!(planner.apart(0, 1).evaluate(&corpus), Err(Error::IndicesInCorpus { .. })));
}

#[test]
fn a_length_that_is_not_finite_is_named() {
    let error = FragmentPlanner::default().length(f32::NAN).plan_text(SENTENCES).unwrap_err();
    assert_eq!(error.to_string(), "`length` must be finite");
}
