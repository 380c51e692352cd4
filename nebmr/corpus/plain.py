"""Plain text in UTF-8: one file, one document."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from nebmr.errors import InputError
from nebmr.records import Document, Passage

WRAP_WIDTHS = range(50, 133)


def read_utf8(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(str(path), f"line {line}", "not UTF-8: save the file as UTF-8") from None


def read(path: Path, doc_id: str) -> Iterator[Document]:
    text = read_utf8(path)
    if "\0" in text:
        raise InputError(str(path), None, "not UTF-8 text: it holds NUL bytes, as UTF-16 and binary files do")
    if not text.strip():
        raise InputError(str(path), None, "no text: the file is empty")
    yield Document(doc_id, str(path), paragraphs(text))


def paragraphs(text: str) -> list[Passage]:
    """A line break ends a paragraph, unless the line was wrapped there."""
    lines = [" ".join(line.split()) for line in text.splitlines()]
    widths = sorted(map(len, filter(None, lines))) or [0]
    width = widths[len(widths) * 9 // 10]
    blocks: list[list[str]] = []
    for previous, line in pairwise(["", *lines]):
        if not line:
            continue
        was_full = width in WRAP_WIDTHS and len(previous) + len(line.split(" ", 1)[0]) >= 0.85 * width
        if previous and (was_full or line[0].islower()):
            blocks[-1].append(line)
        else:
            blocks.append([line])
    return [Passage(" ".join(block)) for block in blocks]
