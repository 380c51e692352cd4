"""Cutting texts into stretches, the pieces that partitions are made of.

Where a stretch ends depends on its text alone, so a text of any length can be shared among workers, and comes out
the same however it is shared.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from nebmr.errors import InputError
from nebmr.records import Document, Passage, Stretch

STRETCH_CHARACTERS, LONGEST_PASSAGE, LONGEST_TOKEN = 120_000, 100_000, 10_000
# After the last sentence, or else the last word, that fits.
PIECE = re.compile(rf".{{1,{LONGEST_PASSAGE}}}(?:\Z|(?<=[a-z]{{3}}[.?!]) (?=[A-Z]))|.{{1,{LONGEST_PASSAGE}}} ")


def cut(items: Iterable[Document | Passage]) -> Iterator[Stretch]:
    """A document's passages are its own, if it has any, and those that follow it."""
    stretch, offset, count = None, 0, 0
    for item in items:
        if isinstance(item, Document):
            if stretch:
                yield stretch
            stretch, offset, count = Stretch(item, 0, 0, 0, []), 0, 0
        assert stretch
        for passage in item.passages if isinstance(item, Document) else [item]:
            for piece in _pieces(passage, stretch.document) if len(passage.text) > LONGEST_TOKEN else [passage]:
                if offset - stretch.offset >= STRETCH_CHARACTERS:
                    yield replace(stretch, is_last=False)
                    stretch = Stretch(stretch.document, stretch.number + 1, count, offset, [])
                stretch.passages.append(piece)
                offset, count = offset + len(piece.text) + 1, count + 1
    if stretch:
        yield stretch


def _pieces(passage: Passage, document: Document) -> list[Passage]:
    """Each cut takes the place of a space, so offsets stay as they were."""
    if max(map(len, passage.text.split())) > LONGEST_TOKEN:
        message = f"a run of characters with no space is longer than the limit of {LONGEST_TOKEN:,}"
        raise InputError(document.source, f"text {document.doc_id}", message)
    if len(passage.text) <= LONGEST_PASSAGE or passage.tokens or passage.marked:
        return [passage]
    return [replace(passage, text=text.rstrip()) for text in PIECE.findall(passage.text)]
