"""The first task: read a batch of files into the spool. A file is wholly in or wholly out."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import lru_cache
from time import perf_counter
from typing import Any

from nebmr import locations
from nebmr.corpus import fields, formats, language, markup, stretches
from nebmr.corpus.files import File, Shelf
from nebmr.corpus.metadata import Metadata
from nebmr.corpus.options import InputOptions
from nebmr.corpus.sources import Source
from nebmr.corpus.walker import Component, Item
from nebmr.errors import InputError, UnavailableError
from nebmr.pipeline.order import Order
from nebmr.records import Document, Passage, Problem
from nebmr.store import spool
from nebmr.store.ledger import BATCHES
from nebmr.store.spool import Entry


@dataclass
class Haul:
    """What came of reading one file, and the files that it includes."""

    source: str  # the label of the file as it was listed, which may be an archive
    file: str
    entries: list[Entry] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    included: list[str] = field(default_factory=list)
    matched: dict[str, list[int]] = field(default_factory=dict)  # the lines of each metadata table
    unmatched: dict[str, list[str]] = field(default_factory=dict)  # the texts that each has no row for
    is_final: bool = True  # no file was out of reach

    def as_json(self) -> dict[str, Any]:
        return vars(self) | {"problems": [asdict(problem) for problem in self.problems]}

    @classmethod
    def of(cls, stored: dict[str, Any]) -> Haul:
        entries, problems = [Entry(*e) for e in stored["entries"]], [Problem(**p) for p in stored["problems"]]
        return replace(cls(**stored), entries=entries, problems=problems)

    def refuse(self, error: InputError) -> None:
        self.is_final &= not isinstance(error, UnavailableError)
        self.problems.append(Problem(error.source, error.location, error.message))


def tables(urls: Sequence[str], options: InputOptions) -> list[Metadata]:
    return [_table(url, options.model_dump_json(), stamp(*locations.locate(url))) for url in urls]


@lru_cache(8)
def _table(url: str, options: str, stamp: str) -> Metadata:
    """Once a process, until the file's `stamp` changes."""
    return Metadata(File.at(url, InputOptions.model_validate_json(options)))


def stamp(fs: Any, path: str) -> str:
    try:
        return locations.stamp(fs, path)[0]
    except OSError:
        return "missing"


def read(key: str, sources: Sequence[Source], order: Order) -> dict[str, Any]:
    """Returns the batch's receipt."""
    began, writer = perf_counter(), spool.Writer(order.folder, key)
    joined, hauls, neighbours = tables(order.job.metadata, order.job.input), [], dict[str, str]()
    with Shelf(order.job.input) as shelf:
        for source in sources:
            try:
                for file in shelf.files(source):
                    hauls.append(_with_components(file, Haul(source.label, file.label), writer, joined))
                    if file.label == source.label:  # A tar archive's own stamp covers all that is in it.
                        stamped = file.neighbours.values() if not source.member else [source] * bool(file.neighbours)
                        neighbours |= {other.path: stamp(other.fs, other.path) for other in stamped}
            except InputError as error:
                hauls.append(Haul(source.label, source.label))
                hauls[-1].refuse(error)
    writer.flush()
    receipt = {
        "sources": [(source.label, source.name, source.stamp) for source in sources],
        "neighbours": neighbours,
        "hauls": [haul.as_json() for haul in hauls],
    }
    order.folder.write_json(f"{BATCHES}/{key}.json", receipt)
    return receipt | {"seconds": {"read": perf_counter() - began}}


def _with_components(file: File, haul: Haul, writer: spool.Writer, joined: list[Metadata]) -> Haul:
    waiting: list[Component | None] = [None]
    followed, is_sound = {file.label}, False
    for component in waiting:  # It grows as it goes.
        current = component.file if component else file
        try:
            items = markup.read_xml(*component) if component else formats.read(file)
            components = _spool(current, items, haul, writer, joined)
        except InputError as error:
            haul.refuse(error)
            continue
        is_sound = True
        for part in components:
            if part.file.label not in followed:
                followed.add(part.file.label)
                waiting.append(part)
    if is_sound:
        haul.included = [label for label in file.neighbours if label != file.label]
    return haul


def _spool(
    file: File, items: Iterable[Item], whole: Haul, writer: spool.Writer, joined: list[Metadata]
) -> list[Component]:
    """Adds to the haul only if the file is sound to its end."""
    haul, components = Haul(file.label, file.label), []
    matched: dict[str, set[int]] = {table.file.label: set() for table in joined}
    empty: list[str] = []
    undated: dict[str, list[str]] = {}

    def texts() -> Iterator[Document | Passage]:
        for item in items:
            if isinstance(item, Passage | Document):
                yield item
            elif isinstance(item, Component):
                components.append(item)
            else:
                haul.problems.append(item)

    for stretch in stretches.cut(texts()):
        document = stretch.document
        if stretch.number == 0:
            doc_id, foreign, described = document.doc_id, None, set()
            if file.options.english_only and language.is_foreign(" ".join(p.text for p in stretch.passages)):
                foreign = 0
        document.doc_id = doc_id  # An id that follows a long text comes too late to be used.
        for table in joined:
            if table.join(document, stretch.passages, matched[table.file.label]):
                described.add(table)
        if foreign is not None:
            foreign += sum(len(passage.text.split()) for passage in stretch.passages)
            if stretch.is_last:
                message = "not English, to judge by its common words (english_only = false reads it anyway)"
                haul.problems.append(Problem(file.label, f"text {doc_id}", message, foreign))
        elif not stretch.passages:
            empty.append(doc_id)
        else:
            haul.entries.append(writer.add(stretch))
            if stretch.is_last:
                if cause := fields.date_fault(document):
                    undated.setdefault(cause, []).append((document.meta or {})[fields.UNDECIDED])
                for table in set(joined) - described:
                    haul.unmatched.setdefault(table.file.label, []).append(doc_id)
    if not (haul.entries or haul.problems or components):
        selected = file.options.xml != type(file.options.xml)() and file.parts[1] == ".xml"
        raise file.error("no text was found in it" + ": check the job's selectors" * selected)
    haul.problems += [Problem(file.label, f"text {doc_id}", "no text: it is empty", 0) for doc_id in empty]
    for cause, dates in undated.items():
        haul.problems.append(Problem(file.label, None, f"{len(dates):,} dates, such as {dates[0]!r}, {cause}", 0))
    whole.entries += haul.entries
    whole.problems += haul.problems
    for label, lines in matched.items():
        whole.matched.setdefault(label, []).extend(lines)
        whole.unmatched.setdefault(label, []).extend(haul.unmatched.get(label, ()))
    return components
