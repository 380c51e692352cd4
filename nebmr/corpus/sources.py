"""Finding a corpus's files, telling their formats, and reading them whole or not at all."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from nebmr.corpus import bnc, plain, semeval, xml
from nebmr.errors import InputError, NebmrError
from nebmr.records import Document, Problem

ROOTS = {"bncDoc": "bnc", "sampletexts": "semeval"}
BYTES_PER_WORD = {"bnc": 50, "semeval": 9, "text": 6}
NOT_TEXT = re.compile(r"(readme|licen[cs]e|copyright|copying)(\.\w+)?|.*\.(dtd|xsd|rng|rnc|xsl|css)", re.I)
FORMATS = "nebmr reads BNC XML, SemEval XML and plain text (.txt)"


@dataclass(frozen=True)
class Source:
    """One file as it was when found; a change of size or time makes it another source."""

    path: str
    name: str  # its path within the corpus, less the extension
    format: str
    size: int
    modified: int

    @property
    def estimated_words(self) -> int:
        return self.size // BYTES_PER_WORD[self.format]


def find(corpus: Sequence[Path], run: Path | None = None) -> tuple[list[Source], list[Problem]]:
    """The readable files in a fixed order, and the reason why each other one was left out."""
    sources: list[Source] = []
    problems: list[Problem] = []
    seen: set[Path] = set()
    owners: dict[str, str] = {}
    for given in corpus:
        if not given.exists():
            raise NebmrError(f"{given}: no such file or folder")
        for path, name in _files(given.absolute(), run, problems):
            if path.resolve() in seen:
                continue
            seen.add(path.resolve())
            try:
                with _naming(path):
                    status = path.stat()
                    source = Source(str(path), name, _format(path), status.st_size, status.st_mtime_ns)
                    _claim_ids(source, owners)
                sources.append(source)
            except InputError as error:
                problems.append(as_problem(error))
    return sources, problems


def read(source: Source) -> list[Document]:
    """A list, not a stream: a file that breaks halfway must contribute nothing."""
    path = Path(source.path)
    with _naming(path):
        if source.format == "text":
            return list(plain.read(path, source.name))
        return list((bnc.read if source.format == "bnc" else semeval.read)(path))


def as_problem(error: InputError) -> Problem:
    return Problem(error.source, error.location, error.message)


def _files(given: Path, run: Path | None, problems: list[Problem]) -> Iterator[tuple[Path, str]]:
    if not given.is_dir():
        yield given, given.stem
        return

    def unreadable(error: OSError) -> None:
        problems.append(Problem(error.filename, None, f"cannot be read: {error.strerror}"))

    visited = {run.resolve()} if run else set()  # Links may loop, and the run may lie inside the corpus.
    for folder, folders, names in os.walk(given, onerror=unreadable, followlinks=True):
        visited.add(Path(folder).resolve())
        folders[:] = sorted(f for f in folders if f[0] != "." and Path(folder, f).resolve() not in visited)
        for name in sorted(names):
            if name[0] != "." and not NOT_TEXT.fullmatch(name):
                path = Path(folder, name)
                yield path, path.relative_to(given).with_suffix("").as_posix()


def _format(path: Path) -> str:
    if not path.is_file():
        raise InputError(str(path), None, "not a regular file")
    if path.suffix.lower() == ".txt":
        path.open("rb").close()  # Refused now, it is tried again by the next run; refused in a task, it is not.
        return "text"
    # SemEval's files have no .xml: they end in .train and .test.
    if path.suffix.lower() not in (".xml", ".train", ".test", ""):
        raise InputError(str(path), None, f"unknown format: {FORMATS}")
    tag = xml.root(path).tag
    if tag not in ROOTS:
        raise InputError(str(path), None, f"unknown root element <{tag}>: {FORMATS}")
    return ROOTS[tag]


def _claim_ids(source: Source, owners: dict[str, str]) -> None:
    read_ids = {"bnc": bnc.doc_ids, "semeval": semeval.doc_ids}.get(source.format)
    own: dict[str, str] = {}
    for doc_id in read_ids(Path(source.path)) if read_ids else [source.name]:
        if owner := owners.get(doc_id) or own.get(doc_id):
            raise InputError(source.path, None, f"the id {doc_id!r} is already taken by a text in {owner}")
        own[doc_id] = source.path
    if not own:
        raise InputError(source.path, None, "no text: the file has no <sample>")
    owners |= own


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(str(path), None, f"cannot be read: {error.strerror}") from None
