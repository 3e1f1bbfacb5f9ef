//! Draws plans, and a model's scores against its threshold, on one self-contained HTML page.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::ensure;
use clap::builder::PossibleValuesParser;
use itertools::{Itertools, chain};
use sentplan::draw::{Drawing, Page};
use sentplan::{Fragment, FragmentPlanner, Parser, TripleModel, TriplePlanner};
use sentplan_examples::{
    FRAGMENT_FORMATS, InputFlags, InputKind, Output, OutputFile, RecordFlags, Skipped, SplitFlags,
    TRIPLE_FORMATS, TripleLimits, WordingFlags, fragment_planner, read_text,
};

/// Draws plans, and a model's scores against its threshold, on one self-contained HTML page
#[derive(clap::Parser)]
#[command(mut_arg("format", |flag| flag.value_parser(any_format())))]
struct Args {
    /// Fragments as for group_fragments, running text, or triples or records as for plan_triples; - is standard input
    #[arg(required_unless_present = "curve")]
    file: Option<PathBuf>,
    /// What the file holds [default: detected]
    #[arg(long)]
    kind: Option<InputKind>,
    /// A model file, prose, keep-conj or split-conj [default: the built-in model for the input]
    #[arg(long)]
    model: Option<PathBuf>,
    /// The most fragments or facts in one sentence
    #[arg(long, value_name = "N")]
    max_items: Option<usize>,
    /// Join neighbours only
    #[arg(long)]
    keep_order: bool,
    /// The question, for sets of triples that have none of their own
    #[arg(long, value_name = "TEXT")]
    context: Option<String>,
    /// Draw only the first N documents, paragraphs or sets
    #[arg(long, value_name = "N")]
    first: Option<usize>,
    /// Plot the fragment model's purity, collocation and F1 on this treebank
    #[arg(long, value_name = "TREEBANK")]
    curve: Option<PathBuf>,
    #[command(flatten)]
    split: SplitFlags,
    /// Write Graphviz DOT, a graph for each plan
    #[arg(long, conflicts_with = "curve")]
    dot: bool,
    /// Write the picture of one plan alone, as SVG
    #[arg(long, conflicts_with_all = ["curve", "dot"])]
    svg: bool,
    /// Write to this file [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    wording: WordingFlags,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    triple_limits: TripleLimits,
    #[command(flatten)]
    records: RecordFlags,
}

/// One for each document, so that they keep their numbers when some are skipped.
type Drawings = Vec<Option<Drawing>>;

fn main() -> ExitCode {
    sentplan_examples::run(explain)
}

fn any_format() -> PossibleValuesParser {
    PossibleValuesParser::new(chain(FRAGMENT_FORMATS, TRIPLE_FORMATS).unique())
}

fn explain(args: Args, output: &mut Output) -> anyhow::Result<()> {
    let out = args.out.as_deref().map(OutputFile::new).transpose()?;
    let mut skipped = args.input.tally();
    let kind_of = |file| InputKind::of(file, args.input.format.as_deref());
    let drawings = match &args.file {
        Some(file) => match args.kind.map_or_else(|| kind_of(file), Ok)? {
            InputKind::Fragments => draw_fragments(&args, file, &mut skipped)?,
            InputKind::Prose => draw_prose(&args, file)?,
            InputKind::Triples => draw_triples(&args, file, &mut skipped)?,
        },
        None => Vec::new(),
    };
    let text = if args.dot {
        drawings.iter().flatten().map(Drawing::to_dot).collect()
    } else if args.svg {
        let count = drawings.iter().flatten().count();
        ensure!(count == 1, "--svg draws one plan, but the input has {count}");
        drawings.iter().flatten().map(Drawing::to_svg).collect()
    } else {
        page(&args, &drawings, &mut skipped)?.to_html()
    };
    match out {
        Some(file) => file.write(|file| file.write_all(text.as_bytes())),
        None => Ok(output.write_all(text.as_bytes())?),
    }
}

fn constrained_planner(
    args: &Args,
    model: Option<&Path>,
) -> anyhow::Result<FragmentPlanner<'static>> {
    let planner = fragment_planner(model)?.keep_order(args.keep_order).fuser(args.wording.fuser());
    Ok(args.max_items.into_iter().fold(planner, FragmentPlanner::max_fragments))
}

fn draw_fragments(args: &Args, file: &Path, skipped: &mut Skipped) -> anyhow::Result<Drawings> {
    let planner = constrained_planner(args, args.model.as_deref())?;
    let documents = args.input.fragments(file)?.take(args.first.unwrap_or(usize::MAX));
    let drawings = documents.map(|fragments| Drawing::of_fragments(&planner, &fragments?));
    drawings.zip(1..).map(|(drawing, number)| skipped.unless_bad(drawing, file, number)).collect()
}

fn draw_prose(args: &Args, file: &Path) -> anyhow::Result<Drawings> {
    let (planner, text) = (constrained_planner(args, args.model.as_deref())?, read_text(file)?);
    let lines = text.lines().map(str::trim).collect_vec();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    let draw = |lines: &[&str]| {
        let sentences = Parser::english().parse(&lines.join(" "));
        let fragments = sentences.iter().map(|sentence| Fragment::from_text(&sentence.text()));
        Ok(Some(Drawing::of_fragments(&planner, &fragments.collect::<Result<Vec<_>, _>>()?)?))
    };
    paragraphs.take(args.first.unwrap_or(usize::MAX)).map(draw).collect()
}

fn draw_triples(args: &Args, file: &Path, skipped: &mut Skipped) -> anyhow::Result<Drawings> {
    let model = args.model.as_ref().map(TripleModel::load).transpose()?;
    let planner = model.map_or_else(TriplePlanner::default, TriplePlanner::new);
    let planner = args.max_items.into_iter().fold(planner, TriplePlanner::max_facts);
    let planner = planner.keep_order(args.keep_order).context(Vec::from_iter(args.context.clone()));
    let reader = args.triple_limits.limit(args.input.triples(file)?);
    let sets = skipped.sets(args.records.apply(reader)).take(args.first.unwrap_or(usize::MAX));
    let drawings = sets.map(|set| Drawing::of_triples(&planner, &set?));
    drawings.zip(1..).map(|(drawing, number)| skipped.unless_bad(drawing, file, number)).collect()
}

fn page(args: &Args, drawings: &Drawings, skipped: &mut Skipped) -> anyhow::Result<Page> {
    let source = args.file.as_ref().or(args.curve.as_ref());
    let mut page = Page::new(&source.map(|path| file_name(path)).unwrap_or_default());
    for (drawing, number) in drawings.iter().zip(1..) {
        if let Some(drawing) = drawing {
            page.add_drawing(&format!("Plan {number}"), drawing);
        }
    }
    if let Some(treebank) = &args.curve {
        let name = args.model.as_deref().unwrap_or(args.split.model());
        let planner = constrained_planner(args, Some(name))?;
        let corpus = args.input.corpus(treebank, &args.split.splitter(), skipped)?;
        ensure!(corpus.fragment_count() > 0, "{}: no sentences to score", treebank.display());
        let heading = format!("Scores of {} against the threshold", file_name(name));
        page.add_curve(&heading, &planner.threshold_curve(&corpus)?);
    }
    Ok(page)
}

/// A page is for passing on, so it does not show your folders.
fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}
