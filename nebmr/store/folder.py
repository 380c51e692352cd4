"""Writing a run folder so that a reader never meets a half-written file.

A part is written under `_state/` and then renamed into its table. A partition's receipt is written after its
parts, so a partition without one is simply done again.
"""

from __future__ import annotations

import json
import shutil
import uuid
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from filelock import FileLock, Timeout

from nebmr.errors import NebmrError
from nebmr.store.schemas import BY_RESOLVER, FORMAT_VERSION, SCHEMAS

STATE = "_state"
WHOLE_RUN = "run"  # the key of parts that belong to no partition


@dataclass(frozen=True)
class RunFolder:
    path: Path

    def part(self, table: str, key: str, resolver: str | None = None) -> Path:
        return self.path / table / (f"resolver={resolver}" if table in BY_RESOLVER else "") / f"part-{key}.parquet"

    @contextmanager
    def writer(self, table: str, key: str, resolver: str | None = None) -> Iterator[pq.ParquetWriter]:
        with (
            self._replacing(self.part(table, key, resolver)) as draft,
            pq.ParquetWriter(draft, SCHEMAS[table], compression="zstd") as writer,
        ):
            yield writer

    def write(self, table: str, key: str, rows: pa.Table) -> None:
        with self.writer(table, key) as writer:
            writer.write_table(rows)

    def manifest(self) -> dict[str, Any]:
        try:
            manifest: dict[str, Any] = json.loads((self.path / "manifest.json").read_bytes())
            version = manifest["nebmr_format"]
        except (OSError, ValueError, KeyError, TypeError):
            raise NebmrError(f"{self.path} is not a nebmr run: it has no manifest.json of ours") from None
        if version != FORMAT_VERSION:
            raise NebmrError(f"{self.path} has format {version}, from a later nebmr: upgrade to open it")
        return manifest

    def write_manifest(self, manifest: dict[str, Any]) -> None:
        self._write_json(self.path / "manifest.json", {"nebmr_format": FORMAT_VERSION} | manifest)

    def receipts(self) -> list[dict[str, Any]]:
        return [self.receipt(path.stem) for path in sorted((self.path / STATE).glob("*.json"))]

    def receipt(self, key: str) -> dict[str, Any]:
        path = self.path / STATE / f"{key}.json"
        receipt: dict[str, Any] = json.loads(path.read_bytes()) if path.exists() else {}
        return receipt

    def write_receipt(self, key: str, receipt: dict[str, Any]) -> None:
        self._write_json(self.path / STATE / f"{key}.json", receipt)

    @contextmanager
    def claimed(self) -> Iterator[dict[str, Any]]:
        """Hold the folder against other jobs, and give the manifest of the run that is in it, if any."""
        if self.path.exists() and not self.path.is_dir():
            raise NebmrError(f"{self.path} is a file; a run needs a folder")
        held = {entry.name for entry in self.path.iterdir()} if self.path.exists() else set()
        if held - {STATE}:
            try:
                self.manifest()
            except NebmrError as error:
                raise NebmrError(f"{error}. Choose a new or empty folder") from None
        (self.path / STATE).mkdir(parents=True, exist_ok=True)
        try:
            lock = FileLock(self.path / STATE / "lock").acquire(timeout=0)  # The system frees it if we are killed.
        except Timeout:
            raise NebmrError(f"another job is writing {self.path}") from None
        with lock:
            yield self.manifest() if (self.path / "manifest.json").exists() else {}

    def keep_only(self, keys: Collection[str], resolvers: Collection[str]) -> None:
        """Remove the parts of all other partitions and resolvers, receipts first, and abandoned drafts."""
        state = self.path / STATE
        stale = [path for path in state.glob("*.json") if path.stem not in keys] + list(state.glob("*.draft"))
        for table in SCHEMAS:
            parts = (self.path / table).rglob("part-*.parquet")
            stale += [path for path in parts if path.stem.removeprefix("part-") not in keys]
        for path in stale:
            path.unlink()
        for folder in (f for table in BY_RESOLVER for f in (self.path / table).glob("resolver=*")):
            if folder.name.removeprefix("resolver=") not in resolvers:
                shutil.rmtree(folder)

    def _write_json(self, path: Path, content: dict[str, Any]) -> None:
        with self._replacing(path) as draft:
            draft.write_text(json.dumps(content, indent=2) + "\n", encoding="utf-8")

    @contextmanager
    def _replacing(self, path: Path) -> Iterator[Path]:
        draft = self.path / STATE / f"{uuid.uuid4().hex}.draft"
        try:
            yield draft
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
