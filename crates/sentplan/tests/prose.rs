//! The prose model, and the planner's way with sentences in reading order.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sentplan::{
    Evidence, Fragment, FragmentCorpus, FragmentFeatures, FragmentModel, FragmentPlanner,
    FragmentTrainer, Fuser, PlanConstraint, Step, aggregate, aggregate_text, group,
};

const PHONE: [&str; 8] = [
    "The phone has a 6-inch screen.",
    "The phone weighs 170 grams.",
    "The phone is waterproof.",
    "The phone has two cameras.",
    "The phone costs 400 euros.",
    "The phone comes in blue.",
    "The phone charges in an hour.",
    "The phone runs for two days.",
];
const VALVE: [&str; 3] = ["Ravi opened the valve.", "The tank exploded.", "Ravi closed the valve."];

fn fragments(texts: &[&str]) -> Vec<Fragment> {
    texts.iter().map(|text| Fragment::from_text(text).unwrap()).collect()
}

#[test]
fn the_built_in_file_is_intact() {
    let model = FragmentModel::from_json(sentplan_models::PROSE).unwrap();
    assert_eq!(FragmentPlanner::prose().model(), Some(&model));
}

#[test]
fn the_default_takes_english_text_for_prose_and_nothing_else() {
    let english = ["Ann sings.", "She dances."];
    assert_eq!(group(english).unwrap(), [[0, 1]]);
    assert_eq!(FragmentPlanner::split_conj().group_text(english).unwrap().group_count(), 2);

    let nouns = ["Hund", "Garten", "Wagen", "Himmel", "Winter", "Hund"];
    let german = nouns.iter().enumerate().map(|(at, noun)| format!("Der {noun} ist nicht {at}."));
    let plan = |planner: FragmentPlanner<'_>| planner.explain_text(german.clone()).unwrap();
    assert_eq!(plan(FragmentPlanner::default()), plan(FragmentPlanner::split_conj()));
}

#[test]
fn six_lines_with_one_predicate_are_one_sentence() {
    let lines =
        ["Ann", "Bob", "Cleo", "Dan", "Eve", "Finn"].map(|name| format!("{name} likes tea."));
    assert_eq!(aggregate(lines).unwrap(), "Ann, Bob, Cleo, Dan, Eve and Finn like tea.");
}

#[test]
fn three_hundred_facts_about_one_subject_become_lists() {
    let facts = (0..300).map(|number| format!("The depot stocks part {}.", 100 + number));
    let plan = FragmentPlanner::prose().plan_text(facts).unwrap();
    assert!(plan.groups().all(|group| group.len() <= 10));
    assert!(plan.text().matches("stocks").count() <= 60, "{plan}");
}

#[test]
fn a_line_that_is_given_many_times_is_said_once() {
    assert_eq!(aggregate(["Rye is hardy."; 200]).unwrap(), "Rye is hardy.");
}

#[test]
fn unlike_verbs_do_not_run_on_and_length_moves_them() {
    let groups = |length| FragmentPlanner::prose().length(length).group_text(PHONE).unwrap();
    assert!(groups(0.0).groups().all(|group| group.len() <= 4), "{:?}", groups(0.0));
    let [short, usual, long] = [-3.0, 0.0, 6.0].map(|length| groups(length).group_count());
    assert!(short > usual && usual > long, "{short}, {usual}, {long}");
}

#[test]
fn no_event_passes_another_and_the_explanation_says_why() {
    let explanation = FragmentPlanner::prose().explain_text(VALVE).unwrap();
    assert_eq!(explanation.plan().partition().to_groups(), [[0], [1], [2]]);
    let first = &explanation.sentences()[0];
    assert_eq!(first.alternative().unwrap().blocked_by(), Some(PlanConstraint::ReadingOrder));
    assert_eq!(first.constraints(), [PlanConstraint::ReadingOrder]);
}

#[test]
fn the_same_words_about_another_woman_stay_where_they_are() {
    let texts =
        ["Bea lives in Oslo.", "She is a nurse.", "Cleo lives in Bergen.", "She is a nurse."];
    let text = aggregate(texts).unwrap();
    let (of_bea, of_cleo) = text.split_once("Cleo").unwrap();
    assert_eq!([of_bea, of_cleo].map(|part| part.matches("nurse").count()), [1, 1], "{text}");
}

#[test]
fn together_overrules_the_reading_order() {
    let groups = FragmentPlanner::prose().together(2, 0).group_text(VALVE).unwrap();
    assert_eq!(groups.labels()[0], groups.labels()[2]);
}

