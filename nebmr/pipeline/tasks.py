"""What a worker does with a partition. Tasks write their own Parquet and return only counts."""

from __future__ import annotations

import gc
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import asdict, dataclass, replace
from time import perf_counter
from typing import TYPE_CHECKING

from nebmr.corpus import sources
from nebmr.corpus.partitions import Partition
from nebmr.errors import InputError
from nebmr.pipeline.job import Job
from nebmr.records import Document, Problem
from nebmr.resolve import registry
from nebmr.stats import frequencies
from nebmr.stats.frequencies import Counts
from nebmr.store import rows
from nebmr.store.folder import WHOLE_RUN, RunFolder
from nebmr.store.schemas import BY_RESOLVER

if TYPE_CHECKING:
    from nebmr.annotate.annotator import Annotator


@dataclass(frozen=True)
class Order:
    """All that a task needs besides its partition."""

    job: Job
    folder: RunFolder
    model_version: str
    fingerprints: dict[str, str]  # of the resolvers that the run holds


def annotator(job: Job, model_version: str = "") -> Annotator:
    from nebmr.annotate.annotator import Annotator  # Brings torch, which stage 2 and the client do without.

    return Annotator(job.models, job.device, job.classes, job.parse == "all", job.names, model_version)


def check_device(device: str) -> None:
    from nebmr.devices import choose_device

    choose_device(device)


def annotate(partition: Partition, order: Order) -> None:
    """Stage 1: read, find names, parse and store."""
    folder, key = order.folder, partition.key
    if folder.receipt(key):
        return
    import torch

    torch.set_num_threads(1)  # A core a process; more threads would also make results depend on the node.
    worker = annotator(order.job, order.model_version)
    if not gc.get_freeze_count():
        gc.freeze()  # The libraries' millions of objects would otherwise be walked by every full collection.
    began = perf_counter()
    documents: list[Document] = []
    problems: list[Problem] = []

    def read() -> Iterator[Document]:
        for source in partition.sources:
            try:
                found = sources.read(source)
            except InputError as error:
                problems.append(sources.as_problem(error))
                continue
            documents.extend(replace(document, passages=[]) for document in found)
            yield from found

    words: Counter[str] = Counter()
    totals: Counter[str] = Counter()
    with folder.writer("sentences", key) as sentence_part, folder.writer("pms", key) as pm_part:
        for sentences in worker.annotate(read()):
            pms = [pm for sentence in sentences for pm in sentence.pms]
            sentence_part.write_table(rows.sentences(sentences))
            pm_part.write_table(rows.table("pms", pms))
            for sentence in sentences:
                words[sentence.doc_id] += sentence.words
            totals.update(
                sentences=len(sentences), parsed_words=sum(s.words for s in sentences if s.parse), pms=len(pms)
            )
    folder.write("documents", key, rows.table("documents", documents, words=[words[d.doc_id] for d in documents]))
    folder.write("problems", key, rows.table("problems", problems))
    totals.update(documents=len(documents), words=words.total(), problems=len(problems))
    seconds = worker.seconds | {"read_and_write": perf_counter() - began - sum(worker.seconds.values())}
    files = [asdict(source) for source in partition.sources]
    folder.write_receipt(
        key, {"sources": files, "device": worker.device, "counts": totals, "seconds": seconds, "resolvers": {}}
    )


def resolve(key: str, order: Order, annotated: None = None) -> Counts:
    """Stage 2: run the resolvers that are missing or stale. `annotated` only makes Dask wait for stage 1."""
    folder, receipt = order.folder, order.folder.receipt(key)
    stale = {name: mark for name, mark in order.fingerprints.items() if receipt["resolvers"].get(name) != mark}
    if stale:
        # Forget the old fingerprints first: if we stop halfway, no part may pass for the old decisions.
        receipt["resolvers"] = {name: mark for name, mark in receipt["resolvers"].items() if name not in stale}
        folder.write_receipt(key, receipt)
        resolvers = {name: registry.load(order.job.recipe(name), mark) for name, mark in stale.items()}
        receipt["seconds"] |= dict.fromkeys(stale, 0.0)
        with ExitStack() as stack:
            parts = {(t, n): stack.enter_context(folder.writer(t, key, n)) for t in BY_RESOLVER for n in stale}
            for mentions in rows.mentions(folder.part("sentences", key), folder.part("pms", key)):
                for name, resolver in resolvers.items():
                    began = perf_counter()
                    for table, judged in rows.judgements(mentions, resolver(mentions)).items():
                        parts[table, name].write_table(judged)
                    receipt["seconds"][name] += perf_counter() - began
        receipt["resolvers"] |= stale
        folder.write_receipt(key, receipt)
    return frequencies.count(folder, key, order.job.resolvers[0])


def summarise(counts: Counts, order: Order) -> None:
    order.folder.write("frequencies", WHOLE_RUN, frequencies.rates(counts, order.job.classes, order.job.resolvers[0]))
