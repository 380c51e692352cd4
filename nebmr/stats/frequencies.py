"""Counts that add up across partitions, and the rates made from them."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from nebmr.scheme import METONYMIC, MIXED
from nebmr.store.folder import RunFolder
from nebmr.store.schemas import SCHEMAS

Genre = str | None


@dataclass
class Counts:
    words: Counter[Genre] = field(default_factory=Counter)
    readings: Counter[tuple[str, Genre, str]] = field(default_factory=Counter)  # base class, genre, reading
    patterns: Counter[tuple[str, str, str]] = field(default_factory=Counter)  # base class, pattern, reading


def count(folder: RunFolder, key: str, resolver: str) -> Counts:
    def read(table: str, *columns: str) -> list[tuple[Any, ...]]:
        part = pq.ParquetFile(folder.part(table, key, resolver)).read(columns, use_threads=False)
        return list(zip(*(part[column].to_pylist() for column in columns), strict=True))

    counts, genres = Counts(), {}
    for doc_id, genre, words in read("documents", "doc_id", "genre", "words"):
        genres[doc_id] = genre
        counts.words[genre] += words
    readings, classes = dict(read("decisions", "pm_id", "reading")), {}
    for pm_id, doc_id, base_class in read("pms", "pm_id", "doc_id", "base_class"):
        classes[pm_id] = base_class
        counts.readings[base_class, genres[doc_id], readings[pm_id]] += 1
    counts.patterns.update((classes[i], pattern, readings[i]) for i, pattern in read("relations", "pm_id", "pattern"))
    return counts


def add(*parts: Counts) -> Counts:
    total = Counts()
    for part in parts:  # Not `+`, which would drop a genre with no words.
        total.words.update(part.words)
        total.readings.update(part.readings)
        total.patterns.update(part.patterns)
    return total


def rates(counts: Counts, classes: Sequence[str], resolver: str) -> pa.Table:
    """Rows by class, by class and genre, and by class and pattern; a pattern's share is of its whole class."""
    by_class: dict[str, Counter[str]] = defaultdict(Counter)
    by_genre: dict[tuple[str, Genre], Counter[str]] = defaultdict(Counter)
    by_pattern: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for (base_class, genre, reading), n in counts.readings.items():
        by_class[base_class][reading] += n
        by_genre[base_class, genre][reading] += n
    for (base_class, pattern, reading), n in counts.patterns.items():
        by_pattern[base_class, pattern][reading] += n

    def row(breakdown: str, words: int, pms: int, readings: Counter[str], **group: str | None) -> dict[str, Any]:
        figurative = readings[METONYMIC] + readings[MIXED]
        return {
            "resolver": resolver,
            "breakdown": breakdown,
            **group,
            "words": words,
            "pms": pms,
            "metonymic": readings[METONYMIC],
            "mixed": readings[MIXED],
            "share": figurative / pms if pms else None,
            "per_million": figurative * 1e6 / words if words else None,
        }

    words = counts.words.total()
    rows = [row("class", words, by_class[c].total(), by_class[c], base_class=c) for c in classes]
    rows += [
        row("genre", counts.words[g], by_genre[c, g].total(), by_genre[c, g], base_class=c, genre=g)
        for c in classes
        for g in sorted(counts.words, key=str)
    ]
    rows += [
        row("pattern", words, by_class[c].total(), by_pattern[c, p], base_class=c, pattern=p)
        for c, p in sorted(by_pattern, key=lambda group: (group[0], -by_pattern[group].total(), group[1]))
    ]
    return pa.Table.from_pylist(rows, SCHEMAS["frequencies"])
