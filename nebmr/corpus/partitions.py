"""Grouping files into partitions, the unit of work and of storage."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from nebmr.corpus.sources import Source


@dataclass(frozen=True)
class Partition:
    sources: tuple[Source, ...]

    @cached_property
    def key(self) -> str:
        return hashlib.sha256(repr(self.sources).encode()).hexdigest()[:16]

    @property
    def estimated_words(self) -> int:
        return sum(source.estimated_words for source in self.sources)


def plan(sources: Sequence[Source], words: int, stored: Iterable[Partition] = ()) -> list[Partition]:
    """Keep each stored partition whose files are unchanged, and group the other files by size."""
    waiting = set(sources)
    partitions = []
    for partition in stored:
        if waiting.issuperset(partition.sources):
            partitions.append(partition)
            waiting.difference_update(partition.sources)
    groups: list[list[Source]] = []
    size = 0
    for source in filter(waiting.__contains__, sources):
        if not groups or size + source.estimated_words > words:
            groups.append([])
            size = 0
        groups[-1].append(source)
        size += source.estimated_words
    return partitions + [Partition(tuple(group)) for group in groups]
