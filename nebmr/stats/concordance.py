"""Names in their context."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import pyarrow as pa

from nebmr.errors import NebmrError
from nebmr.stats.subcorpus import Subcorpus
from nebmr.store.run import StoredRun
from nebmr.store.views import quoted

Line = dict[str, Any]
IN_CORPUS = "doc_id, sentence, char_start"
# The few words nearest the name, which are all that a reader sorts by.
SORTS = {
    "corpus": "0",
    "name": "lower(p.name)",
    "left": "array_to_string(list_reverse(string_split(lower(trim(right(s.text[:p.char_start], 40))), ' '))[:3], ' ')",
    "right": "lower(ltrim(s.text[p.char_end + 1:p.char_end + 30]))",
    "confidence": "p.confidence",
}
COLUMNS = """pm_id doc_id ref sentence speaker genre date before left name right after base_class name_class role head
    reading pattern confidence reason""".split()


def shuffled(seed: int) -> str:
    """SQL for an order that depends on the seed and the ids alone, in any version of DuckDB."""
    return f"md5_number({quoted(f'{seed} ')} || pm_id)"


def chosen(subcorpus: Subcorpus, sort: str, sample: int | None, seed: int, limit: int | None) -> tuple[list[str], int]:
    """The ids of the lines in order, and how many names match."""
    if sort not in SORTS:
        raise NebmrError(f"lines are sorted by {', '.join(SORTS)}, not by {sort!r}")
    run, needs_text = subcorpus.run, "s.text" in SORTS[sort]
    columns = ["p.pm_id", "p.doc_id", "p.sentence", "p.char_start", "p.char_end"]
    names = subcorpus.names([*columns, f"{0 if needs_text else SORTS[sort]} as key"])
    matching = run.sql(names).to_arrow_table()
    run.database.register("matching", found := matching)
    if sample is not None:
        found = run.sql(f"from matching order by {shuffled(seed)} limit {int(sample)}").to_arrow_table()
    query = "select pm_id from matching order by key"
    if needs_text:
        run = run.narrowed(found["doc_id"].unique().to_pylist())
        query = f"select pm_id from matching p join sentences s using (doc_id, sentence) order by {SORTS[sort]}"
    run.database.register("matching", found)
    ordered = run.sql(f"{query}, {IN_CORPUS}" + (f" limit {int(limit)}" if limit else "")).fetchall()
    return [pm_id for (pm_id,) in ordered], len(matching)


def lines(run: StoredRun, pm_ids: Sequence[str], before: int = 0, after: int = 0) -> list[Line]:
    """In the order given, with that many sentences on either side. An id that the run lacks has no line."""
    run = run.narrowed({pm_id.rpartition(":")[0] for pm_id in pm_ids})
    run.database.register("wanted", pa.table({"pm_id": pa.array(pm_ids, pa.string())}))
    names = run.sql("""
        select pm_id, doc_id, sentence, char_start, char_end, name, base_class, name_class, role, head, genre, date,
            reading, pattern, subtype, confidence, reason
        from (from pms semi join wanted using (pm_id)) join documents using (doc_id)
        join (from decisions semi join wanted using (pm_id)) using (pm_id)
        left join (from relations semi join wanted using (pm_id) where rank = 0) using (pm_id)""").to_arrow_table()
    run.database.register("found", names.select(["doc_id", "sentence"]))
    around = f"unnest(range(sentence - {int(before)}, sentence + {int(after)} + 1))::int as sentence"
    query = f"""select doc_id, sentence, text, ref, speaker from sentences
        semi join (select doc_id, {around} from found) using (doc_id, sentence)"""
    sentences: dict[tuple[str, int], tuple[Any, ...]] = defaultdict(lambda: ("",))
    sentences |= {(doc_id, number): rest for doc_id, number, *rest in run.sql(query).fetchall()}
    by_id = {}
    for line in names.to_pylist():
        doc_id, number = line["doc_id"], line["sentence"]
        text, line["ref"], line["speaker"] = sentences[doc_id, number]
        line["left"], line["right"] = text[: line["char_start"]], text[line["char_end"] :]
        for side, numbers in {
            "before": range(number - before, number),
            "after": range(number + 1, number + after + 1),
        }.items():
            line[side] = "\n".join(filter(None, (sentences[doc_id, n][0] for n in numbers)))
        by_id[line["pm_id"]] = line
    return [by_id[pm_id] for pm_id in pm_ids if pm_id in by_id]


def citation(line: Line) -> str:
    """As the corpus itself is cited: "A1E 156"."""
    ref = line["ref"] or f"#{line['sentence']}"
    return str(ref) if line["doc_id"] in ref or "/" in ref else f"{line['doc_id']} {ref}"
