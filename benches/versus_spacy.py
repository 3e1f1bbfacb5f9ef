"""Races the `parse` example against spaCy's small English model, by CPU time.

Usage: python benches/versus_spacy.py TREEBANK.conllu

Both get each sentence's text as a paragraph, and give tokens, tags, lemmas and trees. Our time
includes loading the model and writing CoNLL-U; spaCy's includes neither.
"""
import resource
import subprocess
import sys
import time

import spacy

with open(sys.argv[1], encoding="utf-8") as treebank:
    texts = [line.removeprefix("# text = ").strip() for line in treebank if line.startswith("# text = ")]
pipeline = spacy.load("en_core_web_sm", exclude=["ner"])


def children_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def ours():
    start = children_seconds()
    command = ["target/release/examples/parse", "-"]
    subprocess.run(command, input="\n\n".join(texts).encode(), stdout=subprocess.DEVNULL, check=True)
    return children_seconds() - start


def theirs():
    start = time.process_time()
    list(pipeline.pipe(texts))
    return time.process_time() - start


our_best, their_best = map(min, zip(*((ours(), theirs()) for _ in range(5))))
print(f"parser speedup={their_best / our_best:.1f} ours={our_best:.2f}s spacy={their_best:.2f}s")
