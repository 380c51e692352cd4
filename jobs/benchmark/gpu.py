"""The CUDA path against the CPU's and the stock pipeline's: python -m jobs.benchmark.gpu CORPUS WORKERS..."""

import sys
import tempfile
from pathlib import Path

import duckdb

from jobs.benchmark import stock
from jobs.benchmark.timing import heading, job, row
from nebmr.corpus import formats, sources
from nebmr.corpus.files import File

corpus, *counts = sys.argv[1:]
heading("Device", "Workers", "Seconds", "Words a second", "Largest process", "PMs and readings as on the CPU")
with tempfile.TemporaryDirectory() as scratch:
    reference = None
    for device, workers in [("cpu", counts[0]), *(("cuda", n) for n in counts)]:
        out = Path(scratch, f"{device}{workers}")
        timing, manifest = job([corpus], out, "--device", device, "--workers", workers)
        tables = f"'{out}/pms/*.parquet' join '{out}/decisions/resolver=neural/*.parquet' using (pm_id)"
        found = set(duckdb.sql(f"select pm_id, base_class, role, head, reading from {tables}").fetchall())
        reference = reference or found
        speed = manifest["counts"]["words"] / timing.seconds
        row(
            device,
            workers,
            f"{timing.seconds:.1f}",
            f"{speed:,.0f}",
            f"{timing.gigabytes:.1f} GB",
            f"{len(found & reference):,} of {len(reference):,}",
        )
        print(manifest["seconds"], file=sys.stderr)
files = sources.find([corpus])[0][:1]
paragraphs = [p.text for file in files for d in formats.documents(File.at(file.path)) for p in d.passages]
print("\nAgainst a stock pipeline on the GPU:", stock.compare(paragraphs, "cuda", stock.WORDS // 2))
