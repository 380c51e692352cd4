"""The whole job beside spaCy's en_core_web_sm, in one run on the same cores, start-up included.

    python -m jobs.benchmark BNC_FOLDER [--text FOLDER] [--words 1000000]

spaCy gets the corpus's sentences ready extracted, at the best of several batch sizes and process layouts.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from nebmr.corpus import sources

CORES = len(os.sched_getaffinity(0))
ONE_THREAD = os.environ | dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"], "1")
SPACY = """
import sys, spacy
path, share, shares, batch, processes = sys.argv[1], *map(int, sys.argv[2:])
texts = open(path, encoding="utf-8").read().split("\\n")[share::shares]
for _ in spacy.load("en_core_web_sm").pipe(texts, batch_size=batch, n_process=processes): pass
"""


def timed(*commands, env=None):
    """Run them side by side. Return the seconds, and the most memory that any one process held."""
    began, peak = time.perf_counter(), 0
    running = [
        psutil.Popen(list(map(str, c)), env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) for c in commands
    ]
    while alive := psutil.wait_procs(running, timeout=0.5)[1]:
        for process in alive:
            try:
                peak = max(peak, *(p.memory_info().rss for p in (process, *process.children(recursive=True))))
            except psutil.NoSuchProcess:
                continue
    if any(process.returncode for process in running):
        sys.exit(f"failed: {commands}")
    return time.perf_counter() - began, peak


def spacy_seconds(passages, scratch):
    def run(texts, batch, shares):
        (scratch / "texts").write_text("\n".join(texts), encoding="utf-8")
        commands = [
            [sys.executable, "-c", SPACY, scratch / "texts", n, shares, batch, CORES // shares] for n in range(shares)
        ]
        return timed(*commands, env=ONE_THREAD)[0]

    trials = [(32, CORES), (128, CORES), (512, CORES), (128, 1)]  # separate processes, or spaCy's own n_process
    best = min(trials, key=lambda trial: run(passages[::15], *trial))
    return run(passages, *best), f"batches of {best[0]}, {'separate processes' if best[1] > 1 else 'n_process'}"


def sample(folder, words):
    """Whole files, drawn with a fixed seed until there are enough words."""
    files, chosen, passages = sources.find([folder])[0], [], []
    for source in random.Random(1).sample(files, len(files)):
        if words <= 0:
            break
        chosen.append(source.path)
        for passage in (p for document in sources.read(source) for p in document.passages):
            passages.append(passage.text)
            words -= passage.words or len(passage.text.split())
    return chosen, passages


def compare(title, folder, words, jobs):
    files, passages = sample(folder, words)
    with tempfile.TemporaryDirectory() as scratch:
        peer, layout = spacy_seconds(passages, Path(scratch))
        for n, options in enumerate(jobs):
            out = Path(scratch, str(n))
            seconds, peak = timed(
                [sys.executable, "-m", "nebmr", "run", *files, "-o", out, "--device", "cpu", *options.split()]
            )
            manifest = json.loads((out / "manifest.json").read_text())
            count = manifest["counts"]["words"]
            if n == 0:
                print(f"{title}: {count:,} words, {manifest['counts']['pms']:,} PMs, {CORES} cores")
                print(f"  spaCy ({layout}): {peer:.1f} s, {count / peer:,.0f} words/s")
            figures = (
                f"{seconds:.1f} s, {count / seconds:,.0f} words/s, {peer / seconds:.2f}x spaCy, {peak / 1e9:.2f} GB"
            )
            print(f"  nebmr {options or '(default)'}: {figures}")
            print(
                "    worker seconds:",
                ", ".join(f"{k} {v:.1f}" for k, v in manifest["seconds"].items() if k != "wall"),
                flush=True,
            )


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("bnc", type=Path)
    arguments.add_argument("--text", type=Path, help="a folder of plain text")
    arguments.add_argument("--words", type=int, default=1_000_000)
    given = arguments.parse_args()
    compare("BNC XML", given.bnc, given.words, ["", "--resolvers rules", "--resolvers thesis", "--workers 1"])
    if given.text:
        compare("Plain text", given.text, given.words, [""])
