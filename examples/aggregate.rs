//! Rewrites a whole text in fewer sentences, and keeps its paragraphs, headings and lists.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use sentplan_examples::{Output, WordingFlags, fragment_planner, read_text};

/// Rewrites a whole text in fewer sentences, and keeps its paragraphs, headings and lists
#[derive(clap::Parser)]
struct Args {
    /// prose or a model file
    #[arg(long, default_value = "prose")]
    model: PathBuf,
    /// Above 0 makes sentences longer, and below 0 shorter
    #[arg(long, default_value_t = 0.0, allow_negative_numbers = true)]
    length: f32,
    /// Plain text or Markdown, or - for standard input
    file: PathBuf,
    /// What the input holds; the two are read alike
    #[arg(long, value_name = "NAME", value_parser = ["txt", "md"])]
    format: Option<String>,
    #[command(flatten)]
    wording: WordingFlags,
}

fn main() -> ExitCode {
    sentplan_examples::run(aggregate)
}

fn aggregate(args: Args, output: &mut Output) -> anyhow::Result<()> {
    let planner = fragment_planner(Some(&args.model))?;
    let planner = planner.length(args.length).fuser(args.wording.fuser());
    let rewritten = planner.rewrite(&read_text(&args.file)?);
    Ok(write!(output, "{}", rewritten.with_context(|| args.file.display().to_string())?)?)
}
