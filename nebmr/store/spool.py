"""Text between its reading and its parsing, in shards that any worker can fetch."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import pyarrow as pa

from nebmr.records import Document, Parse, Passage, Span, Stretch
from nebmr.store.folder import RunFolder
from nebmr.store.ledger import SPOOL

SHARD_BYTES = 500_000


class Entry(NamedTuple):
    """Where a stretch lies in the spool, and enough about it to plan with."""

    shard: str
    line: int
    source: str
    doc_id: str
    stretch: int
    words: int  # by the spaces between them
    text: str  # a digest of all that its parse depends on
    whole: str  # and of all that its rows depend on: its metadata too, and the stretches before it


def digest(*parts: str) -> str:
    return hashlib.blake2b("\n".join(parts).encode(), digest_size=12).hexdigest()


class Writer:
    def __init__(self, folder: RunFolder, batch: str) -> None:
        self.folder, self.batch = folder, batch
        self.lines: list[str] = []
        self.shards = self.size = 0
        self.previous = ""

    def add(self, stretch: Stretch) -> Entry:
        d, passages = stretch.document, stretch.passages
        said = [(p.text, p.is_sentence, p.tokens and " ".join(p.tokens), p.words, p.marked, p.parse) for p in passages]
        about = d.source, d.title, d.genre, d.mode, d.date, d.meta
        setting = [(p.ref, p.speaker, p.is_heading, p.meta) for p in passages]
        text = json.dumps([d.doc_id, stretch.number, stretch.first_passage, stretch.offset, said])
        rest = json.dumps([about, stretch.is_last, setting])
        self.previous = digest(own := digest(text), rest, self.previous if stretch.number else "")
        words = sum(passage.text.count(" ") + 1 for passage in passages)
        entry = Entry(self.shard, len(self.lines), d.source, d.doc_id, stretch.number, words, own, self.previous)
        self.lines.append(f"[{text},{rest}]")
        self.size += len(self.lines[-1])
        if self.size >= SHARD_BYTES:
            self.flush()
        return entry

    @property
    def shard(self) -> str:
        return f"{self.batch}-{self.shards}"

    def flush(self) -> None:
        if self.lines:
            sink = pa.BufferOutputStream()
            with pa.CompressedOutputStream(sink, "zstd") as packed:
                packed.write("\n".join(self.lines).encode())
            self.folder.write(f"{SPOOL}/{self.shard}", sink.getvalue().to_pybytes())
            self.lines, self.shards, self.size = [], self.shards + 1, 0


def stretches(folder: RunFolder, entries: Sequence[Entry]) -> Iterator[Stretch]:
    for shard, together in groupby(entries, lambda entry: entry.shard):
        lines = pa.input_stream(pa.py_buffer(folder.read(f"{SPOOL}/{shard}")), "zstd").read().split(b"\n")
        for entry in together:
            (doc_id, number, first, offset, said), ((source, *about), is_last, setting) = json.loads(lines[entry.line])
            passages = [
                Passage(
                    text,
                    is_sentence,
                    tokens and tokens.split(" "),
                    words,
                    ref,
                    speaker,
                    is_heading,
                    meta,
                    marked and [Span(*span) for span in marked],
                    parse and Parse(*parse),
                )
                for (text, is_sentence, tokens, words, marked, parse), (ref, speaker, is_heading, meta) in zip(
                    said, setting, strict=True
                )
            ]
            yield Stretch(Document(doc_id, source, [], *about), number, first, offset, passages, is_last)
