//! Groups, orders and says sets of triples, or records, and prints a line of JSON for each.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use sentplan::{Convention, Date, EnglishRealizer, TripleModel, TriplePlanner, WordingReport};
use sentplan_examples::{Output, RecordFlags, TripleFlags, read_text, write_plan};

/// Groups, orders and says sets of triples, or records, and prints a line of JSON for each
#[derive(clap::Parser)]
struct Args {
    /// A model file [default: the built-in model]
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
    /// Only place sentence breaks in the order given
    #[arg(long)]
    keep_order: bool,
    /// The most facts in one sentence
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    max_facts: Option<usize>,
    /// The most facts to plan at once [default: 100000]
    #[arg(long, value_name = "N")]
    max_input_items: Option<usize>,
    /// The question, for sets that have none of their own
    #[arg(long, value_name = "TEXT")]
    context: Option<String>,
    /// Your own wordings, as lines of `predicate = template`
    #[arg(long, value_name = "FILE")]
    templates: Option<PathBuf>,
    /// Write dates and units the American way
    #[arg(long)]
    american: bool,
    /// The day on which the text is read, which sets the tense of dated facts
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    today: Option<Date>,
    /// In place of plans, print the guessed wordings as a file for --templates
    #[arg(long)]
    report: bool,
    /// JSON, JSON Lines, CSV, TSV, Markdown, RDF, WebNLG XML or `s | p | o` text; - is standard input
    file: PathBuf,
    #[command(flatten)]
    records: RecordFlags,
    #[command(flatten)]
    input: TripleFlags,
}

fn main() -> ExitCode {
    sentplan_examples::run(plan)
}

fn plan(args: Args, output: &mut Output) -> anyhow::Result<()> {
    let convention = if args.american { Convention::American } else { Convention::British };
    let realizer = args.templates.as_deref().map(load_templates).transpose()?;
    let realizer = realizer.unwrap_or_default().convention(convention);
    let realizer = args.today.clone().into_iter().fold(realizer, EnglishRealizer::today);
    if args.report {
        return report(&args, &realizer, output);
    }
    let model = args.model.map(TripleModel::load).transpose()?;
    let planner = model
        .map_or_else(TriplePlanner::default, TriplePlanner::new)
        .realizer(realizer)
        .keep_order(args.keep_order)
        .max_facts(args.max_facts.unwrap_or(usize::MAX))
        .context(Vec::from_iter(args.context));
    let planner = args.max_input_items.into_iter().fold(planner, TriplePlanner::max_input_items);

    let mut skipped = args.input.tally();
    for (set, number) in skipped.sets(args.records.apply(args.input.open(&args.file)?)).zip(1..) {
        let plan = set.and_then(|set| planner.plan_set(&set));
        write_plan(output, skipped.unless_bad(plan, &args.file, number)?.as_ref())?;
    }
    Ok(())
}

fn report(args: &Args, realizer: &EnglishRealizer, output: &mut Output) -> anyhow::Result<()> {
    let (mut report, mut skipped) = (WordingReport::new(), args.input.tally());
    for (set, number) in skipped.sets(args.records.apply(args.input.open(&args.file)?)).zip(1..) {
        if let Some(set) = skipped.unless_bad(set, &args.file, number)? {
            realizer.report(&set, &mut report);
        }
    }
    Ok(write!(output, "{report}")?)
}

fn load_templates(path: &Path) -> anyhow::Result<EnglishRealizer> {
    EnglishRealizer::new().templates(&read_text(path)?).with_context(|| path.display().to_string())
}

fn at_least_one(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|&number| number > 0).ok_or("expected a whole number, 1 or more")
}

fn date(text: &str) -> Result<Date, &'static str> {
    Date::parse(text).ok_or("expected a date such as 2026-03-01")
}
