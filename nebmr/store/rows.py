"""Records into Arrow tables, and stored sentences back into mentions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields
from itertools import accumulate, chain, groupby, islice, pairwise
from typing import Any

import numpy as np
import pyarrow as pa

from nebmr import grammar
from nebmr.grammar import Mention, Word
from nebmr.records import PM, Decision, Parse, Passage, Sentence
from nebmr.store.schemas import SCHEMAS, TOKEN

INHERITED = ("ref", "speaker", "is_heading", "meta")
SENTENCES_AT_ONCE = 2_000


def table(name: str, records: Sequence[Any], **given: Any) -> pa.Table:
    """Each column that is not given comes from the records' attribute of that name."""
    schema = SCHEMAS[name]
    return pa.table({c: given[c] if c in given else [getattr(r, c) for r in records] for c in schema.names}, schema)


def sentences(records: Sequence[Sentence]) -> pa.Table:
    parses = [sentence.parse for sentence in records if sentence.parse]
    columns = [pa.array(list(chain.from_iterable(getattr(p, f.name) for p in parses)), f.type) for f in TOKEN]
    tokens = pa.ListArray.from_arrays(
        pa.array([0, *accumulate(len(s.parse.form) if s.parse else 0 for s in records)], pa.int32()),
        pa.StructArray.from_arrays(columns, fields=list(TOKEN)),
        mask=pa.array([sentence.parse is None for sentence in records], pa.bool_()),
    )
    inherited = {name: [getattr(sentence.passage, name) for sentence in records] for name in INHERITED}
    return table("sentences", records, tokens=tokens, **inherited)


def described(stored: pa.Table, passages: Sequence[Passage]) -> pa.Table:
    """Sentences, each with the metadata of its passage."""
    kept = {name: stored[name] for name in stored.column_names if name not in INHERITED}
    return table("sentences", passages, **kept)


def renumbered(stored: pa.Table, shifts: Sequence[int], counts: Sequence[int]) -> pa.Table:
    """Each run of `counts` rows has its shift added to its sentence numbers."""
    numbers = stored["sentence"].to_numpy() + np.repeat(shifts, counts)
    return stored.set_column(stored.schema.get_field_index("sentence"), "sentence", pa.array(numbers, pa.int32()))


def judgements(mentions: Sequence[Mention], decisions: Sequence[Decision]) -> Mapping[str, pa.Table]:
    ids = [mention.pm.pm_id for mention in mentions]
    related = [(i, rank, r) for i, d in zip(ids, decisions, strict=True) for rank, r in enumerate(d.relations)]
    owners, ranks, relations = ([row[n] for row in related] for n in range(3))
    return {
        "decisions": table("decisions", decisions, pm_id=ids),
        "relations": table("relations", relations, pm_id=owners, rank=ranks),
    }


def trees(stored: pa.ChunkedArray, lemmas: frozenset[str] | None = None) -> Iterator[list[Word]]:
    """From the `tokens` of parsed sentences; with `lemmas`, only those that hold one."""
    tokens = stored.combine_chunks()
    whole = Parse(*(tokens.values.field(name).to_numpy(zero_copy_only=False).tolist() for name in Parse._fields))
    for start, end in pairwise(tokens.offsets.to_pylist()):
        if lemmas is None or not lemmas.isdisjoint(whole.lemma[start:end]):
            yield grammar.tree(Parse(*(column[start:end] for column in whole)))  # type: ignore[arg-type]


def mentions(sentences: pa.Table, pms: pa.Table) -> Iterator[list[Mention]]:
    """The PMs of one partition in their sentences, a few thousand at a time."""
    doc_ids, numbers, stretches, texts, headings = (
        sentences[name].to_pylist() for name in ("doc_id", "sentence", "stretch", "text", "is_heading")
    )
    places = list(zip(doc_ids, stretches, strict=True))
    row_of = {key: row for row, key in enumerate(zip(doc_ids, numbers, strict=True))}

    def neighbour(row: int, step: int) -> str:
        return texts[row + step] if 0 <= row + step < len(texts) and places[row + step] == places[row] else ""

    records = (PM(*row) for row in zip(*(pms[f.name].to_pylist() for f in fields(PM)), strict=True))
    groups = ((row, list(group)) for row, group in groupby(records, lambda pm: row_of[pm.doc_id, pm.sentence]))
    while chunk := list(islice(groups, SENTENCES_AT_ONCE)):
        found = []
        for (row, together), words in zip(
            chunk, trees(sentences["tokens"].take([row for row, _ in chunk])), strict=True
        ):
            around = texts[row], neighbour(row, -1), neighbour(row, 1), headings[row]
            found += [Mention(pm, words, *around) for pm in together]
        yield found
