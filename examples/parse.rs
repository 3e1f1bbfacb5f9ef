//! Parses raw English text, and prints it as CoNLL-U.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use itertools::Itertools;
use sentplan::fragments::{ConllWriter, Sentence};
use sentplan::parse::{Parser, is_english};
use sentplan_examples::{Output, note, read_text};

/// Parses raw English text, and prints it as CoNLL-U
#[derive(clap::Parser)]
struct Args {
    /// Text with a blank line between paragraphs, or - for standard input
    file: PathBuf,
    /// A model that train_parser wrote [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
    /// Take each line as one sentence
    #[arg(long)]
    lines: bool,
    /// Print each arc's confidence in a comment
    #[arg(long)]
    confidence: bool,
    /// The kind of input, which can only be text
    #[arg(long, value_name = "NAME", value_parser = ["txt"])]
    format: Option<String>,
}

fn main() -> ExitCode {
    sentplan_examples::run(parse)
}

fn parse(args: Args, output: &mut Output) -> anyhow::Result<()> {
    let parser = match &args.model {
        Some(path) => Parser::load(path).with_context(|| path.display().to_string())?,
        None => Parser::english(),
    };
    let text = read_text(&args.file)?;
    if args.model.is_none() && !is_english(&text) {
        note(format_args!(
            "{}: this is not English, so its trees mean little",
            args.file.display()
        ));
    }
    let sentences = if args.lines {
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        let parsed = parser.parse_sentences(lines.clone().map(|(_, line)| line));
        let place = |number: usize| format!("{}: line {number}", args.file.display());
        lines
            .zip(parsed)
            .map(|((number, _), parsed)| parsed.with_context(|| place(number)))
            .try_collect()?
    } else {
        parser.parse(&text)
    };

    let mut writer = ConllWriter::new(output);
    for (number, sentence) in (1..).zip(&sentences) {
        writer.write_comment("sent_id", number)?;
        writer.write_comment("text", text_of(sentence))?;
        if args.confidence {
            let arcs = (0..sentence.tokens().len()).filter_map(|index| sentence.confidence(index));
            writer.write_comment("confidence", format_args!("{:.3}", arcs.format(" ")))?;
        }
        writer.write_sentence(sentence)?;
    }
    Ok(())
}

/// The sentence on one line, as CoNLL-U's `text` must spell it.
fn text_of(sentence: &Sentence) -> String {
    let words = sentence
        .tokens()
        .flat_map(|token| [token.form(), if token.has_space_after() { " " } else { "" }]);
    words.dropping_back(1).collect()
}
