"""The bundled WordNet table. Words are found by bisection, so opening it builds no index."""

from __future__ import annotations

from bisect import bisect_left
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow.parquet as pq

TABLE = Path(__file__).parents[1] / "models/wordnet/wordnet.parquet"
PARTS_OF_SPEECH = {"NOUN": "n", "PROPN": "n", "VERB": "v", "AUX": "v", "ADJ": "a", "ADV": "r"}


class Sense(NamedTuple):
    key: str  # "sign%2:32:00::"
    synset: int
    frequency: int  # in SemCor

    @property
    def group(self) -> str:
        """The lexicographer file, such as `verb.communication`."""
        return str(field("lexname", self.synset))


@cache
def column(name: str) -> Any:
    return pq.ParquetFile(TABLE).read([name], use_threads=False).column(0).combine_chunks()


def field(name: str, row: int) -> Any:
    return column(name)[row].as_py()


@cache
def groups() -> frozenset[str]:
    return frozenset(column("lexname").unique().drop_null().to_pylist())


def _first_row(word: str) -> int:
    return bisect_left(column("word"), word, key=lambda cell: cell.as_py())


@lru_cache(maxsize=50_000)
def senses(lemma: str, part: str) -> tuple[Sense, ...]:
    """Commonest first. `part` is n, v, a or r.

    >>> senses("treaty", "n")[0].group
    'noun.communication'
    """
    lemma = lemma.lower().replace(" ", "_")
    row, found = _first_row(f"{lemma}.{part}"), []
    while row < len(column("word")) and field("word", row) == f"{lemma}.{part}":
        found.append(Sense(f"{lemma}%{field('key', row)}", field("synset", row), field("count", row)))
        row += 1
    return tuple(found)


def synset(name: str) -> int | None:
    """The synset that NLTK calls `name`, such as `country.n.02`."""
    lemma, part, rank = (["", ""] + name.rsplit(".", 2))[-3:]
    found = senses(lemma, part)
    return found[int(rank) - 1].synset if rank.isdecimal() and 0 < int(rank) <= len(found) else None


@cache
def ancestors(synset: int) -> frozenset[int]:
    """The synset and all that it is a kind or an instance of."""
    found, waiting = {synset}, [synset]
    while waiting:  # Not recursive: WordNet 3.0 has a cycle among its verbs.
        new = set(field("hypernyms", waiting.pop())) - found
        found |= new
        waiting += new
    return frozenset(found)
