//! Partitions an hMETIS hypergraph or a METIS graph.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Context, ensure};
use sentplan::cluster::{Balance, Partitioner, write_hmetis_blocks};
use sentplan_examples::{HmetisFlags, ObjectiveFlag, Output, OutputFile, PresetFlag, open};

/// Partitions an hMETIS hypergraph or a METIS graph
#[derive(clap::Parser)]
struct Args {
    /// The hypergraph, or - for standard input
    file: PathBuf,
    /// The number of blocks
    #[arg(long, value_name = "K", default_value_t = 2)]
    blocks: usize,
    /// How far a block may be above an even share
    #[arg(long, value_name = "E", default_value_t = 0.03, allow_negative_numbers = true)]
    epsilon: f64,
    /// The most that each block may weigh, in place of --epsilon
    #[arg(long, value_name = "W,W,…", value_delimiter = ',', conflicts_with = "epsilon")]
    limits: Option<Vec<f64>>,
    /// Let blocks weigh anything
    #[arg(long, conflicts_with_all = ["epsilon", "limits"])]
    no_balance: bool,
    /// An hMETIS fix file: a block or -1 for each vertex
    #[arg(long, value_name = "FILE")]
    fixed: Option<PathBuf>,
    /// What to minimise
    #[arg(long, default_value = "cut")]
    objective: ObjectiveFlag,
    /// How hard to try
    #[arg(long, default_value = "default")]
    preset: PresetFlag,
    /// Seeds the random choices
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// The number of threads; 0 means one for each core
    #[arg(long, value_name = "T", default_value_t = 0)]
    threads: usize,
    /// Where to write the block of each vertex, one a line
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    input: HmetisFlags,
}

fn main() -> ExitCode {
    sentplan_examples::run(partition)
}

fn partition(args: Args, output: &mut Output) -> anyhow::Result<()> {
    rayon::ThreadPoolBuilder::new()
        .num_threads(args.threads)
        .use_current_thread()
        .build_global()?;
    let blocks_file = args.output.as_deref().map(OutputFile::new).transpose()?;
    let hypergraph = args.input.hypergraph(&args.file)?;
    let balance = match args.limits {
        Some(limits) => Balance::Limits(limits),
        None if args.no_balance => Balance::Off,
        None => Balance::Epsilon(args.epsilon),
    };
    let mut partitioner = Partitioner::new(args.blocks)
        .balance(balance)
        .objective(args.objective.into())
        .preset(args.preset.into())
        .seed(args.seed);
    if let Some(path) = &args.fixed {
        let fixed = args.input.reader().read_fixed(open(path)?);
        let fixed = fixed.with_context(|| path.display().to_string())?;
        let (lines, vertices) = (fixed.len(), hypergraph.vertex_count());
        ensure!(lines == vertices, "{}: {lines} lines for {vertices} vertices", path.display());
        let pairs =
            fixed.into_iter().enumerate().filter_map(|(vertex, block)| Some((vertex, block?)));
        partitioner =
            pairs.fold(partitioner, |partitioner, (vertex, block)| partitioner.fix(vertex, block));
    }

    let start = Instant::now();
    let result =
        partitioner.partition(&hypergraph).with_context(|| args.file.display().to_string())?;
    let seconds = start.elapsed().as_secs_f64();
    if let Some(file) = blocks_file {
        file.write(|file| write_hmetis_blocks(result.blocks(), file))?;
    }
    let (cut, km1, imbalance) = (result.cut(), result.km1(), result.imbalance());
    writeln!(output, "cut={cut} km1={km1} imbalance={imbalance:.4} seconds={seconds:.3}")?;
    Ok(())
}
