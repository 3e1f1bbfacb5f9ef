"""Races `Vectors::linkage` against NumPy's matrix product followed by fastcluster.

Usage: pip install -r benches/requirements.txt; python benches/versus_fastcluster.py

Both sides start from the same float32 vectors, which lie in overlapping clusters as sentence
embeddings do. Runs alternate, and the best of each side is kept.
"""
import argparse
import os
import subprocess
import time

import fastcluster
import numpy as np
from threadpoolctl import threadpool_limits

METHODS = ["single", "complete", "average", "weighted", "ward", "centroid", "median"]
EUCLIDEAN_ONLY = {"ward", "centroid", "median"}
COMMAND = "cargo run --quiet --release --package sentplan-benches --bin cluster_vectors --".split()


def embeddings(count, dimensions):
    random = np.random.default_rng(0)
    topics = random.normal(size=(count // 100 + 1, dimensions))
    vectors = topics[random.integers(len(topics), size=count)] + 1.5 * random.normal(size=(count, dimensions))
    return vectors.astype("<f4")


def ours(vectors, metric, method, threads):
    command = [*COMMAND, str(vectors.shape[1]), metric, method]
    environment = {**os.environ, "RAYON_NUM_THREADS": str(threads)}
    done = subprocess.run(command, input=vectors.tobytes(), env=environment, stdout=subprocess.PIPE, check=True)
    seconds, *heights = map(float, done.stdout.split())
    return seconds, heights


def theirs(vectors, metric, method):
    """Goes from the product straight to the float64 array that fastcluster works in."""
    start, count = time.perf_counter(), len(vectors)
    if metric == "cosine":
        vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    products = vectors @ vectors.T
    squares = products.diagonal().copy()
    condensed, end = np.empty(count * (count - 1) // 2), 0
    for item in range(count - 1):
        row = products[item, item + 1 :]
        row = 1 - row if metric == "cosine" else np.sqrt(np.maximum(squares[item] + squares[item + 1 :] - 2 * row, 0))
        condensed[end : end + len(row)] = row
        end += len(row)
    heights = fastcluster.linkage(condensed, method, preserve_input=False)[:, 2]
    return time.perf_counter() - start, heights


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--methods", nargs="+", choices=METHODS, default=METHODS)
    for name, default in [("items", 10_000), ("dimensions", 384), ("threads", 1), ("runs", 3)]:
        parser.add_argument(f"--{name}", type=int, default=default)
    args = parser.parse_args()

    vectors = embeddings(args.items, args.dimensions)
    threadpool_limits(args.threads)
    for method in args.methods:
        metric = "euclidean" if method in EUCLIDEAN_ONLY else "cosine"
        runs = [ours(vectors, metric, method, args.threads) + theirs(vectors, metric, method) for _ in range(args.runs)]
        our_best, their_best = (min(run[place] for run in runs) for place in (0, 2))
        same = np.isclose(np.sort(runs[0][1]), np.sort(runs[0][3]), rtol=1e-4).mean()
        print(f"{method} {metric} n={args.items} from=vectors speedup={their_best / our_best:.2f}",
              f"ours={our_best:.2f}s fastcluster={their_best:.2f}s same_heights={same:.1%}", flush=True)


if __name__ == "__main__":
    main()
