"""A whole job: plan it against what the run folder holds, compute what is missing, and write the manifest."""

from __future__ import annotations

import platform
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import nullcontext
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from time import perf_counter
from typing import Any

from distributed import Client

from nebmr.annotate import model_folders
from nebmr.corpus import partitions, sources
from nebmr.corpus.partitions import Partition
from nebmr.corpus.sources import Source
from nebmr.errors import InputError, NebmrError
from nebmr.pipeline import cluster, graph, tasks
from nebmr.pipeline.job import Job
from nebmr.pipeline.tasks import Order
from nebmr.store import rows
from nebmr.store.folder import WHOLE_RUN, RunFolder
from nebmr.store.run import Run

LIBRARIES = ("nebmr", "stanza", "torch", "dask", "pyarrow")


def run(corpus: Sequence[Path], out: Path, job: Job, client: Client | None, overwrite: bool, progress: bool) -> Run:
    began, folder = perf_counter(), RunFolder(out.absolute())
    manifest: dict[str, Any] = {
        "complete": False,
        "started": datetime.now(UTC).isoformat(timespec="seconds"),
        "corpus": [str(path.absolute()) for path in corpus],
        "settings": job.model_dump(mode="json"),
        "models": model_folders.hashes(model_folders.locate(job.models)),
        "versions": {name: version(name) for name in LIBRARIES} | {"python": platform.python_version()},
    }
    if job.word_classes:  # A slip in it should not wait until the first partition is parsed.
        job.recipe("rules").rules()
    files, problems = sources.find(corpus, folder.path)
    if not files:
        causes = [f"\n  {InputError(p.source, p.location, p.message)}" for p in problems[:5]]
        raise NebmrError(f"nothing to read in {', '.join(map(str, corpus))}: {sources.FORMATS}{''.join(causes)}")

    with folder.claimed() as earlier:
        stored = [] if overwrite else _stored_partitions(folder, earlier, manifest)
        # Resolvers of earlier runs are kept up to date too, so that no table is ever partial.
        resolvers = dict.fromkeys([*job.resolvers, *(earlier["resolvers"] if stored else ())])
        manifest["resolvers"] = {name: job.recipe(name).fingerprint() for name in resolvers}
        plan = partitions.plan(files, job.partition_words, stored)
        order = Order(job, folder, repr(manifest["models"]), manifest["resolvers"])
        workers = min(job.workers or cluster.default_workers(), len(plan))
        with nullcontext(client) if client else cluster.local_client(workers) as running:
            if job.device == "cuda":  # Found out before anything stored is touched.
                running.submit(tasks.check_device, job.device, pure=False).result()
            if progress and not client:
                print(
                    f"{len(files):,} files, {workers} workers, dashboard at {running.dashboard_link}", file=sys.stderr
                )
            if earlier:  # The old settings must stand until the last of their parts has gone.
                folder.write_manifest(earlier | {"complete": False})
            folder.keep_only({p.key for p in plan} & {p.key for p in stored}, resolvers)
            folder.write_manifest(manifest)
            folder.write("problems", WHOLE_RUN, rows.table("problems", problems))
            graph.compute(running, plan, order, progress)

        receipts = folder.receipts()
        counts, seconds = (_total(receipts, name) for name in ("counts", "seconds"))
        counts.update(problems=len(problems), partitions=len(plan))
        timings = {"wall": perf_counter() - began, **seconds}
        manifest |= {
            "complete": True,
            "devices": sorted({receipt["device"] for receipt in receipts}),
            "counts": counts,
            "seconds": {name: round(value, 2) for name, value in timings.items()},
        }
        folder.write_manifest(manifest)
    return Run(folder.path)


def _stored_partitions(folder: RunFolder, earlier: dict[str, Any], manifest: dict[str, Any]) -> list[Partition]:
    def stage_one(of: dict[str, Any]) -> dict[str, Any]:
        given = of["settings"]
        return {
            "models": of["models"],
            "classes": set(given["classes"]),
            "parse": given["parse"],
            "names": given["names"],
        }

    receipts = folder.receipts() if earlier else []
    if receipts and (changed := [k for k, value in stage_one(manifest).items() if value != stage_one(earlier)[k]]):
        raise NebmrError(
            f"{folder.path} holds parses made with another setting of {' and '.join(changed)}: "
            "choose another folder, or add --overwrite to discard them"
        )
    return [Partition(tuple(Source(**source) for source in receipt["sources"])) for receipt in receipts]


def _total(receipts: list[dict[str, Any]], name: str) -> Counter[str]:
    total: Counter[str] = Counter()
    for receipt in receipts:
        total.update(receipt[name])
    return total
