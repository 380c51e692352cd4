"""A whole job: read the corpus, plan it against what the run folder holds, do what is missing, write the manifest."""

from __future__ import annotations

import platform
import sys
from collections.abc import Sequence
from datetime import UTC, datetime
from glob import has_magic
from importlib.metadata import version
from pathlib import Path
from time import perf_counter
from typing import Any, NoReturn

from distributed import Client

from nebmr import fingerprints, locations
from nebmr.annotate import model_folders
from nebmr.corpus import formats, sources
from nebmr.corpus.sources import Source
from nebmr.errors import InputError, NebmrError
from nebmr.pipeline import clusters, plan, preflight, production, reading, tasks
from nebmr.pipeline.graph import RESUME, Step
from nebmr.pipeline.intake import KILLS, Intake
from nebmr.pipeline.job import Job
from nebmr.pipeline.order import Order
from nebmr.pipeline.plan import Partition
from nebmr.records import Problem
from nebmr.resolve import registry
from nebmr.store import claims, ledger, rows
from nebmr.store.folder import WHOLE_RUN, RunFolder, part
from nebmr.store.ledger import Receipt
from nebmr.store.spool import Entry

LIBRARIES = ("nebmr", "stanza", "torch", "dask", "pyarrow")
ANNOTATOR = ("annotate/**/*.py", "annotate/*.txt", "grammar.py")
PRECISION = {"stanza": "float32", "neural": "int8"}
ROUNDS = 4  # of looking for a text to blame for dead workers, and finding none
Manifest = dict[str, Any]


def run(
    corpus: Sequence[str], folder: RunFolder, job: Job, client: Client | None, overwrite: bool, progress: bool
) -> None:
    began = perf_counter()
    manifest = describe(corpus, job)
    files, problems = find(corpus, folder, job)
    with claims.claimed(folder) as earlier:
        receipts = {} if overwrite else ledger.audited(folder)
        if receipts:
            check_settings(folder, earlier, manifest)
        # Resolvers of earlier runs are kept up to date too, so that no table is ever partial.
        resolvers = dict.fromkeys([*job.resolvers, *(earlier["resolvers"] if receipts else ())])
        if "memory" in resolvers and not job.memory_model:  # It is an earlier run's, and so is its model.
            job = job.model_copy(update={"memory_model": earlier["settings"]["memory_model"]})
            manifest["settings"]["memory_model"] = job.memory_model
        manifest["resolvers"] = {name: job.recipe(name).fingerprint() for name in resolvers}
        before = [*earlier["corpus"], *earlier["set_aside"]] if receipts else []
        manifest["set_aside"] = sorted(url for url in set(before) - set(manifest["corpus"]) if _is_there(url))
        network = job.recipe("neural").network_fingerprint() if "neural" in resolvers else ""
        order = Order(job, folder, repr(manifest["models"]), manifest["resolvers"], network)
        with clusters.started(job, client, sum(file.size for file in files), progress) as cluster:
            preflight.admit_workers(cluster, order, files)
            if progress:
                print(
                    f"{len(files):,} files, {len(cluster.workers)} workers{clusters.dashboard(cluster)}",
                    file=sys.stderr,
                )
            intake = Intake(files, order, cluster, overwrite)
            done, left_out = _work(intake, problems, receipts, earlier, manifest, overwrite)
            folder.write_table(part("problems", WHOLE_RUN), rows.table("problems", left_out))
            cluster.drive("", [Step(tasks.summarise, (order,), manifest.update, _give_up)], 0)

        keys = {partition.key for partition in done}
        ledger.retire(folder, {key: receipts[key] for key in keys}, keys, resolvers)
        # Texts that were only left off the command line, or are out of reach today, may well be wanted again.
        spared = _unpublished(receipts, keys) if manifest["set_aside"] or not intake.is_final else set()
        ledger.tidy(folder, keys | spared, intake.batches)
        sizes = [size for key in keys for size in receipts[key]["sizes"]]
        counts = dict(zip(("sentences", "pms", "words"), map(sum, zip(*sizes, strict=True)), strict=True))
        documents = sum(entry.stretch == 0 for partition in done for entry in partition.entries)
        timings = {"wall": perf_counter() - began, **cluster.seconds}
        manifest |= {
            "complete": True,
            "devices": sorted({device for key in keys for device in receipts[key]["devices"]}),
            "counts": {"documents": documents, **counts, "problems": len(left_out), "partitions": len(keys)},
            "seconds": {name: round(value, 2) for name, value in timings.items()},
        }
        folder.write_manifest(manifest)


def describe(corpus: Sequence[str], job: Job) -> Manifest:
    """The manifest as a job starts. Slips in the job's own files show here, before any work is done."""
    for name in job.resolvers:
        registry.load(job.recipe(name), job.recipe(name).fingerprint())
    gate = {"gate": fingerprints.of_file(Path(job.gate))} if job.gate else {}
    reading.tables(job.metadata, job.input)
    shown = {"metadata": [locations.public(url) for url in job.metadata]}
    return {
        "complete": False,
        "started": datetime.now(UTC).isoformat(timespec="seconds"),
        "corpus": [locations.label(*locations.locate(url)) for url in corpus],
        "settings": job.model_dump(mode="json") | shown,
        "models": model_folders.hashes(model_folders.locate(job.models)) | gate,
        "annotator": fingerprints.of_package(ANNOTATOR),
        "precision": PRECISION,
        "versions": {name: version(name) for name in LIBRARIES} | {"python": platform.python_version()},
    }