#[test]
fn the_explanation_names_each_construction_and_refusal() {
    let explain = |texts: [&str; 2]| FragmentPlanner::prose().explain_text(texts).unwrap();
    let merged = explain(["Ann likes tea.", "Bob likes tea."]);
    assert!(merged.to_string().contains("Wording: merged by list"), "{merged}");
    let refused = explain(["\"I am innocent.\"", "\"I am guilty.\""]);
    let steps = refused.sentences()[0].steps();
    assert!(matches!(steps, [Step::Refused { .. } | Step::Unmatched]), "{refused}");
}

#[test]
fn spans_lead_back_to_the_input_under_every_model() {
    let texts = ["Bacteria are unicellular.", "Fungi have nuclei.", "Bacteria are prokaryotic."];
    for planner in [FragmentPlanner::prose(), FragmentPlanner::split_conj()] {
        let plan = planner.plan_text(texts).unwrap();
        let text = plan.text();
        let span = plan.spans().find(|span| text[span.output()].contains("prokaryotic")).unwrap();
        assert_eq!((span.item(), &texts[2][span.input()]), (2, &text[span.output()]));
        assert_eq!(plan.spans().map(|span| span.item()).sorted().dedup().collect_vec(), [0, 1, 2]);
    }
}

#[test]
fn short_neighbours_join_under_the_constraints_and_the_explanation_says_so() {
    let texts = ["The food is excellent.", "The room is noisy."];
    let explanation = FragmentPlanner::prose().explain_text(texts).unwrap();
    assert_eq!(explanation.plan().text(), "The food is excellent, but the room is noisy.");
    let joined = &explanation.sentences()[0];
    assert_eq!(joined.constraints(), [PlanConstraint::ShortNeighbours]);
    assert_eq!(joined.alternative().unwrap().blocked_by(), Some(PlanConstraint::ShortNeighbours));

    let prose = FragmentPlanner::prose;
    let own = FragmentPlanner::new(prose().model().unwrap().clone());
    for planner in [prose().apart(0, 1), prose().join_neighbours(8), prose().length(-4.0), own] {
        assert_eq!(planner.plan_text(texts).unwrap().text(), texts.join(" "));
    }
}

#[test]
fn the_cautious_fuser_moves_nothing() {
    let texts = ["Bacteria are unicellular.", "Fungi have nuclei.", "Bacteria are prokaryotic."];
    let plan = FragmentPlanner::prose().fuser(Fuser::cautious()).plan_text(texts).unwrap();
    assert_eq!(plan.text(), texts.join(" "));
}

#[test]
fn the_weights_of_a_model_choose_the_construction() {
    let say = |weight| {
        let model = FragmentPlanner::prose().model().unwrap().clone();
        let model = model.with_wording_weights([("construction:apposition".into(), weight)].into());
        let planner = FragmentPlanner::new(FragmentModel::from_json(&model.to_json()).unwrap());
        planner.plan_text(["Ann lives in Oslo.", "Oslo is a busy port."]).unwrap().text()
    };
    assert_eq!(say(1.0), "Ann lives in Oslo, a busy port.");
    assert_eq!(say(-1.0), "Ann lives in Oslo, which is a busy port.");
}

#[test]
fn a_prose_model_learns_constructions_from_what_was_written() {
    let mut corpus = FragmentCorpus::new();
    for name in ["Ann", "Bob", "Cleo", "Dan"].iter().cycle().take(40) {
        let [lives, works] = ["lives in Oslo", "works hard"].map(|rest| format!("{name} {rest}."));
        let groups = [fragments(&[&lives, "Oslo is a busy port."]), fragments(&[&works])];
        corpus.add_rewrite(groups, &format!("{name} lives in Oslo, which is a busy port. {works}"));
    }
    let model = FragmentTrainer::new().features(FragmentFeatures::Prose).fit(&corpus, &corpus);
    let planner = FragmentPlanner::new(model.unwrap()).together(0, 1);
    let plan = planner.plan_text(["Eve lives in Bergen.", "Bergen is a wet city."]).unwrap();
    assert_eq!(plan.text(), "Eve lives in Bergen, which is a wet city.");
}

#[test]
fn the_weights_sum_to_the_similarity() {
    let explanation = FragmentPlanner::prose().explain_text(PHONE).unwrap();
    let rejected = explanation.sentences().iter().map(|reasons| reasons.alternative().unwrap());
    for score in rejected.map(|alternative| alternative.score()) {
        let Evidence::Features(sum) = score.evidence() else { panic!("{score:?}") };
        assert!((1.0 / (1.0 + (-sum.log_odds()).exp()) / score.value() - 1.0).abs() < 1e-3);
    }
}

