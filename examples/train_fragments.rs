//! Trains a fragment model on a treebank, saves it, and prints its dev scores.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use sentplan::{FragmentPlanner, FragmentTrainer};
use sentplan_examples::{
    FragmentFeaturesFlag, InputFlags, LinkageFlag, Output, OutputFile, SplitFlags,
};

/// Trains a fragment model on a treebank, saves it, and prints its dev scores
#[derive(clap::Parser)]
struct Args {
    /// The treebank to learn the similarity from
    #[arg(long, value_name = "FILE")]
    train: PathBuf,
    /// The treebank to tune the threshold on
    #[arg(long, value_name = "FILE")]
    dev: PathBuf,
    #[command(flatten)]
    split: SplitFlags,
    /// What the model sees of a pair
    #[arg(long, default_value = "full")]
    features: FragmentFeaturesFlag,
    /// How groups are compared
    #[arg(long, default_value = "average")]
    linkage: LinkageFlag,
    /// The L2 penalty on weights or leaves
    #[arg(long, default_value_t = 1.0)]
    regularization: f64,
    /// Seeds the sampling
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Where the model goes
    #[arg(long, value_name = "MODEL")]
    out: PathBuf,
    #[command(flatten)]
    input: InputFlags,
}

fn main() -> ExitCode {
    sentplan_examples::run(train)
}

fn train(args: Args, output: &mut Output) -> anyhow::Result<()> {
    // A bad path is better found before the training than after it.
    OutputFile::new(&args.out)?;
    let mut skipped = args.input.tally();
    let splitter = args.split.splitter();
    let train = args.input.corpus_in_both_styles(&args.train, &splitter, &mut skipped)?;
    let dev = args.input.corpus_in_both_styles(&args.dev, &splitter, &mut skipped)?;
    let model = FragmentTrainer::new()
        .features(args.features.into())
        .method(args.linkage.into())
        .regularization(args.regularization)
        .seed(args.seed)
        .fit(&train, &dev)?;
    model.save(&args.out)?;

    let planner = FragmentPlanner::new(model);
    let dev = args.input.corpus(&args.dev, &splitter, &mut skipped)?;
    writeln!(output, "Dev scores with trees:\n\n{}\n", planner.evaluate(&dev)?)?;
    writeln!(output, "As plain text:\n\n{}\n", planner.evaluate(&dev.to_plain())?)?;
    writeln!(output, "{}", planner.keep_order(true).evaluate(&dev)?)?;
    Ok(())
}
