"""Listing a corpus: files, folders, globs, URLs, and the members of zip archives. No text is read here."""

from __future__ import annotations

import os
import posixpath
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from glob import has_magic
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from fsspec import AbstractFileSystem

from nebmr import locations
from nebmr.errors import NebmrError
from nebmr.records import Problem

NOT_TEXT = re.compile(
    r"(\d*_?read_?me|licen[cs]e|copyright|copying|changelog|version|citation)([_.-]\w\w)?(\.(txt|md|rst|cff|pdf|html?))?"
    r"|.*\.(dtd|ent|xsd|rng|rnc|xslt?|css|toml)|thumbs\.db|desktop\.ini|__macosx|(\.|~\$).*",
    re.I,
)


@dataclass(frozen=True, slots=True)
class Source:
    """One file as it was when found; a change of size or time makes it another source."""

    label: str  # how users know it
    name: str  # its path within the corpus
    stamp: str
    size: int = field(compare=False)
    fs: AbstractFileSystem = field(compare=False)
    path: str = field(compare=False)
    top: str = field(compare=False)  # the folder that nothing it refers to may leave
    member: str | None = None  # of the zip archive at `path`


def find(corpus: Sequence[str], ignored: Sequence[str] = ()) -> tuple[list[Source], list[Problem]]:
    """The files in a fixed order, each once. `ignored` are the job's own: its run folder and metadata."""
    sources: list[Source] = []
    problems: list[Problem] = []
    seen = {locations.identity(*locations.locate(url)) for url in ignored}
    for given in corpus:
        for source in _listed(given, seen, problems):
            if (identity := locations.identity(source.fs, source.path)) not in seen:
                seen.add(identity)
                try:
                    sources += _members(source) if source.path.lower().endswith(".zip") else [source]
                except (BadZipFile, OSError) as error:
                    problems.append(Problem(source.label, None, f"not a readable zip archive: {error}"))
    return sources, problems


def is_text(name: str) -> bool:
    """Whether a path within a folder or archive may be part of a corpus."""
    return not any(NOT_TEXT.fullmatch(part) for part in name.split("/"))


def _listed(given: str, seen: set[str], problems: list[Problem]) -> Iterator[Source]:
    fs, path = locations.locate(given)
    if fs.exists(path):
        top, matches = path if fs.isdir(path) else posixpath.dirname(path), [path]
    else:
        top = posixpath.dirname(re.split(r"[*?[]", path)[0])
        matches = [m for m in (fs.glob(path) if has_magic(path) else ()) if is_text(m[len(top) :].lstrip("/"))]
        if not matches:
            raise NebmrError(f"{locations.public(given)}: no such file or folder")
    for match in sorted(matches):
        if not fs.isdir(match):
            files = {match: None}
        elif locations.is_local(fs):
            files = dict.fromkeys(_walk(match, seen, problems))
        else:
            found = sorted(fs.find(match, detail=True).items())
            inside = tuple(f"{url}/" for url in seen if url.startswith(locations.identity(fs, match)))
            files = {p: i for p, i in found if not locations.identity(fs, p).startswith(inside) and p[-1] != "/"}
        for file, info in files.items():
            name, label = file[len(top) :].lstrip("/"), locations.label(fs, file)
            if file == path or is_text(name):
                try:
                    yield Source(label, name, *locations.stamp(fs, file, info), fs, file, top)
                except OSError as error:
                    problems.append(Problem(label, None, f"cannot be read: {error.strerror or error}"))


def _walk(top: str, seen: set[str], problems: list[Problem]) -> Iterator[str]:
    """fsspec's own walk neither follows links nor tells of a folder that it cannot open."""

    def unreadable(error: OSError) -> None:
        problems.append(Problem(error.filename, None, f"cannot be read: {error.strerror}"))

    for folder, folders, names in os.walk(top, onerror=unreadable, followlinks=True):
        seen.add(os.path.realpath(folder))  # Links may loop.
        folders[:] = sorted(f for f in folders if is_text(f) and os.path.realpath(Path(folder, f)) not in seen)
        yield from (f"{folder}/{name}" for name in sorted(names))


def _members(archive: Source) -> list[Source]:
    with archive.fs.open(archive.path) as file, ZipFile(file) as zipped:
        members = [m for m in zipped.infolist() if not m.is_dir() and is_text(m.filename.removeprefix("./"))]
    if not members:
        raise BadZipFile("it holds no corpus file")
    return [
        replace(archive, label=f"{archive.label}/{name}", name=name, stamp=f"{m.CRC}", size=m.file_size, member=name)
        for m in sorted(members, key=lambda member: member.filename)
        for name in [m.filename]
    ]
