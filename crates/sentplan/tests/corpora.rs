//! Checks on real corpora, which `.ci/run` runs when it finds them.

use std::path::PathBuf;

use sentplan::fragments::Upos;
use sentplan::{
    Conjuncts, ConllReader, FragmentCorpus, FragmentPlanner, Fuser, Splitter, Style, TripleCorpus,
    TriplePlanner,
};

fn corpus(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("SENTPLAN_CORPORA").expect("set SENTPLAN_CORPORA")).join(name)
}

#[test]
#[ignore = "needs GUM"]
fn built_in_fragment_models_keep_their_dev_scores() {
    let gain = |planner: &FragmentPlanner<'_>, dev: &FragmentCorpus| {
        let table = planner.evaluate(dev).unwrap();
        table.systems()[0].gain_over(table.better_baseline()).unwrap()
    };
    let models = [
        (FragmentPlanner::keep_conj(), Conjuncts::Keep),
        (FragmentPlanner::split_conj(), Conjuncts::Split),
    ];
    for (planner, conjuncts) in models {
        for (style, floor) in [(Style::Sentence, 0.54), (Style::Bare, 0.46)] {
            let splitter = Splitter::new().conjuncts(conjuncts).style(style);
            let dev = FragmentCorpus::read(corpus("gum/en_gum-ud-dev.conllu"), &splitter).unwrap();
            assert!(gain(&planner, &dev) >= floor, "{conjuncts:?}, {style:?}");
            assert!(
                style == Style::Bare || gain(&planner, &dev.to_plain()) >= 0.48,
                "{conjuncts:?}, plain"
            );

            let f1 = |planner: FragmentPlanner<'_>| {
                planner.evaluate(&dev).unwrap().systems()[0].low().f1()
            };
            let cost_of_index = f1(planner.clone().all_pairs(true)) - f1(planner.clone());
            assert!(cost_of_index.abs() < 0.002, "{conjuncts:?}, {style:?}: {cost_of_index}");
        }
    }
}

#[test]
#[ignore = "needs GUM"]
fn splitting_gum_loses_no_content_word_or_negation() {
    for document in ConllReader::open(corpus("gum/en_gum-ud-train.conllu")).unwrap().documents() {
        for sentence in document.unwrap().sentences() {
            for style in [Style::Sentence, Style::Bare] {
                let splitter = Splitter::new().conjuncts(Conjuncts::Split).style(style);
                let split = splitter.split_sentence(sentence).unwrap();
                for (index, token) in sentence.tokens().enumerate() {
                    let is_content = matches!(
                        token.upos(),
                        Some(Upos::Noun | Upos::Propn | Upos::Verb | Upos::Adj | Upos::Num)
                    );
                    let is_negation = token.feature("Polarity") == Some("Neg");
                    let is_kept = split
                        .provenance()
                        .iter()
                        .any(|origin| origin.tokens().contains(&Some(index)));
                    assert!(
                        is_kept || !(is_content || is_negation),
                        "{:?} lost {token:?}",
                        sentence.id()
                    );
                }
            }
        }
    }
}

#[test]
#[ignore = "needs GUM"]
fn fusion_restores_most_of_the_sentences_that_were_split() {
    let content = |text: &str| -> Vec<String> {
        let words = text.split(|c: char| !c.is_alphanumeric()).map(str::to_lowercase);
        let is_relative = |word: &str| ["which", "where", "whose"].contains(&word);
        words.filter(|word| word.len() > 4 && !is_relative(word)).collect()
    };
    for conjuncts in [Conjuncts::Keep, Conjuncts::Split] {
        let (mut restored, mut split_sentences) = (0, 0);
        for document in ConllReader::open(corpus("gum/en_gum-ud-dev.conllu")).unwrap().documents() {
            for sentence in document.unwrap().sentences() {
                let split = Splitter::new().conjuncts(conjuncts).split_sentence(sentence).unwrap();
                if split.fragments().len() > 1 {
                    let fused = Fuser::new().fuse(split.fragments());
                    restored +=
                        usize::from(content(&fused) == content(sentence.comment("text").unwrap()));
                    split_sentences += 1;
                }
            }
        }
        assert!(restored * 100 >= split_sentences * 80, "{restored} of {split_sentences}");
    }
}

#[test]
#[ignore = "needs FActScore"]
fn the_prose_model_keeps_its_dev_score() {
    #[derive(serde::Deserialize)]
    struct Biography {
        sentences: Vec<String>,
        groups: Vec<Vec<usize>>,
    }
    let mut dev = FragmentCorpus::new();
    for line in std::fs::read_to_string(corpus("factscore/dev.jsonl")).unwrap().lines() {
        let Biography { sentences, groups } = serde_json::from_str(line).unwrap();
        let fragment = |&item: &usize| sentplan::Fragment::from_text(&sentences[item]).unwrap();
        dev.add_sentences(groups.iter().map(|group| group.iter().map(fragment)));
    }
    let table = FragmentPlanner::default().join_neighbours(0).evaluate(&dev).unwrap();
    assert!(table.scores("Model").unwrap().low().f1() >= 0.92, "{table}");
}

#[test]
#[ignore = "needs WebNLG"]
fn the_built_in_triple_model_keeps_its_dev_scores() {
    let dev = TripleCorpus::read(corpus("webnlg/dev")).unwrap();
    let table = TriplePlanner::default().evaluate(&dev).unwrap();
    let scores = table.scores("Model").unwrap();
    assert!(scores.pairs().f1() >= 0.78 && scores.exact() >= 0.785, "{table}");
}
