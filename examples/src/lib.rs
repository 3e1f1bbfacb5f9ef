//! What the example programs share: common flags, input, and one way to end.

#[cfg(doctest)]
mod doctests;
mod fragment_input;
mod input_kind;

use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use sentplan::cluster::{Objective, Preset};
use sentplan::fragments::{Conjuncts, Scheme, Splitter, Style};
use sentplan::{
    FragmentCorpus, FragmentFeatures, FragmentMethod, FragmentModel, FragmentPlanner, TripleCorpus,
    TripleFeatures, TripleMethod,
};

pub use fragment_input::{Documents, read_fragments};
pub use input_kind::InputKind;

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
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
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
        let mut splitter = Splitter::new().conjuncts(match (self.conjuncts, self.keep_or) {
            (false, _) => Conjuncts::Keep,
            (true, false) => Conjuncts::Split,
            (true, true) => Conjuncts::SplitExceptOr,
        });
        if let Some(limit) = self.max_fragments {
            splitter = splitter.max_fragments(limit);
        }
        if let Some(scheme) = self.scheme {
            splitter = splitter.scheme(scheme.into());
        }
        splitter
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

flag_values!(SchemeFlag for Scheme { UdV2, UdV1, Stanford, Spacy });
flag_values!(StyleFlag for Style { Sentence, Bare });
flag_values!(FragmentFeaturesFlag for FragmentFeatures { Paper, Full });
flag_values!(ObjectiveFlag for Objective { Cut, Km1 });
flag_values!(TripleFeaturesFlag for TripleFeatures { Paper, Full });
flag_values!(TripleMethodFlag for TripleMethod { Best, GreedyCover, MinCut });
flag_values!(PresetFlag for Preset { Default, Quality });
flag_values!(LinkageFlag for FragmentMethod { Single, Complete, Average, Iterative });

/// Reads a treebank once in each style, so that a model does not learn one style's habits.
///
/// # Errors
/// If the file cannot be read or split.
pub fn read_in_both_styles(
    path: &Path,
    splitter: &Splitter,
) -> Result<FragmentCorpus, sentplan::Error> {
    let mut corpus = FragmentCorpus::new();
    for style in [Style::Sentence, Style::Bare] {
        corpus.append(FragmentCorpus::read(path, &splitter.clone().style(style))?);
    }
    Ok(corpus)
}

/// Reads files or folders of triples as one corpus, and reports what it leaves out.
///
/// # Errors
/// If a file is unreadable or malformed.
pub fn read_triples(paths: &[PathBuf]) -> Result<TripleCorpus, sentplan::Error> {
    let mut corpus = TripleCorpus::new();
    for path in paths {
        let part = TripleCorpus::read(path)?;
        let (kept, unusable, incomplete) =
            (part.sets().len(), part.unusable_sets(), part.incomplete_references());
        eprintln!(
            "{}: {kept} sets; left out {incomplete} incomplete references, and {unusable} sets with one triple or no complete reference",
            path.display()
        );
        corpus.append(part);
    }
    Ok(corpus)
}

/// A planner with the built-in model of this name, or else the model in this file.
///
/// # Errors
/// If the file is not a fragment model.
pub fn fragment_planner(model: &Path) -> Result<FragmentPlanner<'static>, sentplan::Error> {
    Ok(match model.to_str() {
        Some("keep-conj") => FragmentPlanner::keep_conj(),
        Some("split-conj") => FragmentPlanner::split_conj(),
        _ => FragmentPlanner::new(FragmentModel::load(model)?),
    })
}
