"""Holding a run folder against other jobs, in a way that ends with the holder."""

from __future__ import annotations

import posixpath
import threading
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from nebmr.errors import NebmrError
from nebmr.store.folder import MANIFEST, OWNER, STATE, RunFolder
from nebmr.store.ledger import SPOOL

LOCK, HEARTBEAT = f"{STATE}/lock", f"{STATE}/heartbeat"
BEAT_SECONDS, MISSED_BEATS = 2, 5


def stored_manifest(folder: RunFolder) -> dict[str, Any]:
    """That of the run in the folder, if any. A folder that holds anything else is refused."""
    if folder.fs.isfile(folder.root):
        raise NebmrError(f"{folder.label} is a file; a run needs a folder")
    listed = folder.fs.ls(folder.root, detail=False) if folder.fs.exists(folder.root) else []
    held = {posixpath.basename(path.rstrip("/")) for path in listed if path.rstrip("/") != folder.root}
    if not held or held == {STATE} and (folder.exists(LOCK) or folder.exists(OWNER) or not folder.names(STATE)):
        return {}
    try:
        return folder.manifest()
    except NebmrError as error:
        raise NebmrError(f"{error}. Choose a new or empty folder") from None


@contextmanager
def claimed(folder: RunFolder) -> Iterator[dict[str, Any]]:
    """Gives the stored manifest. A job that fails before it has read any text leaves nothing behind."""
    stored_manifest(folder)
    was_there = folder.fs.exists(folder.root)
    with _locked(folder) if folder.is_local else _beating(folder):
        folder.owner = uuid.uuid4().hex
        try:
            folder.write(OWNER, folder.owner.encode())
            yield folder.manifest() if folder.exists(MANIFEST) else {}
        except NebmrError:
            if not folder.exists(MANIFEST) and not folder.names(SPOOL):
                with suppress(OSError):
                    folder.fs.rm(folder.path(STATE), recursive=True)
                    if folder.is_local and not was_there:
                        Path(folder.root).rmdir()
            raise


@contextmanager
def _locked(folder: RunFolder) -> Iterator[None]:
    """The system frees this lock if we are killed."""
    try:
        Path(folder.path(STATE)).mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder.path(LOCK)).acquire(timeout=0)
    except Timeout:
        raise NebmrError(f"another job is writing {folder.label}") from None
    except OSError as error:
        raise NebmrError(f"cannot write to {folder.label}: {error.strerror}") from None
    with lock:
        yield


@contextmanager
def _beating(folder: RunFolder) -> Iterator[None]:
    """An object store has no locks. A live job keeps changing one object, so no clocks need agree."""
    if last := folder.read_json(HEARTBEAT):
        for _ in range(MISSED_BEATS):
            time.sleep(BEAT_SECONDS)
            if folder.read_json(HEARTBEAT) not in (last, {}):
                raise NebmrError(f"another job is writing {folder.label}")
    stop = threading.Event()

    def beat() -> None:
        while not stop.is_set():
            if folder.owner:
                with suppress(NebmrError):  # The job's own writes will meet the same fault, and report it.
                    folder.write_json(HEARTBEAT, {"beat": uuid.uuid4().hex})
            stop.wait(BEAT_SECONDS if folder.owner else 0.05)

    heart = threading.Thread(target=beat, daemon=True)
    heart.start()
    try:
        yield
    finally:
        stop.set()
        heart.join()
        with suppress(NebmrError):
            folder.remove([HEARTBEAT])
