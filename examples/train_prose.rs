//! Trains the prose model on sentences that people wrote, saves it, and prints its dev scores.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use sentplan::{FragmentCorpus, FragmentFeatures, FragmentPlanner, FragmentTrainer};
use sentplan_examples::{Output, OutputFile, Rewrite, read_rewrites, split_treebank};

/// Trains the prose model on sentences that people wrote, saves it, and prints its dev scores
#[derive(clap::Parser)]
struct Args {
    /// JSON Lines with `sentences`, `texts` and perhaps `groups`, or WikiSplit's .tsv
    #[arg(long, value_name = "FILE", num_args = 1.., required = true)]
    train: Vec<PathBuf>,
    /// CoNLL-U files whose sentences are split, to learn from too
    #[arg(long, value_name = "FILE", num_args = 1..)]
    treebank: Vec<PathBuf>,
    /// Use only the treebanks' documents whose id starts with one of these
    #[arg(long, value_name = "PREFIX", value_delimiter = ',')]
    documents: Vec<String>,
    /// A file like those of --train, to tune the threshold on
    #[arg(long, value_name = "FILE")]
    dev: PathBuf,
    /// What the files of --train and --dev hold [default: by extension]
    #[arg(long, value_name = "NAME", value_parser = ["jsonl", "tsv"])]
    format: Option<String>,
    /// Leave out each lone sentence of more words than this, which someone found too long
    #[arg(long, value_name = "N", default_value_t = 25)]
    max_words: usize,
    /// Seeds the sampling
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Where the model goes
    #[arg(long, value_name = "MODEL")]
    out: PathBuf,
}

fn main() -> ExitCode {
    sentplan_examples::run(train)
}

fn train(args: Args, output: &mut Output) -> anyhow::Result<()> {
    // A bad path is better found before the training than after it.
    OutputFile::new(&args.out)?;
    let mut rewrites = Vec::new();
    for path in &args.train {
        rewrites.extend(read_rewrites(path, args.format.as_deref())?);
    }
    rewrites.retain(|rewrite| rewrite.groups.len() > 1 || rewrite.word_count() <= args.max_words);
    for path in &args.treebank {
        rewrites.extend(split_treebank(path, &args.documents)?);
    }
    let dev = corpus(&read_rewrites(&args.dev, args.format.as_deref())?);

    let trainer = FragmentTrainer::new().features(FragmentFeatures::Prose).seed(args.seed);
    let model = trainer.fit(&corpus(&rewrites), &dev)?;
    model.save(&args.out)?;
    Ok(writeln!(output, "{}", FragmentPlanner::new(model).evaluate(&dev)?)?)
}

fn corpus(rewrites: &[Rewrite]) -> FragmentCorpus {
    let mut corpus = FragmentCorpus::new();
    rewrites.iter().for_each(|rewrite| corpus.add_rewrite(rewrite.groups.clone(), &rewrite.text));
    corpus
}
