"""Records into Arrow tables, and stored sentences back into mentions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, chain, groupby
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from nebmr import grammar
from nebmr.grammar import Mention
from nebmr.records import PM, Decision, Parse, Sentence
from nebmr.store.schemas import SCHEMAS, TOKEN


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
    inherited = {c: [getattr(s.passage, c) for s in records] for c in ("ref", "speaker", "is_heading", "meta")}
    return table("sentences", records, tokens=tokens, **inherited)


def judgements(mentions: Sequence[Mention], decisions: Sequence[Decision]) -> Mapping[str, pa.Table]:
    ids = [mention.pm.pm_id for mention in mentions]
    related = [(pm_id, r) for pm_id, decision in zip(ids, decisions, strict=True) for r in decision.relations]
    return {
        "decisions": table("decisions", decisions, pm_id=ids),
        "relations": table("relations", [r for _, r in related], pm_id=[pm_id for pm_id, _ in related]),
    }


def mentions(sentences_part: Path, pms_part: Path) -> Iterator[list[Mention]]:
    """The PMs of one partition in their sentences, a row group at a time."""
    pms, file = pq.ParquetFile(pms_part), pq.ParquetFile(sentences_part)
    context = file.read(["doc_id", "sentence", "text", "is_heading"], use_threads=False)
    doc_ids, numbers, texts, headings = (column.to_pylist() for column in context.columns)
    first_row = {doc_id: row for row, doc_id in enumerate(doc_ids) if numbers[row] == 0}

    def neighbour(row: int, step: int) -> str:
        return texts[row + step] if 0 <= row + step < len(texts) and doc_ids[row + step] == doc_ids[row] else ""

    skipped = 0
    for group in range(file.num_row_groups):  # Stage 1 writes the row groups of the two tables in step.
        tokens = file.read_row_group(group, ["tokens"], use_threads=False).column(0).combine_chunks()
        records = (PM(**row) for row in pms.read_row_group(group, use_threads=False).to_pylist())
        columns = [tokens.values.field(name).to_numpy(zero_copy_only=False).tolist() for name in Parse._fields]
        offsets = tokens.offsets.to_pylist()
        found = []
        for row, together in groupby(records, lambda pm: first_row[pm.doc_id] + pm.sentence):
            start, end = offsets[row - skipped : row - skipped + 2]
            words = grammar.tree(Parse(*(column[start:end] for column in columns)))
            around = texts[row], neighbour(row, -1), neighbour(row, 1), headings[row]
            found += [Mention(pm, words, *around) for pm in together]
        skipped += len(tokens)
        yield found
