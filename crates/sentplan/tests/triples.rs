//! Triples from end to end: plan, constrain, order, say, train and evaluate.

use std::collections::HashSet;

use sentplan::similarity::TrainError;
use sentplan::{
    EnglishRealizer, Error, PatternRule, Plan, Realizer, Triple, TripleCorpus, TripleEvaluation,
    TripleFeatures, TripleMethod, TripleModel, TriplePlanner, TripleSet, TripleTrainer,
};

const BACTERIA: [[&str; 3]; 4] = [
    ["Bacteria", "is", "unicellular"],
    ["Bacteria", "is", "prokaryotic"],
    ["Bacteria", "has", "a cell wall"],
    ["Bacteria", "reproduce by", "fission"],
];

fn groups(plan: &Plan) -> Vec<&[usize]> {
    plan.groups().collect()
}

/// A tree of made-up relations, children before parents.
fn tree(count: usize, fan_out: usize) -> Vec<Triple> {
    let fact = |n: usize| {
        Triple::new(
            format!("Node_{}", (n - 1) / fan_out),
            format!("zorb{}Of", n % 5),
            format!("Node_{n}"),
        )
    };
    (1..=count).rev().map(fact).collect()
}

/// People say an item's two sizes together, and its maker apart.
fn house_style() -> TripleCorpus {
    let set = |n: usize| {
        let facts = [
            ("width", n.to_string()),
            ("height", (n + 50).to_string()),
            ("maker", format!("Works {n}")),
        ];
        TripleSet::new(facts.map(|(predicate, object)| (format!("Crate {n}"), predicate, object)))
            .with_reference([vec![0, 1], vec![2]])
    };
    (0..40).map(set).collect()
}

#[test]
fn the_question_changes_the_plan_and_its_answer_comes_first() {
    let [general, specific] = ["What are bacteria?", "Are bacteria prokaryotic?"]
        .map(|question| TriplePlanner::default().context(question).plan(BACTERIA).unwrap());
    assert_eq!(general.partition().labels()[..2], [0, 0]);
    assert_eq!(specific.sentences()[0].text(), "Bacteria are prokaryotic.");
}

#[test]
fn no_fact_and_one_fact() {
    assert_eq!(TriplePlanner::default().plan(&BACTERIA[..0]).unwrap().text(), "");
    assert_eq!(
        TriplePlanner::default().plan(&BACTERIA[..1]).unwrap().text(),
        "Bacteria are unicellular."
    );
}

#[test]
fn unrelated_facts_are_never_joined() {
    for count in [2, 5, 60] {
        let facts = (0..count).map(|n| (format!("Town {n}"), "floorCount", 4));
        assert_eq!(TriplePlanner::default().plan(facts).unwrap().groups().len(), count);
    }
    let lookalikes = [
        ["Door", "locked", "true"],
        ["Lamp", "lit", "true"],
        ["C", "kind", "grade"],
        ["C#", "key", "minor"],
    ];
    assert_eq!(TriplePlanner::default().plan(lookalikes).unwrap().groups().len(), 4);
}

#[test]
fn a_repeated_fact_is_said_once() {
    assert_eq!(
        TriplePlanner::default().plan(vec![BACTERIA[0]; 10_000]).unwrap().text(),
        "Bacteria are unicellular."
    );
    let limited = TriplePlanner::default().max_facts(2).plan([BACTERIA[0]; 3]).unwrap();
    assert_eq!(groups(&limited), [&[0, 1][..], &[2]]);
}

#[test]
fn an_implied_fact_joins_the_one_that_says_it() {
    let facts = [["Kettle", "currency", "EUR"], ["Kettle", "price", "39"]];
    assert_eq!(TriplePlanner::rules_only().plan(facts).unwrap().text(), "Kettle costs €39.");
}

#[test]
fn a_life_is_told_in_order() {
    let facts = [
        ["Jon", "deathPlace", "Skarv"],
        ["Jon", "retired", "1990"],
        ["Jon", "graduation year", "1950"],
        ["Jon", "birthPlace", "Norvik"],
        ["Jon", "occupation", "pilot"],
    ];
    for planner in [TriplePlanner::default().max_facts(1), TriplePlanner::rules_only()] {
        assert_eq!(groups(&planner.plan(facts).unwrap()).concat(), [4, 3, 2, 1, 0]);
    }
}

