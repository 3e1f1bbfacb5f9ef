//! Prints table 1 of Bayyarapu's paper for any corpus, with sentplan's own model beside it.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressIterator};
use sentplan::{
    PatternRule, TripleCorpus, TripleEvaluation, TripleFeatures, TripleMethod, TriplePlanner,
    TripleTrainer,
};
use sentplan_examples::{Output, TripleFlags};

/// Trains the paper's systems and sentplan's, and scores them beside the baselines
#[derive(clap::Parser)]
struct Args {
    /// A file or folder of grouped triples; may be repeated
    #[arg(long, value_name = "PATH", required_unless_present = "order")]
    train: Vec<PathBuf>,
    /// The same, to tune sentence length on
    #[arg(long, value_name = "PATH", requires = "test")]
    dev: Vec<PathBuf>,
    /// The same, to score. Without it, the training data is cross-validated
    #[arg(long, value_name = "PATH")]
    test: Vec<PathBuf>,
    /// The number of folds for cross-validation
    #[arg(long, value_name = "N", default_value_t = 5, conflicts_with = "test")]
    folds: usize,
    /// Score only the sentence breaks, given the order of each reference
    #[arg(long, requires = "test")]
    keep_order: bool,
    /// Score only the order in which the built-in model says shuffled facts
    #[arg(long, requires = "test", conflicts_with = "keep_order")]
    order: bool,
    #[command(flatten)]
    input: TripleFlags,
}

fn main() -> ExitCode {
    sentplan_examples::run(evaluate)
}

fn evaluate(args: Args, output: &mut Output) -> anyhow::Result<()> {
    let mut skipped = args.input.tally();
    let mut read = |paths| args.input.corpus(paths, &mut skipped);
    let (train, dev, test) = (read(&args.train)?, read(&args.dev)?, read(&args.test)?);
    if args.order {
        return score_order(&test, output);
    }
    if args.keep_order {
        let mut table = TripleEvaluation::in_each_order(&test, &train)?;
        table.add("Built-in model", &TriplePlanner::default().keep_order(true))?;
        return Ok(writeln!(output, "{table}")?);
    }
    let paper = TripleTrainer::new().features(TripleFeatures::Paper);
    let systems = [
        ("GC", paper.clone().method(TripleMethod::GreedyCover)),
        ("HGP", paper.clone().use_context(false)),
        ("HGPC", paper),
        ("Full features", TripleTrainer::new()),
    ];

    let is_cross_validated = args.test.is_empty();
    let mut table =
        TripleEvaluation::new(if is_cross_validated { &train } else { &test })?.trained_on(&train);
    table.add("HC", &TriplePlanner::rules_only().rule(PatternRule::shared_slots(2)))?;
    for (name, trainer) in systems.iter().progress_with(ProgressBar::new(systems.len() as u64)) {
        if is_cross_validated {
            table.add_scores(name, trainer.cross_validate(&train, args.folds)?);
        } else {
            table.add(name, &TriplePlanner::new(trainer.fit(&train, &dev)?))?;
        }
    }
    table.add("Built-in model", &TriplePlanner::default())?;
    writeln!(output, "{table}")?;
    Ok(())
}

/// Prints how many sets are said in the order of one of their references.
fn score_order(corpus: &TripleCorpus, output: &mut Output) -> anyhow::Result<()> {
    let (planner, sets) = (TriplePlanner::default(), corpus.sets());
    anyhow::ensure!(!sets.is_empty(), "no set has two triples and a complete reference");
    let (mut shuffled, mut planned) = (0, 0);
    for set in sets {
        let is_reference =
            |order: Vec<usize>| set.complete_references().any(|groups| groups.concat() == order);
        shuffled += u32::from(is_reference((0..set.triples().len()).collect()));
        planned +=
            u32::from(is_reference(planner.plan_set(set)?.groups().flatten().copied().collect()));
    }
    let [shuffled, planned] =
        [shuffled, planned].map(|count| 100.0 * f64::from(count) / sets.len() as f64);
    Ok(writeln!(
        output,
        "Of {} sets, {planned:.1}% are planned in a reference's order, and {shuffled:.1}% are shuffled into one.",
        sets.len()
    )?)
}
