//! Trains a triple model, saves it, and prints its dev scores.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use sentplan::{TriplePlanner, TripleTrainer};
use sentplan_examples::{
    Output, OutputFile, TripleFeaturesFlag, TripleFlags, TripleMethodFlag, read_treebank,
};

/// Trains a triple model, saves it, and prints its dev scores
#[derive(clap::Parser)]
struct Args {
    /// A file or folder of grouped triples; may be repeated
    #[arg(long, value_name = "PATH", required_unless_present = "treebank")]
    train: Vec<PathBuf>,
    /// The same, to tune sentence length on [default: part of the training data]
    #[arg(long, value_name = "PATH")]
    dev: Vec<PathBuf>,
    /// CoNLL-U files whose sentences are read as facts, to learn from too
    #[arg(long, value_name = "FILE", num_args = 1..)]
    treebank: Vec<PathBuf>,
    /// Use only the treebanks' documents whose id starts with one of these
    #[arg(long, value_name = "PREFIX", value_delimiter = ',')]
    documents: Vec<String>,
    /// What the model sees of a group
    #[arg(long, default_value = "full")]
    features: TripleFeaturesFlag,
    /// How scores become a plan [default: best; min-cut for the paper's features]
    #[arg(long)]
    method: Option<TripleMethodFlag>,
    /// Hide the context from the model
    #[arg(long)]
    no_context: bool,
    /// The L2 penalty; a higher one carries better to other domains
    #[arg(long, default_value_t = 2.0)]
    regularization: f64,
    /// Seeds the sampling
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Where the model goes
    #[arg(long, value_name = "MODEL")]
    out: PathBuf,
    #[command(flatten)]
    input: TripleFlags,
}

fn main() -> ExitCode {
    sentplan_examples::run(train)
}

fn train(args: Args, output: &mut Output) -> anyhow::Result<()> {
    // A bad path is better found before the training than after it.
    OutputFile::new(&args.out)?;
    let mut skipped = args.input.tally();
    let mut train = args.input.corpus(&args.train, &mut skipped)?;
    for path in &args.treebank {
        read_treebank(path, &args.documents)?
            .iter()
            .for_each(|document| train.add_document(document));
    }
    let dev = args.input.corpus(&args.dev, &mut skipped)?;
    let mut trainer = TripleTrainer::new()
        .features(args.features.into())
        .use_context(!args.no_context)
        .regularization(args.regularization)
        .seed(args.seed);
    if let Some(method) = args.method {
        trainer = trainer.method(method.into());
    }
    let model = trainer.fit(&train, &dev)?;
    model.save(&args.out)?;

    let (title, scored) = match args.dev[..] {
        [] => ("No dev data, so these scores are on the training data", &train),
        _ => ("Dev scores", &dev),
    };
    writeln!(
        output,
        "{title}:\n\n{}",
        TriplePlanner::new(model).evaluate(scored)?.trained_on(&train)
    )?;
    Ok(())
}
