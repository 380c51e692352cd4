"""Planning, on the client: files into batches, and stretches into partitions, keeping all that is already done."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeVar

from nebmr.store.ledger import Receipt
from nebmr.store.spool import Entry, digest

Thing = TypeVar("Thing")
TAPER = 5  # The last groups are this many times smaller, so that no worker is left alone with a long one.


@dataclass(frozen=True)
class Partition:
    entries: tuple[Entry, ...]

    @cached_property
    def key(self) -> str:
        return digest("partition", *(entry.whole for entry in self.entries))

    @property
    def words(self) -> int:
        return sum(entry.words for entry in self.entries)


class Placement(NamedTuple):
    """Where a stretch's parse is stored, and how much of its text comes before it."""

    key: str
    starts: tuple[int, int]  # its first rows among the sentences and the PMs
    size: tuple[int, int, int]  # sentences, PMs and words
    devices: list[str]
    sentences_before: int = 0
    words_before: int = 0


def parse_key(entries: Iterable[Entry]) -> str:
    return digest("parse", *(entry.text for entry in entries))


def grouped(things: Sequence[Thing], size: Callable[[Thing], int], most: int, workers: int) -> Iterator[list[Thing]]:
    """In order, with no group over `most` unless it is one thing."""
    left, group, room = sum(map(size, things)), list[Thing](), 0.0
    for thing in things:
        if group and size(thing) > room:
            yield group
            group = []
        if not group:
            room = min(most, max(most / TAPER, left / (2 * workers))) if workers > 1 else most
        group.append(thing)
        room, left = room - size(thing), left - size(thing)
    if group:
        yield group


def partitions(
    entries: Sequence[Entry], receipts: dict[str, Receipt], words: int, workers: int
) -> tuple[list[Partition], list[Partition]]:
    """The stored partitions that still stand, and new ones for the other stretches."""
    waiting, kept = {entry.whole: entry for entry in entries}, []
    for receipt in receipts.values():
        if receipt.get("wholes") and all(whole in waiting for whole in receipt["wholes"]):
            kept.append(Partition(tuple(waiting.pop(whole) for whole in receipt["wholes"])))
    groups = grouped(list(waiting.values()), lambda entry: entry.words, words, workers)
    return kept, [Partition(tuple(group)) for group in groups]


class Parses:
    """Which stretches have been parsed, as receipts come in."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.placed: dict[str, Placement] = {}
        self.long_texts: dict[str, list[str]] = {}  # the digests of each one's stretches
        self.totals: dict[str, list[tuple[int, int]]] = {}  # sentences and words before each, as far as is known
        previous = None
        for entry in entries:
            if entry.stretch and previous:
                self.long_texts.setdefault(entry.doc_id, [previous.text]).append(entry.text)
            previous = entry

    def add(self, key: str, receipt: Receipt) -> None:
        sentences = pms = 0
        for text, size in zip(receipt["texts"], receipt["sizes"], strict=True):
            self.placed[text] = Placement(key, (sentences, pms), size, receipt["devices"])
            sentences, pms = sentences + size[0], pms + size[1]

    def missing(self, partition: Partition) -> list[Entry]:
        return [entry for entry in partition.entries if entry.text not in self.placed]

    def placements(self, partition: Partition) -> list[Placement] | None:
        """None until its stretches, and all before them in their texts, have been parsed."""
        found = []
        for entry in partition.entries:
            totals = self.totals.setdefault(entry.doc_id, [(0, 0)]) if entry.stretch else [(0, 0)]
            while len(totals) <= entry.stretch:
                if not (earlier := self.placed.get(self.long_texts[entry.doc_id][len(totals) - 1])):
                    return None
                totals.append((totals[-1][0] + earlier.size[0], totals[-1][1] + earlier.size[2]))
            if not (placed := self.placed.get(entry.text)):
                return None
            found.append(Placement(*placed[:4], *totals[entry.stretch]))
        return found
