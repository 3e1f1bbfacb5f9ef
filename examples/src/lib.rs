//! What the example programs share: common flags, input, and one way to end.

#[cfg(doctest)]
mod doctests;
mod fragment_input;
mod hmetis_input;
mod input_kind;
mod output_file;
mod raw_input;
mod rewrites;
mod skipped;
mod source;
mod triple_input;
mod wording_flags;

use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use sentplan::cluster::{Objective, Preset};
use sentplan::fragments::{Conjuncts, Scheme, Splitter, Style};
use sentplan::triples::DecimalMark;
use sentplan::{
    FragmentFeatures, FragmentMethod, FragmentModel, FragmentPlanner, Plan, TripleFeatures,
    TripleMethod,
};
use serde_json::json;

pub use fragment_input::{Documents, FRAGMENT_FORMATS, InputFlags, read_treebank};
pub use hmetis_input::HmetisFlags;
pub use input_kind::InputKind;
pub use output_file::OutputFile;
pub use raw_input::{holds_conll, read_text};
pub use rewrites::{Rewrite, read_rewrites, split_treebank};
pub use skipped::{Skipped, note};
pub use source::{Source, is_stdin, open};
pub use triple_input::{RecordFlags, TRIPLE_FORMATS, TripleFlags, TripleLimits};
pub use wording_flags::WordingFlags;

/// Calls the setter of each flag that was given, which has the flag's name.
macro_rules! configure {
    ($target:expr, $flags:expr => $($setting:ident),*) => {{
        let mut target = $target;
        $(if let Some(value) = $flags.$setting { target = target.$setting(value); })*
        target
    }};
}
use configure;

/// Standard output, buffered.
pub type Output = BufWriter<StdoutLock<'static>>;

/// Runs a program. An error becomes one message and status 1; a closed pipe ends it quietly.
pub fn run<A: Parser>(program: fn(A, &mut Output) -> anyhow::Result<()>) -> ExitCode {
    let args = match A::try_parse() {
        Ok(args) => args,
        Err(usage) => {
            let _ = usage.print();
            return ExitCode::from(u8::from(usage.use_stderr()));
        }
    };
    let mut output = BufWriter::new(io::stdout().lock());
    let is_closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match program(args, &mut output).and_then(|()| Ok(output.flush()?)) {
        Err(error) if !error.downcast_ref().is_some_and(is_closed_pipe) => {
            note(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Writes a plan as a line of JSON. A skipped input gets a line too, so line n answers input n.
///
/// # Errors
/// If the output cannot be written.
pub fn write_plan(output: &mut Output, plan: Option<&Plan>) -> io::Result<()> {
    let line = match plan {
        Some(plan) => json!({
            "groups": Vec::from_iter(plan.groups()),
            "text": plan.text(),
            "spans": Vec::from_iter(plan.spans()),
        }),
        None => json!({ "groups": [], "text": "", "spans": [], "skipped": true }),
    };
    writeln!(output, "{line}")
}

/// The flags that choose where sentences are split.
#[derive(Debug, clap::Args)]
pub struct SplitFlags {
    /// Split coordinations too (SplitConj)
    #[arg(long)]
    conjuncts: bool,
    /// Leave coordinations with "or" whole
    #[arg(long, requires = "conjuncts")]
    keep_or: bool,
    /// The most fragments that one sentence may give [default: 16]
    #[arg(long, value_name = "N")]
    max_fragments: Option<usize>,
    /// The dependency labels of the input [default: detected]
    #[arg(long)]
    scheme: Option<SchemeFlag>,
}

impl SplitFlags {
    /// The splitter that the flags describe.
    pub fn splitter(&self) -> Splitter {
        let splitter = Splitter::new().conjuncts(match (self.conjuncts, self.keep_or) {
            (false, _) => Conjuncts::Keep,
            (true, false) => Conjuncts::Split,
            (true, true) => Conjuncts::SplitExceptOr,
        });
        let splitter = configure!(splitter, self => max_fragments);
        self.scheme.map(Scheme::from).into_iter().fold(splitter, Splitter::scheme)
    }

    /// The name of the built-in model for fragments that are split this way.
    pub fn model(&self) -> &'static Path {
        Path::new(if self.conjuncts { "split-conj" } else { "keep-conj" })
    }
}

/// Defines a flag's values as a mirror of a library enum, which stays free of `clap`.
macro_rules! flag_values {
    ($flag:ident for $target:ident { $($variant:ident),* }) => {
        #[doc = concat!("The command-line values of [`", stringify!($target), "`].")]
        #[derive(Clone, Copy, Debug, ValueEnum)]
        #[allow(missing_docs, reason = "the library enum documents them")]
        pub enum $flag { $($variant),* }

        impl From<$flag> for $target {
            fn from(flag: $flag) -> Self {
                match flag { $($flag::$variant => Self::$variant),* }
            }
        }
    };
}

flag_values!(DecimalMarkFlag for DecimalMark { Point, Comma });
flag_values!(SchemeFlag for Scheme { UdV2, UdV1, Stanford, Spacy });
flag_values!(StyleFlag for Style { Sentence, Bare });
flag_values!(FragmentFeaturesFlag for FragmentFeatures { Paper, Full });
flag_values!(ObjectiveFlag for Objective { Cut, Km1 });
flag_values!(TripleFeaturesFlag for TripleFeatures { Paper, Full });
flag_values!(TripleMethodFlag for TripleMethod { Best, GreedyCover, MinCut });
flag_values!(PresetFlag for Preset { Default, Quality });
flag_values!(LinkageFlag for FragmentMethod { Single, Complete, Average, Iterative });

/// A planner with the built-in model of this name, or else the model in this file. With no name
/// it is the default planner, which picks a model for each document.
///
/// # Errors
/// If the file is not a fragment model.
pub fn fragment_planner(model: Option<&Path>) -> Result<FragmentPlanner<'static>, sentplan::Error> {
    let Some(model) = model else { return Ok(FragmentPlanner::default()) };
    Ok(match model.to_str() {
        Some("prose") => FragmentPlanner::prose(),
        Some("keep-conj") => FragmentPlanner::keep_conj(),
        Some("split-conj") => FragmentPlanner::split_conj(),
        _ => FragmentPlanner::new(FragmentModel::load(model)?),
    })
}