#[test]
fn a_prose_model_learns_a_house_style() {
    let corpus = |joins: bool| {
        let mut corpus = FragmentCorpus::new();
        for name in ["Ann", "Bob", "Cleo", "Dan", "Eve", "Finn"].iter().cycle().take(60) {
            let [tea, jam, port] = ["sells tea", "sells jam", "lives in Elm"]
                .map(|predicate| Fragment::from_text(&format!("{name} {predicate}.")).unwrap());
            corpus.add_sentences(match joins {
                true => [vec![tea, jam], vec![port]],
                false => [vec![tea], vec![jam, port]],
            });
        }
        corpus
    };
    let sentences = ["Gus sells rye.", "Gus sells oats.", "Gus lives in Ash."];
    for (joins, expected) in [(true, [0, 0, 1]), (false, [0, 1, 1])] {
        let trainer = FragmentTrainer::new().features(FragmentFeatures::Prose);
        let model = trainer.fit(&corpus(joins), &corpus(joins)).unwrap();
        let planner = FragmentPlanner::new(FragmentModel::from_json(&model.to_json()).unwrap());
        assert_eq!(planner.group_text(sentences).unwrap().labels(), expected);
    }
}

#[test]
fn a_text_keeps_its_layout() {
    let text = "# Rye\r\n\r\nRye is hardy. Rye is\r\ncheap.\r\n\r\n1. Otters swim. Otters dive.\r\n2. Otters hunt.\r\n";
    let expected = "# Rye\r\n\r\nRye is hardy and cheap.\r\n\r\n1. Otters swim and dive.\r\n2. Otters hunt.\r\n";
    assert_eq!(aggregate_text(text).unwrap(), expected);
}

#[test]
fn only_the_sentences_that_change_are_written_anew() {
    let text =
        "Dear Ann,\nI like tea. I like jam.\nThe rain  is\nheavy. I like **rye**.\nYours,\nBob";
    let expected =
        "Dear Ann,\nI like tea and jam.\nThe rain  is\nheavy. I like **rye**.\nYours,\nBob";
    assert_eq!(aggregate_text(text).unwrap(), expected);
}

#[test]
fn quotations_code_and_other_languages_stay_as_they_are() {
    for text in [
        "",
        "Ann said: \"It is late. Rye is hardy. Rye is cheap. We must go.\"",
        "“It is late. Rye is hardy. Rye is cheap. We must go.”",
        "```\nRye is hardy. Rye is cheap.\n```",
        "Der Hund ist alt. Der Hund ist müde.",
        "Rye is hardy. (Rye is cheap. Rye is tall.)",
        "Rain   fell.\nPrices rose.",
    ] {
        assert_eq!(aggregate_text(text).unwrap(), text);
    }
}

fn sentence() -> impl Strategy<Value = String> {
    let subjects = prop::sample::select(&["Ann", "Bob", "She", "The mill", "It", "A worker", ""]);
    let predicates = prop::sample::select(&[
        "likes tea.",
        "likes jam.",
        "is old.",
        "opened in 1990.",
        "closed.",
        "saw the mill. It burned.",
        "",
    ]);
    (subjects, predicates).prop_map(|(subject, predicate)| format!("{subject} {predicate}"))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_way_to_plan_agrees_and_keeps_the_constraints(
        texts in prop::collection::vec(sentence(), 4..10),
        keeps_order: bool,
    ) {
        let document = fragments(&texts.iter().map(String::as_str).collect_vec());
        let planner = FragmentPlanner::prose().max_fragments(3).apart(0, 1).together(1, 3);
        let planner = planner.keep_order(keeps_order);
        let plan = planner.plan(&document).unwrap();
        prop_assert_eq!(plan.partition(), planner.group(&document).unwrap());
        let explanation = planner.explain(&document).unwrap();
        prop_assert_eq!(&plan, explanation.plan());
        let tree = explanation.dendrogram().unwrap();
        prop_assert_eq!(plan.partition(), tree.cut_at(explanation.threshold().unwrap()).unwrap());

        let labels = plan.partition().labels().to_vec();
        prop_assert!(labels.len() == texts.len() && labels[0] != labels[1] && labels[1] == labels[3]);
        prop_assert!(plan.groups().all(|group| group.len() <= 3));
        prop_assert!(!keeps_order || labels.is_sorted());
        for sentence in &plan {
            for span in sentence.spans() {
                prop_assert!(sentence.indices().contains(&span.item()));
                prop_assert!(sentence.text().get(span.output()).is_some());
                prop_assert!(texts[span.item()].get(span.input()).is_some());
            }
        }
    }
}
