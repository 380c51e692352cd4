"""What a run has done so far. Each receipt is written after the files that it vouches for.

A receipt lists stretches by the digest of their text, with their numbers of sentences, PMs and words. If it has
`wholes`, it is a partition's, and its rows are in the tables. If not, its rows lie out of sight under `parses/`:
fresh from the parser, or retired from the tables because a neighbour or some metadata changed.
"""

from __future__ import annotations

import re
from collections.abc import Collection
from typing import Any

from nebmr.store.folder import DRAFTS, STATE, WHOLE_RUN, RunFolder
from nebmr.store.schemas import SCHEMAS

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


def tidy(folder: RunFolder, partitions: Collection[str], batches: Collection[str], keep_parses: bool = False) -> None:
    """Remove the state that these do not need. Receipts go first, so that none is left without its files."""

    def others(place: str, wanted: Collection[str]) -> list[str]:
        return [name for name in folder.names(place) if re.split(r"[.-]", name.rpartition("/")[2])[0] not in wanted]

    if not keep_parses:
        folder.remove(others(RECEIPTS, partitions))
        folder.remove(folder.names(PARSES))
    folder.remove([*others(SCORES, partitions), *others(BATCHES, batches), *folder.names(SPOOL)])
