"""Races the `partition` example against Mt-KaHyPar on hMETIS files, on one thread each.

Usage: pip install -r benches/requirements.txt
       cargo build --release --example partition
       python benches/versus_mtkahypar.py FILE... --blocks 2 8 64

Both sides use the preset of the same name, and their CPU time includes reading the file.
Mt-KaHyPar scores our blocks too, so that neither side marks its own work.
"""
import argparse
import math
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import geometric_mean, mean

import mtkahypar

PEER = mtkahypar.initialize(1, False)


def children_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def ours(path, blocks, seed, args):
    settings = dict(blocks=blocks, epsilon=args.epsilon, objective=args.objective, preset=args.preset, seed=seed)
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder) / "blocks"
        flags = [f"--{name}={value}" for name, value in {**settings, "threads": 1, "output": output}.items()]
        start = children_seconds()
        subprocess.run([args.program, path, *flags], stdout=subprocess.DEVNULL, check=True)
        return list(map(int, output.read_text().split())), children_seconds() - start


def race(path, blocks, seed, args):
    """Our objective and seconds, then theirs."""
    context = PEER.context_from_preset(getattr(mtkahypar.PresetType, args.preset.upper()))
    context.set_partitioning_parameters(blocks, args.epsilon, getattr(mtkahypar.Objective, args.objective.upper()))
    context.logging = False
    mtkahypar.set_seed(seed)
    start = time.process_time()
    hypergraph = PEER.hypergraph_from_file(str(path), context)
    their_value = getattr(hypergraph.partition(context), args.objective)()
    their_seconds = time.process_time() - start

    assignment, our_seconds = ours(path, blocks, seed, args)
    scored = hypergraph.create_partitioned_hypergraph(context, blocks, assignment)
    limit = (1 + args.epsilon) * math.ceil(hypergraph.total_weight() / blocks)
    if max(map(scored.block_weight, range(blocks))) > limit:
        sys.exit(f"{path}, seed {seed}: a block of ours is too heavy")
    return getattr(scored, args.objective)(), our_seconds, their_value, their_seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--blocks", nargs="+", type=int, default=[2])
    parser.add_argument("--epsilon", type=float, default=0.03)
    parser.add_argument("--objective", choices=["cut", "km1"], default="km1")
    parser.add_argument("--preset", choices=["default", "quality"], default="default")
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--program", default="target/release/examples/partition")
    args = parser.parse_args()

    for blocks in args.blocks:
        ratios = []
        for path in args.files:
            runs = [race(path, blocks, seed, args) for seed in range(1, args.seeds + 1)]
            value, seconds, their_value, their_seconds = map(mean, zip(*runs))
            # A cut of nothing counts as one, so that it has a ratio.
            ratios.append((max(value, 1) / max(their_value, 1), seconds / their_seconds))
            print(f"{path.name} k={blocks} {args.objective}={ratios[-1][0]:.3f} cpu={ratios[-1][1]:.2f}",
                  f"ours={value:.0f}/{seconds:.2f}s mtkahypar={their_value:.0f}/{their_seconds:.2f}s", flush=True)
        value, seconds = map(geometric_mean, zip(*ratios))
        print(f"mean k={blocks} {args.objective}={value:.3f} cpu={seconds:.2f}", flush=True)


if __name__ == "__main__":
    main()
