"""What a run has done so far. Each receipt is written after the files that it vouches for.

A receipt lists stretches by the digest of their text, with their numbers of sentences, PMs and words. If it has
`wholes`, it is a partition's, and its rows are in the tables. If not, its rows lie out of sight under `parses/`:
fresh from the parser, or retired from the tables because a neighbour or some metadata changed.
"""

from __future__ import annotations

import re
from collections.abc import Collection
from typing import Any

from nebmr.store.folder import DRAFTS, STATE, WHOLE_RUN, RunFolder, part
from nebmr.store.schemas import BY_RESOLVER, SCHEMAS

Receipt = dict[str, Any]
RECEIPTS, PARSES, SCORES, BATCHES, SPOOL = (
    f"{STATE}/{name}" for name in "receipts parses scores batches spool".split()
)
PARSED_TABLES = ("sentences", "pms")
PART = re.compile(r"(\w+)/(?:resolver=(\w+)/)?part-(\w+)\.parquet")


def receipt(key: str) -> str:
    return f"{RECEIPTS}/{key}.json"


def parse(table: str, key: str) -> str:
    """Without Parquet's extension, so that no glob finds a row twice."""
    return f"{PARSES}/{key}.{table}"


def retire(folder: RunFolder, receipts: dict[str, Receipt], kept: Collection[str], resolvers: Collection[str]) -> None:
    """Take all other partitions and resolvers out of the tables, and put the parses of those with receipts aside."""
    for key in receipts.keys() - kept:
        if receipts[key].pop("wholes", None):
            folder.write_json(receipt(key), receipts[key])
    stale = folder.names(DRAFTS)
    for name in (name for table in SCHEMAS for name in folder.names(table)):
        if not (found := PART.fullmatch(name)):
            continue  # a user's own file
        table, resolver, key = found.groups()
        if key in receipts and key not in kept and table in PARSED_TABLES:
            folder.move(name, parse(table, key))
        elif key != WHOLE_RUN and (key not in kept or resolver and resolver not in resolvers):
            stale.append(name)
    folder.remove(stale)


def audited(folder: RunFolder) -> dict[str, Receipt]:
    """The receipts, less what they promise and the tables no longer hold. That work is then simply done again."""
    receipts, held = folder.read_all_json(RECEIPTS), {name for table in SCHEMAS for name in folder.names(table)}
    held.update(folder.names(PARSES))
    for key, stored in list(receipts.items()):
        if "wholes" not in stored:
            is_whole = all({parse(table, key), part(table, key)} & held for table in PARSED_TABLES)
        elif is_whole := all(part(table, key) in held for table in (*PARSED_TABLES, "documents")):
            lost = [name for name in stored["resolvers"] if not {part(t, key, name) for t in BY_RESOLVER} <= held]
            if lost:
                stored["resolvers"] = {name: mark for name, mark in stored["resolvers"].items() if name not in lost}
                folder.write_json(receipt(key), stored)
        if not is_whole:
            folder.remove([receipt(key)])
            del receipts[key]
    return receipts


def tidy(folder: RunFolder, receipts: Collection[str], batches: Collection[str]) -> None:
    """Remove the state that these do not need. Receipts go first, so that none is left without its files."""
    for place, wanted in {RECEIPTS: receipts, PARSES: receipts, SCORES: receipts, BATCHES: batches, SPOOL: ()}.items():
        folder.remove(name for name in folder.names(place) if name.rpartition("/")[2].split(".")[0] not in wanted)
