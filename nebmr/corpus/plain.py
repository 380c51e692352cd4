"""Plain text: one file, one document."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise

from nebmr.corpus.files import File
from nebmr.records import Document, Passage

WRAP_WIDTHS = range(50, 133)
SAMPLE_LINES, MOST_LINES = 2_000, 1_000  # to judge the width by, and in a paragraph


def read(file: File) -> Iterator[Document | Passage]:
    yield Document(file.parts[0], file.label, [])
    yield from _unwrapped(file.lines())


def paragraphs(text: str) -> list[Passage]:
    return list(_unwrapped(text.splitlines()))


def _unwrapped(raw: Iterable[str]) -> Iterator[Passage]:
    """A line break ends a paragraph, unless the line was wrapped there."""
    lines = (" ".join(line.split()) for line in raw)
    opening = list(islice(lines, SAMPLE_LINES))
    widths = sorted(map(len, filter(None, opening))) or [0]
    width = widths[len(widths) * 9 // 10]
    block: list[str] = []
    for previous, line in pairwise(chain([""], opening, lines, [""])):
        was_full = width in WRAP_WIDTHS and len(previous) + len(line.partition(" ")[0]) >= 0.85 * width
        if block and not (line and (was_full or line[0].islower()) and len(block) < MOST_LINES):
            yield Passage(" ".join(block))
            block = []
        if line:
            block.append(line)
