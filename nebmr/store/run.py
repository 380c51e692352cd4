"""A stored run, for reading."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from copy import copy
from functools import cached_property, partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import duckdb

from nebmr.errors import NebmrError
from nebmr.store import ledger, views
from nebmr.store.folder import RunFolder, part
from nebmr.store.schemas import BY_RESOLVER, SCHEMAS

if TYPE_CHECKING:
    import pyarrow as pa

    from nebmr.grammar import Word

MOST_NARROWED = 1_000


class StoredRun:
    def __init__(self, path: str | PathLike[str], resolver: str | None = None, partial: bool = False) -> None:
        self.folder = RunFolder(path)
        self.path = Path(self.folder.root) if self.folder.is_local else self.folder.label
        self.manifest = self.folder.manifest()
        self.resolver = self._held(resolver or self.manifest["settings"]["resolvers"][0])
        self.is_partial = not self.manifest["complete"]
        if self.is_partial and not partial:
            raise NebmrError(
                f"{self.path} is not complete: repeat its `nebmr run` command, or ask for --partial figures"
            )

        if (
            not self.is_partial
            and len({self._count(table) for table in SCHEMAS if table not in views.OF_WHOLE_RUN}) > 1
        ):
            raise NebmrError(
                f"{self.path} has lost some of its files: copy it again, or repeat its `nebmr run` command"
            )

    def _count(self, table: str) -> int:
        """Every partition has a part in each table."""
        folder = self.folder.path(part(table, "", self.resolver)).rpartition("/")[0]
        if not self.folder.fs.isdir(folder):
            return 0
        names = map(str, Path(folder).iterdir()) if self.folder.is_local else self.folder.fs.ls(folder, detail=False)
        return sum(name.endswith(".parquet") for name in names)

    def __repr__(self) -> str:
        return f"Run({str(self.path)!r})"

    @cached_property
    def keys(self) -> list[str]:
        """Of the partitions that are finished."""
        if not self.is_partial:
            return [found[3] for name in self.folder.names("pms") if (found := ledger.PART.fullmatch(name))]
        receipts, mark = self.folder.read_all_json(ledger.RECEIPTS), self.manifest["resolvers"][self.resolver]
        if keys := [k for k, r in receipts.items() if "wholes" in r and r["resolvers"].get(self.resolver) == mark]:
            return keys
        raise NebmrError(f"no partition of {self.path} is finished yet")

    @cached_property
    def fields(self) -> dict[str, list[str]]:
        """The metadata fields of `documents` and of `sentences`."""
        return views.fields(self.database) if self.is_partial else self.manifest["fields"]

    @cached_property
    def database(self) -> duckdb.DuckDBPyConnection:
        return views.connect(self.folder, self.resolver, self.keys if self.is_partial else ["*"])

    def narrowed(self, doc_ids: Collection[str]) -> Self:
        """The same run without the files of other texts, since opening a thousand files takes longer than a query."""
        if not 0 < len(doc_ids) < MOST_NARROWED:
            return self
        query = f"select distinct key from _parts where doc_id in ({', '.join(map(views.quoted, doc_ids))})"
        narrow = copy(self)
        if (keys := [key for (key,) in self.sql(query).fetchall()]) and all(keys):
            narrow.database = views.connect(self.folder, self.resolver, keys, whole_texts=not self.is_partial)
        return narrow

    def sql(self, query: str, **parameters: Any) -> duckdb.DuckDBPyRelation:
        """DuckDB over the tables and the `mentions` view. The result has `fetchall`, `df` and `to_arrow_table`."""
        try:
            return self.database.sql(query, params=parameters or None)
        except duckdb.Error as error:
            raise NebmrError(str(error)) from None

    def table(self, name: str, resolver: str | None = None) -> pa.Table:
        """A whole table, or `mentions`, in Arrow. Decisions and relations are those of one resolver."""
        return _table(
            self.folder,
            self._known(name),
            self._held(resolver or self.resolver),
            self.keys if self.is_partial else ["*"],
        )

    def pandas(self, name: str) -> Any:
        return _frame(self.table(name))

    def dask(self, name: str) -> Any:
        """A Dask frame with a partition for each of the run's."""
        import dask.dataframe as dd

        keys = ["*"] if self._known(name) in ("documents", *views.OF_WHOLE_RUN) else self.keys
        return dd.from_map(partial(_partition, self.folder, name, self.resolver), keys)

    def trees(self, lemmas: frozenset[str] | None = None) -> Iterator[list[Word]]:
        """Every parsed sentence, or those with one of these lemmas."""
        from nebmr.store import rows

        for key in sorted(self.keys):
            yield from rows.trees(self.folder.read_table(part("sentences", key))["tokens"].drop_null(), lemmas)

    def _held(self, resolver: str) -> str:
        if resolver.lower() not in self.manifest["resolvers"]:
            raise NebmrError(f"{self.path} has no resolver {resolver!r}, only {', '.join(self.manifest['resolvers'])}")
        return resolver.lower()

    def _known(self, name: str) -> str:
        if name not in (*SCHEMAS, "mentions"):
            raise NebmrError(f"a run has no table {name!r}; it has {', '.join(SCHEMAS)} and mentions")
        return name


def _table(folder: RunFolder, name: str, resolver: str, keys: list[str]) -> pa.Table:
    with views.connect(folder, resolver, keys) as tables:
        found = tables.sql(f"select * {'exclude (resolver)' * (name in BY_RESOLVER)} from {name}").to_arrow_table()
    return found.cast(SCHEMAS[name]) if name in SCHEMAS else found


def _frame(table: pa.Table) -> Any:
    import pandas as pd

    return table.to_pandas(types_mapper=pd.ArrowDtype)  # Its types then do not depend on which values are null.


def _partition(folder: RunFolder, name: str, resolver: str, key: str) -> Any:
    return _frame(_table(folder, name, resolver, [key]))
