"""The Dask graph: two tasks a partition, then a tree that adds up their counts."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import Any

from distributed import Client, Future, KilledWorker, as_completed
from rich.console import Console
from rich.progress import Progress, TimeElapsedColumn

from nebmr.corpus.partitions import Partition
from nebmr.errors import NebmrError
from nebmr.pipeline import tasks
from nebmr.pipeline.tasks import Order
from nebmr.stats import frequencies

FAN_IN = 32


def compute(client: Client, partitions: Sequence[Partition], order: Order, progress: bool) -> None:
    # Largest first, so that no worker is left alone with a long text at the end.
    partitions = sorted(partitions, key=lambda partition: -partition.estimated_words)
    annotated = [
        client.submit(tasks.annotate, partition, order, pure=False, priority=-rank)
        for rank, partition in enumerate(partitions)
    ]
    resolved = [
        client.submit(tasks.resolve, partition.key, order, stage_one, pure=False, priority=1)
        for partition, stage_one in zip(partitions, annotated, strict=True)
    ]
    counts = resolved
    while len(counts) > 1:
        counts = [client.submit(frequencies.add, *counts[n : n + FAN_IN]) for n in range(0, len(counts), FAN_IN)]
    summary = client.submit(tasks.summarise, counts[0], order, pure=False)

    sizes = {future.key: p.estimated_words + 1 for future, p in zip(resolved, partitions, strict=True)}
    columns = (*Progress.get_default_columns(), TimeElapsedColumn())
    try:
        with Progress(*columns, console=Console(file=sys.stderr), disable=not progress, refresh_per_second=2) as bar:
            task = bar.add_task(f"{len(partitions):,} partitions", total=sum(sizes.values()))
            for future in as_completed(resolved, loop=client.loop):
                future.result()
                bar.advance(task, sizes[future.key])
        summary.result()
    except KilledWorker:
        raise NebmrError("workers keep dying, most likely for lack of memory: try fewer --workers") from None
    finally:
        futures: list[Future[Any]] = [summary, *counts, *resolved, *annotated]
        for future in futures:  # After an error, this stops the waiting tasks.
            future.release()
