"""`--dry-run`: the plan, and the time and disk that a small sample suggests. Nothing is written or submitted."""

from __future__ import annotations

import io
from collections.abc import Iterator, Sequence
from contextlib import closing
from math import ceil
from pathlib import Path
from time import perf_counter
from typing import Any

import pyarrow.parquet as pq

from nebmr.corpus import formats, stretches
from nebmr.corpus.files import File, Shelf
from nebmr.corpus.sources import Source
from nebmr.errors import InputError
from nebmr.pipeline import clusters, direct, profiles, runner
from nebmr.pipeline.job import Job
from nebmr.pipeline.order import annotator
from nebmr.records import Document, Passage, Problem
from nebmr.store import claims, ledger, rows
from nebmr.store.folder import RunFolder

FILES, READ_WORDS, TIMED_WORDS = 12, 200_000, 15_000
START_SECONDS = 6
PEAK_DISK = 2.5  # times the tables: the spool and the unpublished parses are removed only at the end


def estimate(corpus: Sequence[str], folder: RunFolder, job: Job) -> dict[str, Any]:
    manifest, (files, problems) = runner.describe(corpus, job), runner.find(corpus, folder, job)
    receipts = folder.read_all_json(ledger.RECEIPTS) if (earlier := claims.stored_manifest(folder)) else {}
    if receipts:
        runner.check_settings(folder, earlier, manifest)
    size, script = sum(file.size for file in files), None
    workers = job.workers or clusters.default_workers(size)
    if job.cluster and profiles.is_profile(job.cluster):
        _, options, jobs = profiles.read(Path(job.cluster))
        with profiles.opened(Path(job.cluster)) as queue:
            workers, script = job.workers or jobs * options["processes"], queue.job_script()
    elif job.cluster:
        with clusters.started(job, None, size, False) as cluster:
            cluster.check()
            workers = max(1, len(cluster.workers))

    began, sample, chosen = perf_counter(), list[Document](), _by_size(files)
    with Shelf(job.input) as shelf:
        density = {source: _words_a_byte(shelf, source, sample, problems) for source in dict.fromkeys(chosen)}
    if not sample:
        runner.nothing_to_read(manifest["corpus"], problems)
    words = round(size * sum(density[source] for source in chosen) / len(chosen))
    read_seconds = (perf_counter() - began) / sum(_words(document.passages) for document in sample)
    sample = sample[:: max(1, len(sample) // 200)]
    share = TIMED_WORDS / sum(_words(document.passages) for document in sample)
    for n, document in enumerate(sample):
        document.doc_id = str(n)
        document.passages = document.passages[: ceil(share * len(document.passages))]
    seconds, stored = _costs(sample, job)
    return {
        "files": len(files),
        "megabytes": round(size / 1e6, 1),
        "words": words,
        "partitions": max(1, ceil(words / job.partition_words)),
        "partitions_stored": sum("wholes" in receipt for receipt in receipts.values()),
        "workers": workers,
        "minutes": round((START_SECONDS + words * (read_seconds + seconds) / workers) / 60, 1),
        "run_megabytes": round(words * stored / 1e6, 1),
        "peak_megabytes": round(PEAK_DISK * words * stored / 1e6, 1),
        "problems_in_sample": len(problems),
        "job_script": script,
    }


def _by_size(files: Sequence[Source]) -> list[Source]:
    """The files at evenly spaced bytes of the corpus."""
    step, chosen, end = max(1, sum(file.size for file in files)) / FILES, list[Source](), 0
    for file in files:
        end += file.size
        chosen += [file] * (round(end / step) - len(chosen))
    return chosen or list(files[:1])


def _words_a_byte(shelf: Shelf, source: Source, sample: list[Document], problems: list[Problem]) -> float:
    words = read = whole = 0
    try:
        for file in shelf.files(source):
            whole += (size := file.fs.size(file.path))
            if words < READ_WORDS:
                documents = list(_opening(file))
                sample += (document for document in documents if document.passages)
                words += (found := sum(_words(document.passages) for document in documents))
                read += file.bytes_read if found >= READ_WORDS and file.bytes_read else size
    except InputError as error:
        problems.append(Problem(error.source, error.location, error.message))
    return words / max(1, read) * whole / max(1, source.size)


def _opening(file: File) -> Iterator[Document]:
    words, document = 0, None
    with closing(formats.read(file)) as items:  # type: ignore[type-var]
        for item in items:
            if isinstance(item, Document):
                yield (document := item)
                words += _words(item.passages)
            elif isinstance(item, Passage) and document:
                document.passages.append(item)
                words += _words([item])
            if words >= READ_WORDS:
                return


def _words(passages: Sequence[Passage]) -> int:
    return sum(passage.words or passage.text.count(" ") + 1 for passage in passages)


def _costs(sample: list[Document], job: Job) -> tuple[float, float]:
    """Seconds of one core, and bytes, for a word. The GPUs are on the nodes, so this is a CPU's time."""
    job = job.model_copy(update={"device": "cpu"})
    import torch

    torch.set_num_threads(1)
    direct.explain("Britain signed the treaty with IBM.", job)  # Loading is no part of it.
    began = perf_counter()
    sentences = [s for chunk in annotator(job).annotate(stretches.cut(sample)) for s in chunk]
    direct.resolve(direct.mentions_in(sentences), job)
    pq.write_table(rows.sentences(sentences), stored := io.BytesIO(), compression="zstd")
    words = max(1, sum(sentence.words for sentence in sentences))
    return (perf_counter() - began) / words, 1.3 * stored.tell() / words  # The other tables add three tenths.