#[test]
fn a_model_learns_where_predicates_go_and_where_sentences_break() {
    let set = |n: usize| {
        let facts = ["alpha", "beta", "gamma", "delta"]
            .map(|name| Triple::new(format!("Item {n}"), name, format!("{name} {n}")));
        TripleSet::new(facts).with_reference([&[3][..], &[2, 1, 0]])
    };
    let corpus: TripleCorpus = (0..30).map(set).collect();
    let model = TripleTrainer::new().fit(&corpus, &corpus).unwrap();
    assert_eq!(TripleModel::from_json(&model.to_json()).unwrap(), model);

    let planner = TriplePlanner::new(model);
    assert_eq!(groups(&planner.plan_set(&set(99)).unwrap()), [&[3][..], &[2, 1, 0]]);
    let mut table = TripleEvaluation::in_each_order(&corpus, &corpus).unwrap();
    table.add("Model", &planner.keep_order(true)).unwrap();
    let exact = |row| table.scores(row).unwrap().exact();
    assert_eq!(["All in one", "Commonest sizes", "Model"].map(exact), [0.0, 1.0, 1.0]);
}

#[test]
fn spans_place_each_fact_in_the_text() {
    let facts = [["Ann", "likes", "tea"], ["Mill", "floors", "4"]];
    let plan = TriplePlanner::default().plan(facts).unwrap();
    let (text, last) = (plan.text(), plan.spans().filter(|span| span.item() == 1).nth(2).unwrap());
    assert_eq!((&text[last.output()], &"Mill | floors | 4"[last.input()]), ("4", "4"));
}

#[test]
fn a_question_finds_its_answer_in_other_words() {
    let facts = [["Ann", "birthPlace", "Oslo"], ["Ann", "age", "30"], ["Ann", "spouse", "Bob"]];
    for (question, answer) in [("How old is Ann?", 1), ("Who is Ann married to?", 2)] {
        assert_eq!(
            groups(&TriplePlanner::default().context(question).plan(facts).unwrap())[0][0],
            answer
        );
    }
}

#[test]
fn large_sets_get_short_sentences_whose_subjects_are_introduced() {
    for facts in [tree(50, 3), tree(300, 2), tree(50, 50), tree(50, 1)] {
        let plan = TriplePlanner::default().plan(&facts).unwrap();
        assert_eq!(plan.partition().item_count(), facts.len());
        assert!(
            plan.groups().all(|group| group.len() <= 7)
                && plan.groups().len() < facts.len() * 2 / 3
        );
        let mut named = HashSet::from(["Node_0"]);
        for &fact in plan.groups().flatten() {
            assert!(named.contains(facts[fact].subject()), "{} comes too early", facts[fact]);
            named.insert(facts[fact].object());
        }
    }
}

#[test]
fn keeping_the_order_only_places_breaks() {
    let plan = TriplePlanner::default().keep_order(true).together(3, 5).plan(tree(30, 3)).unwrap();
    assert!(plan.groups().flatten().copied().eq(0..30));
    assert_eq!(plan.partition().labels()[3], plan.partition().labels()[5]);
}

#[test]
fn every_system_honours_the_constraints() {
    let paper = TripleTrainer::new()
        .features(TripleFeatures::Paper)
        .fit(&house_style(), &TripleCorpus::new())
        .unwrap();
    let planners = [
        TriplePlanner::default(),
        TriplePlanner::rules_only().rule(PatternRule::shared_slots(1)),
        TriplePlanner::new(paper.clone()),
        TriplePlanner::new(paper.with_method(TripleMethod::GreedyCover)),
    ];
    let (english, facts) = (EnglishRealizer::new(), tree(16, 4));
    let is_short = |text: &str| text.len() <= 90;
    for planner in planners {
        let planner = planner.max_facts(3).together(0, 1).apart(1, 2);
        let plan = planner
            .accept(|group| english.sentence(group.triples()).is_some_and(|text| is_short(&text)))
            .plan(&facts)
            .unwrap();
        let partition = plan.partition();
        assert!(
            partition.labels()[0] == partition.labels()[1]
                && partition.labels()[1] != partition.labels()[2]
        );
        assert!(
            plan.sentences()
                .iter()
                .all(|sentence| sentence.indices().len() <= 3 && is_short(sentence.text())),
            "{plan}"
        );
    }
    let message =
        TriplePlanner::default().together(0, 1).apart(1, 0).plan(BACTERIA).unwrap_err().to_string();
    assert_eq!(message, "apart(1, 0) forbids the group [0, 1], which is forced by together(0, 1)");
}

