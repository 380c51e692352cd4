"""Paths and fsspec URLs, for corpora and for runs."""

from __future__ import annotations

import os
import re
from typing import Any

from fsspec import AbstractFileSystem, url_to_fs
from fsspec.implementations.local import LocalFileSystem

from nebmr.errors import NebmrError


def locate(url: str | os.PathLike[str]) -> tuple[AbstractFileSystem, str]:
    """A local path comes back absolute, since workers may start in another folder."""
    text = os.fspath(url)
    if "://" not in text:
        return LocalFileSystem(), os.path.abspath(os.path.expanduser(text))  # noqa: PTH100, PTH111
    try:
        fs, path = url_to_fs(text, use_listings_cache=False)  # Other processes write there too.
    except (ImportError, ValueError) as error:
        raise NebmrError(f"{public(text)}: {error}") from None
    return fs, path.rstrip("/")


def is_local(fs: AbstractFileSystem) -> bool:
    return isinstance(fs, LocalFileSystem)


def public(url: str) -> str:
    """Without a password or a signature, which must not reach a manifest or a table.

    >>> public("https://ann:secret@example.org/a.xml?token=1")
    'https://example.org/a.xml'
    """
    return re.sub(r"(?<=://)[^/]*@|\?\w[\w-]*=.*", "", url) if "://" in url else url


def label(fs: AbstractFileSystem, path: str) -> str:
    return path if is_local(fs) else public(fs.unstrip_protocol(path))


def identity(fs: AbstractFileSystem, path: str) -> str:
    return os.path.realpath(path) if is_local(fs) else fs.unstrip_protocol(path)


def stamp(fs: AbstractFileSystem, path: str, info: dict[str, Any] | None = None) -> tuple[str, int]:
    """What changes when the file does, and its size."""
    info = info or fs.info(path)
    if info["type"] != "file":
        raise OSError(0, "not a regular file")
    return " ".join(str(info[key]) for key in ("size", "mtime", "ETag", "CRC") if key in info), info["size"] or 0
