//! Says each document's fragments as one group, and prints a line of text for each.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use sentplan::Fuser;
use sentplan_examples::{Output, read_fragments};

/// Says each document's fragments as one group, and prints a line of text for each
#[derive(clap::Parser)]
struct Args {
    /// CoNLL with a fragment a block, or .txt with a fragment a line and blank lines between documents
    file: PathBuf,
}

fn main() -> ExitCode {
    sentplan_examples::run(fuse)
}

fn fuse(args: Args, output: &mut Output) -> anyhow::Result<()> {
    for fragments in read_fragments(&args.file)? {
        writeln!(output, "{}", Fuser::new().fuse(fragments?.iter()))?;
    }
    Ok(())
}
