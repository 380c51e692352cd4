"""A run's files, on a disk or in an object store, written so that a reader never meets half of one."""

from __future__ import annotations

import json
import os
import posixpath
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from nebmr import locations
from nebmr.errors import NebmrError
from nebmr.store.schemas import BY_RESOLVER, FORMAT_VERSION

STATE, MANIFEST = "_state", "manifest.json"
OWNER, DRAFTS = f"{STATE}/owner", f"{STATE}/drafts"
WHOLE_RUN = "run"  # the key of parts that belong to no partition


def part(table: str, key: str, resolver: str | None = None) -> str:
    return f"{table}/{f'resolver={resolver}/' if table in BY_RESOLVER else ''}part-{key}.parquet"


class RunFolder:
    """Names are relative to the folder."""

    def __init__(self, url: str | os.PathLike[str]) -> None:
        self.fs, self.root = locations.locate(url)
        self.label, self.is_local = locations.label(self.fs, self.root), locations.is_local(self.fs)
        self.owner: str | None = None  # the job that holds the folder, once it is claimed

    def path(self, name: str) -> str:
        return f"{self.root}/{name}"

    def exists(self, name: str) -> bool:
        return bool(self.fs.exists(self.path(name)))

    def names(self, folder: str) -> list[str]:
        """Every file in it, at any depth."""
        return [path[len(self.root) + 1 :] for path in self.fs.find(self.path(folder))]

    def read(self, name: str) -> bytes:
        return bytes(self.fs.cat_file(self.path(name)))

    def read_json(self, name: str) -> dict[str, Any]:
        """Empty if there is no such file."""
        try:
            return dict(json.loads(self.read(name)))
        except FileNotFoundError:
            return {}

    def read_all_json(self, folder: str) -> dict[str, dict[str, Any]]:
        paths = [self.path(name) for name in self.names(folder) if name.endswith(".json")]
        contents = (
            self.fs.cat_ranges(paths, [None] * len(paths), [None] * len(paths), on_error="raise") if paths else []
        )
        return {posixpath.basename(path)[:-5]: json.loads(text) for path, text in zip(paths, contents, strict=True)}

    def read_table(self, name: str) -> pa.Table:
        return pq.ParquetFile(pa.BufferReader(self.read(name))).read(use_threads=False)

    def write(self, name: str, content: bytes) -> None:
        with self._writing():
            # A worker may outlive its job, and finish a task after the next job has begun.
            if self.owner and name != OWNER and self.read(OWNER).decode() != self.owner:
                raise NebmrError(f"another job has taken over {self.label}")
            if not self.is_local:  # An object appears whole or not at all.
                self.fs.pipe_file(self.path(name), content)
                return
            draft, final = Path(self.path(f"{DRAFTS}/{uuid.uuid4().hex}")), Path(self.path(name))
            for folder in (draft.parent, final.parent):
                folder.mkdir(parents=True, exist_ok=True)
            try:
                with draft.open("wb") as file:
                    file.write(content)
                    file.flush()
                    os.fsync(file.fileno())  # A node may lose power after the receipt is written.
                draft.replace(final)
            finally:
                draft.unlink(missing_ok=True)

    def write_json(self, name: str, content: dict[str, Any], indent: int | None = None) -> None:
        self.write(name, json.dumps(content, indent=indent).encode() + b"\n")

    def write_table(self, name: str, table: pa.Table) -> None:
        sink = pa.BufferOutputStream()
        pq.write_table(table, sink, compression="zstd")
        self.write(name, sink.getvalue().to_pybytes())

    def move(self, name: str, new_name: str) -> None:
        with self._writing():
            if self.is_local:
                Path(self.path(new_name)).parent.mkdir(parents=True, exist_ok=True)
            self.fs.mv(self.path(name), self.path(new_name))

    def remove(self, names: Iterable[str]) -> None:
        paths = [self.path(name) for name in names]
        with self._writing():
            if paths and not self.is_local:
                self.fs.rm(paths)
            for path in map(Path, paths if self.is_local else ()):
                path.unlink(missing_ok=True)
            for folder in {Path(path).parent for path in paths if self.is_local and "/resolver=" in path}:
                with suppress(OSError):  # It is not empty.
                    folder.rmdir()

    def manifest(self) -> dict[str, Any]:
        try:
            manifest = self.read_json(MANIFEST)
            version = manifest["nebmr_format"]
        except (NotADirectoryError, IsADirectoryError, ValueError, KeyError, TypeError):
            raise NebmrError(f"{self.label} is not a nebmr run: it has no manifest.json of ours") from None
        if version != FORMAT_VERSION:
            raise NebmrError(f"{self.label} has format {version}, from a later nebmr: upgrade to open it")
        return manifest

    def write_manifest(self, manifest: dict[str, Any]) -> None:
        self.write_json(MANIFEST, {"nebmr_format": FORMAT_VERSION} | manifest, indent=2)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = error.strerror or error
            raise NebmrError(f"cannot write to {self.label}: {cause}. Mend that, and repeat the command") from None
