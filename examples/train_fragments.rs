//! Trains a fragment model on a treebank, saves it, and prints its dev scores.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use sentplan::fragments::Document;
use sentplan::{Error, FragmentCorpus, FragmentPlanner, FragmentTrainer, Splitter, Style};
use sentplan_examples::{
    FragmentFeaturesFlag, InputFlags, LinkageFlag, Output, OutputFile, Skipped, SplitFlags,
};

/// Trains a fragment model on a treebank, saves it, and prints its dev scores
#[derive(clap::Parser)]
struct Args {
    /// The treebanks to learn the similarity from
    #[arg(long, value_name = "FILE", num_args = 1.., required = true)]
    train: Vec<PathBuf>,
    /// The treebanks to tune the threshold on
    #[arg(long, value_name = "FILE", num_args = 1.., required = true)]
    dev: Vec<PathBuf>,
    /// Use only the documents whose id starts with one of these
    #[arg(long, value_name = "PREFIX", value_delimiter = ',')]
    documents: Vec<String>,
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
    let splitter = args.input.limit(args.split.splitter());
    let train = read(&args, &args.train, &mut skipped)?;
    let dev = read(&args, &args.dev, &mut skipped)?;
    // A model that has seen only one style of fragment learns that style's habits.
    let styles = [Style::Sentence, Style::Bare].map(|style| splitter.clone().style(style));
    let model = FragmentTrainer::new()
        .features(args.features.into())
        .method(args.linkage.into())
        .regularization(args.regularization)
        .seed(args.seed)
        .fit(&split(&train, &styles, &mut skipped)?, &split(&dev, &styles, &mut skipped)?)?;
    model.save(&args.out)?;

    let planner = FragmentPlanner::new(model);
    let dev = split(&dev, &[splitter], &mut skipped)?;
    writeln!(output, "Dev scores with trees:\n\n{}\n", planner.evaluate(&dev)?)?;
    writeln!(output, "As plain text:\n\n{}\n", planner.evaluate(&dev.to_plain())?)?;
    writeln!(output, "{}", planner.keep_order(true).evaluate(&dev)?)?;
    Ok(())
}

/// The documents of these treebanks that `--documents` asks for.
fn read(args: &Args, paths: &[PathBuf], skipped: &mut Skipped) -> anyhow::Result<Vec<Document>> {
    let mut documents = Vec::new();
    for path in paths {
        for (document, number) in args.input.treebank(path)?.zip(1..) {
            documents.extend(skipped.unless_bad(document, path, number)?);
        }
    }
    let is_wanted = |id: &str| args.documents.iter().any(|prefix| id.starts_with(prefix));
    documents
        .retain(|document| args.documents.is_empty() || is_wanted(document.id().unwrap_or("")));
    Ok(documents)
}

/// Splits each document once with each splitter.
fn split(
    documents: &[Document],
    splitters: &[Splitter],
    skipped: &mut Skipped,
) -> Result<FragmentCorpus, Error> {
    let mut corpus = FragmentCorpus::new();
    for (splitter, document) in itertools::iproduct!(splitters, documents) {
        corpus.add_document(document, splitter).or_else(|error| skipped.report(error))?;
    }
    Ok(corpus)
}
