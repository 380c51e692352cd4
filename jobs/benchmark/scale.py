"""Sizes that two cores cannot really run: python -m jobs.benchmark.scale partitions | files | huge | queries RUN."""

import json
import resource
import shutil
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

import duckdb

from jobs.benchmark import timing
from jobs.benchmark.timing import heading, row
from nebmr.pipeline import clusters, plan, production, tasks
from nebmr.pipeline.job import Job
from nebmr.pipeline.order import Order
from nebmr.store import ledger
from nebmr.store.folder import RunFolder
from nebmr.store.spool import Entry, digest

PLAIN = "and so it went on as it had always done, with nothing to be said for it. "  # It costs no parsing.


def stand_in_parse(entries, order):
    return {"texts": [e.text for e in entries], "sizes": [[1, 1, e.words] for e in entries], "devices": ["cpu"]}


def stand_in_finish(partition, placements, order):
    return stand_in_parse(partition.entries, order) | {"wholes": [e.whole for e in partition.entries], "resolvers": {}}


def lap(title, began):
    row(
        title,
        f"{time.perf_counter() - began:.1f} s",
        f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6:.2f} GB",
    )
    return time.perf_counter()


def partitions(scratch, count=100_000):
    """The client and scheduler, with tasks that do nothing: 10 billion words in 500,000 stretches."""
    entries = [
        Entry("0-0", n, "a", str(n // 2), n % 2, 20_000, digest(str(n)), digest(str(-n), "w")) for n in range(5 * count)
    ]
    folder, began, receipts = RunFolder(scratch), time.perf_counter(), {}
    _, new = plan.partitions(entries, {}, 100_000, 1)
    parses, began = plan.Parses(entries), lap(f"plan {len(new):,} partitions", began)
    from jobs.benchmark import scale  # Workers cannot import __main__.

    with (
        clusters.started(Job(workers=2), None, 0, False) as cluster,
        patch.multiple(tasks, parse=scale.stand_in_parse, finish=scale.stand_in_finish),
    ):
        cluster.check()
        cluster.workers = {address: worker | {"nthreads": 128} for address, worker in cluster.workers.items()}
        cluster.check = lambda: None  # Tasks are in flight as they would be for 256 cores.
        production.produce([], new, parses, receipts, Order(Job(), folder, "", {}, ""), cluster)
    lap(f"run {2 * len(new):,} tasks", began)
    (scratch / ledger.RECEIPTS).mkdir(parents=True)
    for partition in new:
        (scratch / ledger.receipt(partition.key)).write_text(json.dumps(receipts[partition.key]))
    began = time.perf_counter()
    kept, _ = plan.partitions(entries, folder.read_all_json(ledger.RECEIPTS), 100_000, 1)
    lap(f"resume: read the receipts and keep {len(kept):,}", began)


def files(scratch, count=100_000):
    for n in range(count):
        (path := scratch / f"in/{n % 300}/{n}.txt").parent.mkdir(parents=True, exist_ok=True)
        path.write_text("They went to Peru that year." if n % 50 == 0 else "it rained all day.")
    for title in (f"{count:,} tiny files", "again"):
        measured, manifest = timing.job([scratch / "in"], scratch / "run")
        row(
            f"{title}: {manifest['counts']['partitions']} partitions",
            f"{measured.seconds:.1f} s",
            f"{measured.gigabytes:.2f} GB",
        )


def huge(scratch, gigabytes=2):
    """One text in one XML file, mostly mark-up as the BNC is."""
    note = " ".join(f'{name}="{"x" * 110}"' for name in "abc")
    sentences = (
        f"<s>{''.join(f'<w {note}>{word}</w>' for word in text.split())}</s>\n"
        for text in [PLAIN] * 19 + ["Peru signed it"]
    )
    block = f"<p>{''.join(sentences)}</p>"
    for size in (gigabytes / 10, gigabytes):
        with (scratch / "a.xml").open("w") as file:
            file.writelines(["<TEI><text>", *[block] * int(size * 1e9 / len(block)), "</text></TEI>"])
        measured, manifest = timing.job([scratch / "a.xml"], scratch / "run", "--overwrite")
        counts = manifest["counts"]
        row(
            f"{size} GB of XML, {counts['words']:,} words: {counts['partitions']} partitions, "
            f"read in {manifest['seconds']['read']:.0f} s",
            f"{measured.seconds:.1f} s",
            f"{measured.gigabytes:.2f} GB",
        )


def queries(scratch, run, copies=44):
    """A run of BNC Baby, copied under new ids until it has 2 million names."""
    out = scratch / "run"
    shutil.copytree(run, out, ignore=shutil.ignore_patterns("_state"))
    for part in [path for path in out.rglob("*.parquet") if path.stem != "part-run"]:
        ids = [name for name in duckdb.read_parquet(str(part)).columns if name in ("doc_id", "pm_id")]
        duckdb.execute(f"create or replace table part as from read_parquet('{part}', hive_partitioning = false)")
        for n in range(1, copies):
            changes = ", ".join(f"'{n}' || {name} as {name}" for name in ids)
            duckdb.execute(
                f"copy (select * replace ({changes}) from part) to '{part.with_stem(f'{part.stem}x{n}')}' "
                "(compression zstd, compression_level 1)"
            )
    row(
        "{:,} words, {:,} names".format(
            *duckdb.sql(
                f"select sum(words), (select count(*) from '{out}/pms/*.parquet') from '{out}/documents/*.parquet'"
            ).fetchall()[0]
        ),
        "",
        "",
    )
    for command in (
        "stats --by genre",
        "stats --by canonical --format csv",
        "stats --by pattern --by year",
        "stats --by sex --cluster-by speaker",
        "compare --a genre=news --b genre=fiction --keys canonical",
        "factors",
        "concordance Britain",
        "concordance -n 100 --context 1",
        "concordance --where pattern=place-for-event --sort left",
        f"sample -n 1000 --by genre -o {scratch}/sheet.xlsx",
        f"report -o {scratch}/report.html",
    ):
        name, *options = command.split()
        measured = timing.nebmr(name, out, *options)
        row(f"`{command.replace(f'{scratch}/', '')}`", f"{measured.seconds:.1f} s", f"{measured.gigabytes:.2f} GB")


if __name__ == "__main__":
    heading("", "Time", "Largest process")
    with tempfile.TemporaryDirectory() as name:
        {step.__name__: step for step in (partitions, files, huge, queries)}[sys.argv[1]](Path(name), *sys.argv[2:])
