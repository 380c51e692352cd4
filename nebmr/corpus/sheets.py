"""Tables as people save them: any separator, any letter case, empty rows, and a title above the header."""

from __future__ import annotations

import csv
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import datetime
from itertools import islice
from typing import Any

from nebmr.corpus import fields
from nebmr.corpus.files import LONGEST_LINE, File

SEPARATORS, TITLE_ROWS = ",\t;|", 30
Row = tuple[int, dict[str, str]]  # its number in the file, and its cells by column


def rows(file: File, wanted: Collection[str], what: str) -> Iterator[Row]:
    """The header is the first row that names one of the `wanted` columns. `what` describes them for a message."""
    for grid in _worksheets(file) if file.parts[1] == ".xlsx" else _readings(file, wanted):
        header: list[str] = []
        for number, cells in grid:
            if not header:
                if _is_header(cells, wanted):
                    header = _names(cells, file, number)
                elif number > TITLE_ROWS:
                    break
            elif any(map(str.strip, cells)) and [*map(fields.key, cells[:2])] != header[:2]:
                if any(map(str.strip, cells[len(header) :])):
                    message = f"{len(cells)} cells under {len(header)} headings: is a quotation mark missing?"
                    raise file.error(message, number)
                yield (
                    number,
                    {name: cell for name, cell in zip(header, [*cells, *[""] * len(header)], strict=False) if name},
                )
        if header:
            return
    raise file.error(f"no header row in the first {TITLE_ROWS} names {what}")


def _is_header(cells: Sequence[str], wanted: Collection[str]) -> bool:
    return any(len(cell) < 100 and fields.key(cell) in wanted for cell in cells)


def _names(cells: Sequence[str], file: File, number: int) -> list[str]:
    names = [fields.key(cell) for cell in cells]
    if twice := [name for name in names if name and names.count(name) > 1]:
        raise file.error(f"two columns are called {twice[0]!r}", number)
    return names


def _readings(file: File, wanted: Collection[str]) -> Iterator[Iterable[tuple[int, list[str]]]]:
    """The one that finds the widest header."""
    csv.field_size_limit(LONGEST_LINE)
    opening = list(islice(file.lines(), TITLE_ROWS))

    def width(separator: str) -> int:
        split = (next(csv.reader([line], delimiter=separator, skipinitialspace=True), []) for line in opening)
        return next((len(cells) for cells in split if _is_header(cells, wanted)), 0)

    separator = max(SEPARATORS if file.parts[1] != ".tsv" else "\t,;|", key=width)
    if width(separator):
        yield _cells(file, separator)


def _cells(file: File, separator: str) -> Iterator[tuple[int, list[str]]]:
    def parsed(quoting: Any) -> Iterator[tuple[int, list[str]]]:
        reader = csv.reader(file.lines(), delimiter=separator, strict=True, skipinitialspace=True, quoting=quoting)
        line = 1
        try:
            for cells in reader:
                yield line, cells
                line = reader.line_num + 1
        except csv.Error as error:
            raise file.error(f"a quotation mark is out of place: {error}", line) from None

    if separator == "\t":  # Spreadsheets quote cells and scripts do not, so a text may open with a bare quotation mark.
        try:
            sum(1 for _ in csv.reader(file.lines(), delimiter="\t", strict=True, skipinitialspace=True))
        except csv.Error:
            return parsed(csv.QUOTE_NONE)
    return parsed(csv.QUOTE_MINIMAL)


def _worksheets(file: File) -> Iterator[Iterable[tuple[int, list[str]]]]:
    from zipfile import BadZipFile

    import openpyxl

    def text(value: object) -> str:
        return value.date().isoformat() if isinstance(value, datetime) else "" if value is None else str(value)

    with file.open() as stream:
        try:
            book = openpyxl.load_workbook(stream, read_only=True, data_only=True)
        except (BadZipFile, KeyError, ValueError) as error:
            raise file.error(f"not an Excel workbook: {error}") from None
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # Some programs record them wrongly.
            yield enumerate(([*map(text, row)] for row in sheet.iter_rows(values_only=True)), 1)
