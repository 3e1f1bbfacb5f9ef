//! Groups, orders and says sets of triples, and prints a line of JSON for each.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use sentplan::{TripleModel, TriplePlanner, TripleReader};
use sentplan_examples::Output;

/// Groups, orders and says sets of triples, and prints a line of JSON for each
#[derive(clap::Parser)]
struct Args {
    /// A model file [default: the built-in model]
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
    /// Only place sentence breaks in the order given
    #[arg(long)]
    keep_order: bool,
    /// The most facts in one sentence
    #[arg(long, value_name = "N")]
    max_facts: Option<usize>,
    /// The question, for sets that have none of their own
    #[arg(long, value_name = "TEXT")]
    context: Option<String>,
    /// JSON Lines, WebNLG XML, `s | p | o` text, CSV, TSV, N-Triples or Turtle
    file: PathBuf,
}

fn main() -> ExitCode {
    sentplan_examples::run(plan)
}

fn plan(args: Args, output: &mut Output) -> anyhow::Result<()> {
    let model = args.model.map(TripleModel::load).transpose()?;
    let planner = model
        .map_or_else(TriplePlanner::default, TriplePlanner::new)
        .keep_order(args.keep_order)
        .max_facts(args.max_facts.unwrap_or(usize::MAX))
        .context(Vec::from_iter(args.context));
    for (set, number) in TripleReader::open(&args.file)?.zip(1..) {
        let plan = planner
            .plan_set(&set?)
            .with_context(|| format!("{}: set {number}", args.file.display()))?;
        let groups: Vec<_> = plan.groups().collect();
        writeln!(output, "{}", serde_json::json!({ "groups": groups, "text": plan.text() }))?;
    }
    Ok(())
}
