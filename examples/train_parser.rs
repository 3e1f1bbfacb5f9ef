//! Trains a parser on Universal Dependencies treebanks, and saves it.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};
use sentplan::fragments::{Conjuncts, ConllReader, ConllWriter, Sentence, Splitter};
use sentplan_examples::{Output, OutputFile, note, read_treebank};
use sentplan_parse::{Accuracy, Trainer};

/// Trains a parser on Universal Dependencies treebanks, and saves it
#[derive(clap::Parser)]
struct Args {
    /// CoNLL-U files to learn from
    #[arg(long, value_name = "FILE", num_args = 1.., required = true)]
    train: Vec<PathBuf>,
    /// A CoNLL-U file to score each epoch on, and to calibrate confidences
    #[arg(long, value_name = "FILE")]
    dev: Option<PathBuf>,
    /// What the files hold, which can only be CoNLL-U
    #[arg(long, value_name = "NAME", value_parser = ["conllu"])]
    format: Option<String>,
    /// Train only on documents whose id starts with one of these
    #[arg(long, value_name = "PREFIX", value_delimiter = ',')]
    documents: Vec<String>,
    /// Leave out the splitter's fragments, which suit only English
    #[arg(long)]
    no_fragments: bool,
    /// Passes over the treebanks
    #[arg(long, default_value_t = 36, value_parser = clap::value_parser!(u16).range(1..))]
    epochs: u16,
    /// Seeds the first weights, the batches and the noise
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Save the model so far here after each epoch
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// Where the model goes
    #[arg(long, value_name = "MODEL")]
    out: PathBuf,
}

fn main() -> ExitCode {
    sentplan_examples::run(train)
}

fn train(args: Args, output: &mut Output) -> anyhow::Result<()> {
    let out = OutputFile::new(&args.out)?;
    let checkpoint = args.checkpoint.as_deref().map(OutputFile::new).transpose()?;
    let train = read(&args.train, &args.documents)?;
    let dev = read(args.dev.as_slice(), &[])?;
    let fragments = if args.no_fragments { Vec::new() } else { fragments(&train)? };
    note(format_args!("{} sentences and {} fragments", train.len(), fragments.len()));

    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")?;
    let bar = ProgressBar::new(10_000).with_style(style);
    let trainer = Trainer::new().epochs(args.epochs.into()).seed(args.seed).fragments(fragments);
    let parser = trainer.fit(&train, &dev, |progress| {
        bar.set_position((progress.done * 10_000.0) as u64);
        if let Some(Accuracy { upos, uas, las, .. }) = progress.dev {
            let ([upos, uas, las], epoch) =
                ([upos, uas, las].map(|share| 100.0 * share), progress.epoch);
            bar.suspend(|| {
                note(format_args!("epoch {epoch}: UPOS {upos:.2}, UAS {uas:.2}, LAS {las:.2}"))
            });
        }
        if let (Some(parser), Some(file)) = (&progress.checkpoint, &checkpoint) {
            file.write(|file| file.write_all(&parser.to_bytes()))
                .unwrap_or_else(|error| bar.suspend(|| note(format_args!("{error:#}"))));
        }
    })?;
    bar.finish_and_clear();

    out.write(|file| file.write_all(&parser.to_bytes()))?;
    Ok(writeln!(output, "Wrote {}", args.out.display())?)
}

/// The sentences of the documents whose id has one of the prefixes, or of all if there are none.
fn read(paths: &[PathBuf], prefixes: &[String]) -> anyhow::Result<Vec<Sentence>> {
    let mut sentences = Vec::new();
    for path in paths {
        for document in read_treebank(path, prefixes)? {
            document.sentences().iter().try_for_each(|sentence| check(sentence, path))?;
            sentences.extend_from_slice(document.sentences());
        }
    }
    Ok(sentences)
}

fn check(sentence: &Sentence, path: &Path) -> anyhow::Result<()> {
    let place = || format!("{}: line {}", path.display(), sentence.line().unwrap_or(1));
    Trainer::check(sentence).with_context(place)
}

/// The pieces of the sentences that can be split, which are much like what users write.
fn fragments(sentences: &[Sentence]) -> anyhow::Result<Vec<Sentence>> {
    let splitter = Splitter::new().conjuncts(Conjuncts::Split);
    let splits = sentences.iter().filter_map(|sentence| splitter.split_sentence(sentence).ok());
    let mut writer = ConllWriter::new(Vec::new());
    for split in splits.filter(|split| split.fragments().len() > 1) {
        split.fragments().iter().try_for_each(|fragment| writer.write_fragment(fragment))?;
    }
    Ok(ConllReader::new(&writer.into_inner()[..]).collect::<Result<_, _>>()?)
}
