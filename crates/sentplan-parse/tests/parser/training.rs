//! Training, on a small treebank that the built-in parser makes.

use sentplan_parse::{Parser, TrainError, Trainer};
use sentplan_syntax::Sentence;

fn treebank() -> Vec<Sentence> {
    Parser::english().parse(include_str!("../cases/sentences.txt"))
}

#[test]
fn each_epoch_is_reported_and_accuracy_rises() {
    let (treebank, mut reports) = (treebank(), Vec::new());
    let report = |progress: sentplan_parse::Progress| reports.push((progress.done, progress.dev));
    Trainer::new().epochs(25).fit(&treebank, &treebank, report).unwrap();
    assert!(reports.is_sorted_by_key(|&(done, _)| done));
    let scores = Vec::from_iter(reports.iter().filter_map(|(_, dev)| Some(dev.as_ref()?.las)));
    assert!(scores.len() == 25 && scores[24] > scores[0] + 0.1, "{scores:?}");
}

#[test]
fn the_seed_decides_the_model() {
    let treebank = treebank();
    let train =
        |seed| Trainer::new().epochs(2).seed(seed).fit(&treebank, &[], |_| {}).unwrap().to_bytes();
    let first = train(1);
    assert!(first == train(1) && first != train(2));
}

#[test]
fn sentences_need_trees() {
    let train = |sentences: &[Sentence]| Trainer::new().fit(sentences, &[], |_| {});
    assert!(matches!(train(&[]), Err(TrainError::NoSentences)));
    let bare = Sentence::from_text("No tree here").unwrap();
    assert!(
        matches!(train(&[bare]), Err(TrainError::Unannotated { start, .. }) if start == "No tree here")
    );
}