def find(corpus: Sequence[str], folder: RunFolder, job: Job) -> tuple[list[Source], list[Problem]]:
    files, problems = sources.find(corpus, [folder.label, *job.metadata])
    if not files:
        nothing_to_read(corpus, problems)
    return files, problems


def nothing_to_read(corpus: Sequence[str], problems: Sequence[Problem]) -> NoReturn:
    causes = "".join(f"\n  {InputError(p.source, p.location, p.message)}" for p in problems[:10])
    raise NebmrError(f"nothing to read in {', '.join(map(locations.public, corpus))}:{causes or f' {formats.FORMATS}'}")


def check_settings(folder: RunFolder, earlier: Manifest, manifest: Manifest) -> None:
    def stage_one(of: Manifest) -> dict[str, Any]:
        given = of["settings"]
        return {
            "models": of["models"],
            "classes": set(given["classes"]),
            "parse": given["parse"],
            "names": given["names"],
        }

    if changed := [name for name, value in stage_one(manifest).items() if value != stage_one(earlier)[name]]:
        _refuse(folder, f"with another setting of {' and '.join(changed)}")


def _work(
    intake: Intake,
    unlisted: list[Problem],
    receipts: dict[str, Receipt],
    earlier: Manifest,
    manifest: Manifest,
    overwrite: bool,
) -> tuple[list[Partition], list[Problem]]:
    """Plan and produce, again without any text that turns out to kill its worker."""
    order, cluster, folder = intake.order, intake.cluster, intake.order.folder
    blamed: set[str] = set()
    fruitless, is_begun = 0, False
    while fruitless < ROUNDS:
        entries, problems = intake.corpus()
        problems += unlisted + _casualties(entries, blamed)
        if not (entries := [entry for entry in entries if entry.doc_id not in blamed]):
            nothing_to_read(manifest["corpus"], problems)
        kept, new = plan.partitions(entries, receipts, order.job.partition_words, cluster.threads)
        if intake.respool(entry for partition in new for entry in partition.entries):
            continue
        keys, parses = {partition.key for partition in kept}, plan.Parses(entries)
        for key in sorted(receipts, key=lambda key: key not in keys):  # Rows that are set aside can be copied from.
            parses.add(key, receipts[key])
        if not is_begun:
            if receipts:
                _check_kinship(folder, earlier, manifest, entries, sum(len(parses.missing(p)) for p in new))
            if earlier:  # The old settings must stand until the last of their parts has gone.
                folder.write_manifest(earlier | {"complete": False})
            folder.remove(filter(folder.exists, (part(table, WHOLE_RUN) for table in ("frequencies", "problems"))))
            if overwrite:
                folder.remove(folder.names(ledger.RECEIPTS))
                folder.remove(folder.names(ledger.SCORES))
        ledger.retire(folder, receipts, keys, order.fingerprints)
        folder.write_manifest(manifest)
        is_begun = True
        if not (suspects := production.produce(kept, new, parses, receipts, order, cluster)):
            return [*kept, *new], sorted(
                problems, key=lambda p: (p.source, len(p.location or ""), p.location or "", p.message)
            )
        intake.respool(entry for partition in suspects for entry in partition.entries)
        guilty = production.killers(suspects, receipts, order, cluster, len(entries) // 10)
        blamed.update(entry.doc_id for entry in guilty)
        fruitless += not guilty
    return _give_up()


def _check_kinship(
    folder: RunFolder, earlier: Manifest, manifest: Manifest, entries: list[Entry], unparsed: int
) -> None:
    if unparsed == len(entries) and not set(earlier["corpus"]) & set(manifest["corpus"]):
        _refuse(folder, f"from another corpus, {', '.join(earlier['corpus'][:3])}")
    if unparsed and earlier["annotator"] != manifest["annotator"]:
        _refuse(folder, "by another version of nebmr, which new ones would not match")
    manifest["annotator"] = earlier["annotator"]


def _is_there(url: str) -> bool:
    return "://" in url or has_magic(url) or Path(url).exists()


def _unpublished(receipts: dict[str, Receipt], partitions: set[str]) -> set[str]:
    """The parses that hold a text which no partition has."""
    published = {text for key in partitions for text in receipts[key]["texts"]}
    return {key for key, receipt in receipts.items() if not published.issuperset(receipt["texts"])}


def _casualties(entries: list[Entry], blamed: set[str]) -> list[Problem]:
    lost = [entry for entry in entries if entry.doc_id in blamed]
    words = {doc_id: sum(entry.words for entry in lost if entry.doc_id == doc_id) for doc_id in blamed}
    return [Problem(e.source, f"text {e.doc_id}", KILLS, words[e.doc_id]) for e in lost if e.stretch == 0]


def _refuse(folder: RunFolder, how: str) -> NoReturn:
    raise NebmrError(
        f"{folder.label} holds parses made {how}: choose another folder, or add --overwrite to discard them"
    )


def _give_up() -> NoReturn:
    raise NebmrError(f"workers keep dying, most likely for lack of memory: try fewer of them. {RESUME}")
