"""Reading labels back, from a sheet that has been through a spreadsheet or from the scheme's XML."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from os import PathLike

from nebmr import scheme
from nebmr.cells import restored
from nebmr.corpus import semeval, sheets
from nebmr.corpus.files import File
from nebmr.corpus.options import InputOptions
from nebmr.corpus.semeval import Sample
from nebmr.errors import InputError
from nebmr.records import Document, Passage, Span
from nebmr.scheme import Label

ID_COLUMNS, READING_COLUMNS = ("id", "pm_id", "sample", "sample_id"), ("reading", "label")
MARKED = re.compile(r"(.*?)\[\[(.+?)\]\](.*)", re.S)


@dataclass(frozen=True)
class Row:
    id: str
    file: str
    line: int
    label: Label | None  # None if it has not been labelled yet
    cells: dict[str, str]
    sample: Sample | None  # the name in its context, if the file holds that

    def error(self, message: str) -> InputError:
        return InputError(self.file, f"row {self.line}", message)


def read(path: str | PathLike[str], encoding: str | None = None) -> list[Row]:
    file = File.at(path, InputOptions(encoding=encoding or "utf-8"))
    is_xml = file.parts[1] != ".xlsx" and file.head().lstrip().startswith("<")
    rows: dict[str, Row] = {}
    for row in _of_xml(file) if is_xml else _of_sheet(file):
        key = row.sample.document.doc_id if is_xml and row.sample else row.id  # SemEval's two classes share ids.
        if (first := rows.setdefault(key, row)) is not row:
            raise row.error(f"the id {row.id!r} is also in row {first.line}")
    if not rows:
        raise file.error("not SemEval XML: it has no <sample>" if is_xml else "the sheet has a header and no rows")
    return list(rows.values())


def _of_xml(file: File) -> Iterator[Row]:
    for sample in semeval.samples(file):
        yield Row(sample.attributes["id"], file.label, sample.line, sample.judgement, sample.attributes, sample)


def _of_sheet(file: File) -> Iterator[Row]:
    for line, raw in sheets.rows(file, ID_COLUMNS, "an id column"):
        cells = {name: restored(value).strip() for name, value in raw.items()}
        pm_id, reading = (
            next((cells[c] for c in names if c in cells), None) for names in (ID_COLUMNS, READING_COLUMNS)
        )
        if reading is None:
            raise file.error("it has no column called reading")
        if not pm_id:
            raise InputError(file.label, f"row {line}", "the row has no id")
        base_class = scheme.spelt(cells.get("base_class", ""))
        try:
            if base_class and base_class not in scheme.BASE_CLASSES:
                raise ValueError(
                    f"{cells['base_class']!r} is not a base class: they are {', '.join(scheme.BASE_CLASSES)}"
                )
            label = Label.parse(reading, cells.get("pattern", ""), cells.get("subtype", ""), base_class)
        except ValueError as error:
            raise InputError(file.label, f"row {line}", str(error)) from None
        yield Row(pm_id, file.label, line, label, cells, _sample(pm_id, base_class, label, cells, file))


def _sample(pm_id: str, base_class: str, label: Label | None, cells: dict[str, str], file: File) -> Sample | None:
    sentence, name = " ".join(cells.get("sentence", "").split()), cells.get("name")
    # The text may have brackets of its own.
    found = re.fullmatch(rf"(.*?)\[\[({re.escape(name)})\]\](.*)", sentence) if name else None
    if not (found := found or MARKED.fullmatch(sentence)) or base_class not in scheme.BASE_CLASSES:
        return None
    before, after = (
        [" ".join(s.split()) for s in cells.get(side, "").splitlines() if s.strip()] for side in ("before", "after")
    )
    own = Passage("".join(found.groups()), True, marked=[Span(len(found[1]), len(found[1] + found[2]), base_class)])
    passages = [*(Passage(s, True, marked=[]) for s in before), own, *(Passage(s, True, marked=[]) for s in after)]
    return Sample(Document(f"{base_class}/{pm_id}", file.label, passages), base_class, found[2], label)
