//! Says each document's fragments as one group, and prints a line of text for each.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use sentplan::Fuser;
use sentplan_examples::{InputFlags, Output};

/// Says each document's fragments as one group, and prints a line of text for each
#[derive(clap::Parser)]
struct Args {
    /// CoNLL with a fragment a block, or .txt with a fragment a line and blank lines between
    /// documents; - is standard input
    file: PathBuf,
    #[command(flatten)]
    input: InputFlags,
}

fn main() -> ExitCode {
    sentplan_examples::run(fuse)
}

fn fuse(args: Args, output: &mut Output) -> anyhow::Result<()> {
    let mut skipped = args.input.tally();
    for (fragments, number) in args.input.fragments(&args.file)?.zip(1..) {
        // A skipped document leaves an empty line, so that line n stays document n.
        let fragments = skipped.unless_bad(fragments, &args.file, number)?.unwrap_or_default();
        writeln!(output, "{}", Fuser::new().fuse(&fragments))?;
    }
    Ok(())
}
