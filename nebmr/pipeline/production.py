"""The working phase, on the client: parse, publish and resolve each partition, and isolate a text that kills."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from nebmr.errors import NebmrError
from nebmr.pipeline import tasks
from nebmr.pipeline.graph import RESUME, Cluster, Step
from nebmr.pipeline.order import Order
from nebmr.pipeline.plan import Parses, Partition, Placement, parse_key
from nebmr.store.ledger import Receipt
from nebmr.store.spool import Entry

FEWEST_BLAMED = 5  # Past this many, and a tenth of the corpus, the fault is the cluster's and not the texts'.


def produce(
    kept: Sequence[Partition],
    new: Sequence[Partition],
    parses: Parses,
    receipts: dict[str, Receipt],
    order: Order,
    cluster: Cluster,
) -> list[Partition] | None:
    """Keeps `receipts` up to date. Returns None if all is done, or else the partitions that workers died under."""
    suspects: list[Partition] = []
    waiting: list[Partition] = []  # parsed, but not yet numbered: an earlier part of a long text is still out

    def finish(partition: Partition, placements: list[Placement]) -> Step:
        then, if_killed = partial(receipts.__setitem__, partition.key), partial(suspects.append, partition)
        return Step(tasks.finish, (partition, placements, order), then, if_killed, partition.words + 1)

    def released() -> Iterator[Step]:
        for partition in list(waiting):
            if (placements := parses.placements(partition)) is not None:
                waiting.remove(partition)
                yield finish(partition, placements)

    def parsed(partition: Partition, key: str, receipt: Receipt) -> Iterator[Step]:
        receipts[key] = receipt
        parses.add(key, receipt)
        waiting.append(partition)
        return released()

    def steps() -> Iterator[Step]:
        yield from (finish(partition, []) for partition in stale)
        for partition in new:
            if missing := parses.missing(partition):
                then, if_killed = partial(parsed, partition, parse_key(missing)), partial(suspects.append, partition)
                yield Step(tasks.parse, (missing, order), then, if_killed, 2 * partition.words, wants_gpu=True)
            else:
                waiting.append(partition)
                yield from released()

    stale = [p for p in kept if not order.fingerprints.items() <= receipts[p.key]["resolvers"].items()]
    work = sum(p.words + 1 for p in [*stale, *new]) + sum(2 * p.words for p in new if parses.missing(p))
    cluster.drive(f"{len(stale) + len(new):,} partitions", steps(), work)
    return suspects or None


def killers(
    suspects: Sequence[Partition], receipts: dict[str, Receipt], order: Order, cluster: Cluster, most: int
) -> list[Entry]:
    """Dask also blames tasks that only shared a worker, so each suspect runs alone, and is halved if it kills."""
    guilty: list[Entry] = []

    def step(entries: Sequence[Entry]) -> Step:
        def if_killed() -> list[Step]:
            if len(entries) > 1:
                return [step(entries[: len(entries) // 2]), step(entries[len(entries) // 2 :])]
            guilty.append(entries[0])
            if len(guilty) > max(FEWEST_BLAMED, most):
                raise NebmrError(f"workers die on every text, most likely for lack of memory: try fewer. {RESUME}")
            return []

        then = partial(receipts.__setitem__, parse_key(entries))
        return Step(tasks.try_out, (entries, order), then, if_killed, wants_gpu=True)

    cluster.drive("", [step(partition.entries) for partition in suspects], 0, alone=True)
    return guilty
