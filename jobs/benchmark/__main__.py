"""The whole job beside spaCy's en_core_web_sm, in one run on the same cores, start-up included.

    python -m jobs.benchmark BNC_FOLDER RAW_FOLDER [--words 1000000]

spaCy gets the corpus's sentences or paragraphs ready extracted, at the best of several batch sizes and process layouts.
"""

import argparse
import os
import random
import tempfile
from pathlib import Path

import duckdb

from jobs.benchmark import stock
from jobs.benchmark.timing import heading, job, nebmr, row, timed
from nebmr.corpus import formats, sources
from nebmr.corpus.files import File

CORES = len(os.sched_getaffinity(0))
ONE_THREAD = os.environ | dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"], "1")
STAGES = ("load", "read", "split", "names", "parse", "neural", "rules", "store")
SPACY = """
import sys, spacy
path, share, shares, batch, processes = sys.argv[1], *map(int, sys.argv[2:])
texts = open(path, encoding="utf-8").read().split("\\n")[share::shares]
for _ in spacy.load("en_core_web_sm").pipe(texts, batch_size=batch, n_process=processes): pass
"""


def spacy_seconds(passages, scratch):
    def run(texts, batch, shares):
        (scratch / "texts").write_text("\n".join(texts), encoding="utf-8")
        commands = [["-c", SPACY, scratch / "texts", n, shares, batch, CORES // shares] for n in range(shares)]
        return timed(*commands, env=ONE_THREAD).seconds

    trials = [(32, CORES), (128, CORES), (512, CORES), (128, 1)]  # separate processes, or spaCy's own n_process
    return run(passages, *min(trials, key=lambda trial: run(passages[::20], *trial)))


def sample(folder, words):
    """Whole files, drawn with a fixed seed until there are enough words."""
    files, chosen, passages = sources.find([str(folder)])[0], [], []
    for source in random.Random(2).sample(files, len(files)):
        if words > 0:
            chosen.append(source.path)
            for passage in (p for document in formats.documents(File.at(source.path)) for p in document.passages):
                passages.append(passage.text)
                words -= passage.words or len(passage.text.split())
    return chosen, passages


def beside_spacy(title, files, passages, scratch, variants):
    peer, found = spacy_seconds(passages, scratch), {}
    for name, options in variants.items():
        timing, manifest = found[name] = job(files, scratch / title / name, "--device", "cpu", *options)
        words = manifest["counts"]["words"]
        if len(found) == 1:
            row(f"**{title}**, {words:,} words: spaCy", f"{peer:.1f}", f"{words / peer:,.0f}", "", "")
        row(
            name,
            f"{timing.seconds:.1f}",
            f"{words / timing.seconds:,.0f}",
            f"{peer / timing.seconds:.2f}x",
            f"{timing.gigabytes:.2f} GB",
        )
    return found


def work(manifest):
    return sum(seconds for stage, seconds in manifest["seconds"].items() if stage not in ("wall", "load"))


def main(given, scratch):
    (bnc, sentences), (raw, paragraphs) = (sample(folder, given.words) for folder in (given.bnc, given.raw))
    heading("", "Seconds", "Words a second", "Against spaCy", "Largest process")
    variants = {"default job": [], "rules only": ["--resolvers", "rules"], "default job, one worker": ["--workers", 1]}
    found = beside_spacy("BNC XML", bnc, sentences, scratch, variants)
    (first, manifest), (alone, _) = found["default job"], found["default job, one worker"]
    _, other = beside_spacy("Untokenised", raw, paragraphs, scratch, {"default job": []})["default job"]

    heading("Worker seconds", "PMs", *STAGES)
    for title, own in {"BNC XML": manifest, "Untokenised": other}.items():
        row(title, f"{own['counts']['pms']:,}", *(f"{own['seconds'][stage]:.1f}" for stage in STAGES))

    heading("", "")
    row(f"{CORES} workers against one", f"{alone.seconds / first.seconds:.2f}x")
    (scratch / "classes.toml").write_text('[saying_or_thinking]\nadd = "lie"')
    (scratch / "job.toml").write_text('word_classes = "classes.toml"')
    again, edited = job(bnc, scratch / "BNC XML/default job", "--device", "cpu", "--job", scratch / "job.toml")
    row(
        "A changed rule against the first run, in worker seconds",
        f"{work(manifest) / work(edited):.1f}x ({again.seconds:.1f} s in all)",
    )
    job(bnc, scratch / "all", "--device", "cpu", "--resolvers", "rules", "--parse", "all")
    every, gated = (f"(select pm_id from '{scratch / name}/pms/*.parquet')" for name in ("all", "BNC XML/rules only"))
    [(lost, pms)] = duckdb.sql(
        f"select (select count(*) from ({every} except {gated})), count(*) from {every}"
    ).fetchall()
    row("PMs of `--parse all` that the gate loses", f"{lost} of {pms:,}")
    row("Annotation against a stock `stanza.Pipeline`, one core", stock.compare(paragraphs, "cpu"))
    for arguments in (["--help"], ["explain", "Britain signed the treaty in Paris."]):
        row(f"`nebmr {arguments[0]}`", f"{min(nebmr(*arguments).seconds for _ in range(3)):.2f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bnc", type=Path)
    parser.add_argument("raw", type=Path, help="a folder of untokenised text, in any format")
    parser.add_argument("--words", type=int, default=1_000_000)
    with tempfile.TemporaryDirectory() as folder:
        main(parser.parse_args(), Path(folder))
