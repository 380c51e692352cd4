"""Hashes of code and data, which tell when stored work is stale and whether a worker has the same nebmr."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from nebmr.errors import InputError

PACKAGE = Path(__file__).parent


def of_file(path: Path) -> str:
    try:
        status = path.stat()
        return _sha256(path, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    except OSError as error:
        raise InputError(str(path), None, f"cannot be read: {error.strerror}") from None


def of_package(patterns: Iterable[str], *others: Path) -> str:
    """Of the package's files that match, and any others."""
    paths = [*(path for pattern in patterns for path in sorted(PACKAGE.glob(pattern))), *others]
    return hashlib.sha256("".join(map(of_file, paths)).encode()).hexdigest()[:16]


@lru_cache(1024)
def _sha256(path: Path, *stamp: int) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
