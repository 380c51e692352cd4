"""A stored run, for reading."""

from __future__ import annotations

from os import PathLike
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from nebmr.errors import NebmrError
from nebmr.store.folder import RunFolder
from nebmr.store.schemas import BY_RESOLVER, SCHEMAS


class Run:
    def __init__(self, path: str | PathLike[str]) -> None:
        self.folder = RunFolder(path)
        self.path = Path(self.folder.root) if self.folder.is_local else self.folder.label
        self.manifest = self.folder.manifest()
        if not self.manifest["complete"]:
            raise NebmrError(f"{self.path} is not complete: repeat its `nebmr run` command to finish it")

    def __repr__(self) -> str:
        return f"Run({str(self.path)!r})"

    @property
    def resolver(self) -> str:
        """The one that statistics use."""
        return str(self.manifest["settings"]["resolvers"][0])

    def table(self, name: str, resolver: str | None = None) -> pa.Table:
        """A whole table. Decisions and relations are those of one resolver, by default the run's first."""
        if name not in SCHEMAS:
            raise NebmrError(f"a run has no table {name!r}; it has {', '.join(SCHEMAS)}")
        folder = self.folder.path(name)
        if name in BY_RESOLVER:
            if (resolver := resolver or self.resolver) not in self.manifest["resolvers"]:
                raise NebmrError(
                    f"{self.path} has no resolver {resolver!r}, only {', '.join(self.manifest['resolvers'])}"
                )
            folder += f"/resolver={resolver}"
        return pq.read_table(
            folder, schema=SCHEMAS[name], partitioning=None, filesystem=None if self.folder.is_local else self.folder.fs
        )