#[test]
fn a_realizer_of_your_own_limits_the_groups_and_says_them() {
    struct Telegram;
    impl Realizer for Telegram {
        fn sentence(&self, facts: &[&Triple]) -> Option<String> {
            (facts.len() == 1).then(|| format!("{} STOP", facts[0].object()))
        }
    }
    let plan = TriplePlanner::default().realizer(Telegram).plan(&BACTERIA[..2]).unwrap();
    assert_eq!(plan.text(), "unicellular STOP prokaryotic STOP");
}

#[test]
fn the_two_slot_rule() {
    let plan =
        TriplePlanner::rules_only().rule(PatternRule::shared_slots(2)).plan(BACTERIA).unwrap();
    assert_eq!(groups(&plan), [&[0, 1][..], &[2], &[3]]);
}

#[test]
fn a_house_style_is_learnt_saved_and_cross_validated() {
    let (corpus, folder) = (house_style(), tempfile::tempdir().unwrap());
    for features in [TripleFeatures::Paper, TripleFeatures::Full] {
        let trainer = TripleTrainer::new().features(features);
        let model = trainer.fit(&corpus, &corpus).unwrap();
        model.save(folder.path().join("model.json")).unwrap();
        assert_eq!(TripleModel::load(folder.path().join("model.json")).unwrap(), model);
        let table = TriplePlanner::new(model).evaluate(&corpus).unwrap();
        assert_eq!(table.scores("All in one").unwrap().pairs().f1(), 0.5);
    }
    assert_eq!(TripleTrainer::new().cross_validate(&corpus, 4).unwrap().exact(), 1.0);
    assert!(matches!(TripleTrainer::new().cross_validate(&corpus, 1), Err(Error::Folds { .. })));
}

#[test]
fn incomplete_references_are_counted_and_one_class_is_an_error() {
    let set =
        TripleSet::new(BACTERIA).with_reference([vec![0, 1]]).with_reference([vec![0, 1, 2, 3]]);
    let corpus = TripleCorpus::from_iter([set, TripleSet::new(BACTERIA)]);
    assert_eq!(
        (corpus.sets().len(), corpus.incomplete_references(), corpus.unusable_sets()),
        (1, 1, 1)
    );
    assert!(matches!(
        TripleTrainer::new().fit(&corpus, &corpus),
        Err(Error::Train(TrainError::NoNegativeExamples))
    ));
}

#[test]
fn names_that_differ_in_a_symbol_are_ordered_as_two_subjects() {
    let facts =
        [["C", "creator", "Ritchie"], ["C#", "creator", "Hejlsberg"], ["C", "year", "1972"]];
    assert_eq!(groups(&TriplePlanner::rules_only().plan(facts).unwrap()), [[0], [2], [1]]);
}

#[test]
fn the_built_in_models_pass_the_checks_that_start_up_skips() {
    for (planner, json) in [
        (TriplePlanner::default(), sentplan_models_nc::TRIPLES),
        (TriplePlanner::open(), sentplan_models::TRIPLES),
    ] {
        assert!(planner.model() == Some(&sentplan::TripleModel::from_json(json).unwrap()));
    }
}

#[test]
fn the_open_model_makes_sentences_of_a_few_facts() {
    let facts = ["owner", "builder", "operator", "designer", "sponsor", "funder", "seller"]
        .map(|key| ["Mill", key, key]);
    for keeps_order in [false, true] {
        let plan = TriplePlanner::open().keep_order(keeps_order).plan(facts).unwrap();
        assert!(plan.groups().all(|group| (2..=4).contains(&group.len())), "{plan}");
    }
}

const DESK: [[&str; 3]; 4] = [
    ["Desk 2", "width_cm", "80"],
    ["Desk 2", "restored_by", "Ann"],
    ["Desk 2", "depth_cm", "60"],
    ["Desk 2", "shipped_by", "Orvane"],
];

#[test]
fn a_record_with_unknown_keys_follows_the_realizers_outline() {
    let plan = TriplePlanner::default().plan(DESK).unwrap();
    assert_eq!(groups(&plan), [[0, 2], [1, 3]]);
}

#[test]
fn an_outline_yields_to_constraints_and_to_a_question() {
    let plan = TriplePlanner::default().together(0, 1).apart(0, 2).plan(DESK).unwrap();
    let labels = plan.partition().labels().to_vec();
    assert!(labels[0] == labels[1] && labels[0] != labels[2], "{plan}");
    let plan = TriplePlanner::default().context("Who was it shipped by?").plan(DESK).unwrap();
    assert_eq!(groups(&plan)[0], [3]);
}
