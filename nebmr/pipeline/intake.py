"""The reading phase, on the client: which batches to read, and which of their texts make up the corpus."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from nebmr import fingerprints, locations
from nebmr.corpus.sources import Source
from nebmr.pipeline import plan, reading
from nebmr.pipeline.graph import Cluster, Step
from nebmr.pipeline.order import Order
from nebmr.pipeline.reading import Haul
from nebmr.records import Problem
from nebmr.store.ledger import BATCHES, SPOOL
from nebmr.store.spool import Entry, digest

BATCH_BYTES, BYTES_TO_OPEN = 8_000_000, 8_000  # Opening a file costs about as much as reading that many.
READERS = ("corpus/*.py", "store/spool.py", "pipeline/reading.py")
KILLS = "it killed its worker every time, most likely for lack of memory"


class Intake:
    def __init__(self, sources: Sequence[Source], order: Order, cluster: Cluster, overwrite: bool) -> None:
        self.order, self.cluster = order, cluster
        job = order.job
        stamps = [f"{url} {reading.stamp(*locations.locate(url))}" for url in job.metadata]
        self.settings = digest(job.input.model_dump_json(), fingerprints.of_package(READERS), *stamps)
        self.batches: dict[str, list[Source]] = {}
        self.hauls: dict[str, list[Haul]] = {}
        self.problems: list[Problem] = []
        self.is_final = True  # no file was out of reach
        self.rank = {source.label: n for n, source in enumerate(sources)}

        waiting = {(source.label, source.name, source.stamp): source for source in sources}
        for key, receipt in {} if overwrite else order.folder.read_all_json(BATCHES).items():
            batch = [waiting[tuple(source)] for source in receipt["sources"] if tuple(source) in waiting]
            is_final = all(haul["is_final"] for haul in receipt["hauls"])
            if batch and is_final and key == self._key(batch) and _has_same_neighbours(batch, receipt):
                self.batches[key], self.hauls[key] = batch, [*map(Haul.of, receipt["hauls"])]
                for source in batch:
                    del waiting[source.label, source.name, source.stamp]
        groups = plan.grouped([*waiting.values()], _cost, BATCH_BYTES, cluster.threads)
        self._read(list(groups))

    def _key(self, batch: Sequence[Source]) -> str:
        return digest(self.settings, *(repr((source.label, source.name, source.stamp)) for source in batch))

    def _read(self, batches: list[list[Source]]) -> None:
        suspects: list[list[Source]] = []

        def step(batch: list[Source], is_alone: bool) -> Step:
            def then(receipt: dict[str, Any]) -> None:
                self.batches[key], self.hauls[key] = batch, [*map(Haul.of, receipt["hauls"])]
                self.is_final &= all(haul.is_final for haul in self.hauls[key])

            def if_killed() -> Iterator[Step]:
                if not is_alone:
                    suspects.append(batch)
                elif len(batch) > 1:
                    yield from (step(half, True) for half in (batch[: len(batch) // 2], batch[len(batch) // 2 :]))
                else:
                    self.problems.append(Problem(batch[0].label, None, KILLS))
                    self.is_final = False

            key = self._key(batch)
            return Step(reading.read, (key, batch, self.order), then, if_killed, sum(map(_cost, batch)))

        batches.sort(key=lambda batch: -sum(map(_cost, batch)) // BATCH_BYTES)  # A huge file must start first.
        work = sum(_cost(source) for batch in batches for source in batch)
        self.cluster.drive("reading", (step(batch, False) for batch in batches), work)
        self.cluster.drive("", [step(batch, True) for batch in suspects], 0, alone=True)

    def respool(self, entries: Iterable[Entry]) -> bool:
        """A finished run keeps no spool. Read again what these need, and tell whether anything was."""
        present = {name.rpartition("/")[2] for name in self.order.folder.names(SPOOL)}
        needed = {entry.shard.partition("-")[0] for entry in entries if entry.shard not in present}
        for key in needed:
            del self.hauls[key]
        self._read([self.batches.pop(key) for key in sorted(needed)])
        return bool(needed)

    def corpus(self) -> tuple[list[Entry], list[Problem]]:
        """Each text once, in the order of the files, and all that was left out."""
        hauls = sorted((haul for batch in self.hauls.values() for haul in batch), key=lambda h: self.rank[h.source])
        # A file that another includes is read with that one, and does not count again on its own.
        inner = {label for haul in hauls for label in haul.included}
        inner = {label for haul in hauls if haul.file not in inner for label in haul.included}
        hauls = [haul for haul in hauls if haul.file not in inner]
        problems = self.problems + [problem for haul in hauls for problem in haul.problems]
        entries, problems = _without_repeats([entry for haul in hauls for entry in haul.entries], problems)
        for table in reading.tables(self.order.job.metadata, self.order.job.input):
            label = table.file.label
            matched = {line for haul in hauls for line in haul.matched.get(label, ())}
            for line, key in table.lines.values():
                if line not in matched:
                    problems.append(Problem(label, f"line {line}", f"the key {key!r} matches nothing in the corpus", 0))
            if texts := {text for haul in hauls for text in haul.unmatched.get(label, ())}:
                problems.append(Problem(label, None, f"no row for {len(texts):,} texts, such as {min(texts)!r}", 0))
        return entries, problems


def _cost(source: Source) -> int:
    return source.size + BYTES_TO_OPEN


def _has_same_neighbours(batch: list[Source], receipt: dict[str, Any]) -> bool:
    """DTDs and included files."""
    return all(reading.stamp(batch[0].fs, path) == stamp for path, stamp in receipt["neighbours"].items())


def _without_repeats(entries: list[Entry], problems: list[Problem]) -> tuple[list[Entry], list[Problem]]:
    firsts: dict[str, Entry] = {}
    kept: list[Entry] = []
    starts = [n for n, entry in enumerate(entries) if entry.stretch == 0]
    for start, end in pairwise([*starts, len(entries)]):
        text = entries[start:end]
        if (first := firsts.setdefault(text[0].doc_id, text[0])) is text[0]:
            kept += text
            continue
        message = f"the id {first.doc_id!r} is already taken by a text in {first.source}"
        advice = " (if ids are unique only within a file, set qualify_ids = true)" * (first.text != text[0].text)
        problems.append(Problem(text[0].source, f"text {first.doc_id}", message + advice, sum(e.words for e in text)))
    return kept, problems
