"""A semantic valence dictionary: what each verb takes in each slot of each of its frames."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

from nebmr import grammar
from nebmr.errors import ModelError
from nebmr.grammar import Word
from nebmr.lexicon import em_selection, noun_senses
from nebmr.lexicon.em_selection import Clause
from nebmr.lexicon.noun_senses import PRONOUN, UNKNOWN, Sense

FORMAT_VERSION, MOST_SLOTS = b"1", 4
# A passive is read as its active.
SLOTS = {
    grammar.SUBJECT: "subject",
    grammar.AGENT: "subject",
    grammar.OBJECT: "object",
    grammar.PASSIVE_SUBJECT: "object",
}
SLOTS |= {grammar.INDIRECT_OBJECT: "indirect-object"}
ORDER = {"subject": 0, "object": 1, "indirect-object": 2}
SCHEMA = pa.schema(
    dict.fromkeys(["verb", "frame", "slot", "sense", "category"], pa.string())
    | dict.fromkeys(["probability", "clauses"], pa.float64()),
    {b"nebmr_valence": FORMAT_VERSION},
)
Reduced = tuple[tuple[str, ...], tuple[str, ...]]  # the verb and its slots, and the lemma in each slot


def slot(role: str, preposition: str | None) -> str | None:
    return f"pp:{preposition}" if role == grammar.PREPOSITIONAL else SLOTS.get(role)


def verb_lemma(verb: Word) -> str:
    return " ".join(word.lemma for word in (verb, *verb.dependents("compound:prt")))


def clauses(words: list[Word]) -> Iterator[tuple[Reduced, list[Word]]]:
    """Each verb with its NP and PP slots, and their heads."""
    for verb in (word for word in words if word.upos == "VERB"):
        heads: dict[str, Word] = {}
        for child in verb.children:
            if child.upos in grammar.NOMINAL and child.deprel.startswith(("nsubj", "obj", "iobj", "obl")):
                role, _, preposition, _ = grammar.attachment(child)
                if name := slot(role, preposition):
                    heads.setdefault(name, child)
        if names := sorted(heads, key=lambda name: (ORDER.get(name, 3), name))[:MOST_SLOTS]:
            yield ((verb_lemma(verb), *names), tuple(_filler(heads[n]) for n in names)), [heads[n] for n in names]


def _filler(head: Word) -> str:
    """A name says nothing here: "Britain signed" would teach that places sign."""
    return (
        head.lemma if head.upos == "NOUN" and not head.entity else (PRONOUN if head.upos == "PRON" else UNKNOWN).upper()
    )


def selected(
    reduced: Counter[Reduced], algorithm: str, level: str, is_final: bool = True, with_rare: bool = False
) -> dict[Reduced, list[tuple[Sense, ...]]]:
    """Each clause's likeliest senses. `is_final` keeps only the least general of those."""
    offers = {
        r: Clause(r[0], tuple(noun_senses.candidates(lemma, level, with_rare) for lemma in r[1])) for r in reduced
    }
    counted: Counter[Clause[Sense]] = Counter()
    for clause, count in reduced.items():
        counted[offers[clause]] += count
    found = em_selection.ALGORITHMS[algorithm](counted)
    best = dict(zip(counted, map(noun_senses.least_general, found) if is_final else found, strict=True))
    return {clause: best[offer] for clause, offer in offers.items()}


def dictionary(trees: Iterable[list[Word]], algorithm: str, level: str) -> pa.Table:
    """A clause whose likeliest senses tie is shared among them."""
    reduced = Counter(clause for words in trees for clause, _ in clauses(words))
    counts: dict[tuple[tuple[str, ...], str], dict[Sense, float]] = defaultdict(lambda: defaultdict(float))
    for clause, frames in selected(reduced, algorithm, level).items():
        for senses in frames:
            for name, sense in zip(clause[0][1:], senses, strict=True):
                if sense != UNKNOWN:
                    counts[clause[0], name][sense] += reduced[clause] / len(frames)
    rows = [
        (
            frame[0],
            " ".join(frame[1:]),
            name,
            noun_senses.name(sense),
            noun_senses.category(sense),
            count / total,
            count,
        )
        for (frame, name), senses in sorted(counts.items())
        for total in [sum(senses.values())]
        for sense, count in sorted(senses.items(), key=lambda item: (-item[1], str(item[0])))
    ]
    return pa.table([[row[n] for row in rows] for n in range(len(SCHEMA))], SCHEMA)


class Preference(NamedTuple):
    """Among a slot's common nouns, over all the verb's frames."""

    nouns: float
    people: float
    places: float


def preferences(path: Path) -> dict[tuple[str, str], Preference]:
    try:
        table = pq.ParquetFile(path).read()
        version = (table.schema.metadata or {})[b"nebmr_valence"]
    except (OSError, KeyError, pa.ArrowException):
        raise ModelError(f"{path} is not a dictionary made by `nebmr train valence`, or cannot be read") from None
    if version != FORMAT_VERSION:
        raise ModelError(f"{path} has format {version.decode()}, from a later nebmr: upgrade to use it")
    sums: dict[tuple[str, str], list[float]] = defaultdict(lambda: [0.0] * 3)
    for verb, name, category, count in zip(
        *(table[c].to_pylist() for c in ("verb", "slot", "category", "clauses")), strict=True
    ):
        if category != PRONOUN:
            own = sums[verb, name]
            own[:] = (
                own[0] + count,
                own[1] + count * (category == "noun.person"),
                own[2] + count * (category == "noun.location"),
            )
    return {key: Preference(nouns, people / nouns, places / nouns) for key, (nouns, people, places) in sums.items()}
