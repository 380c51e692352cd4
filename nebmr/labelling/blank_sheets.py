"""Writing a sheet to be labelled: Excel with drop-down lists, or CSV."""

from __future__ import annotations

import csv
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from nebmr import scheme
from nebmr.cells import inert

ANSWERS = {"reading": scheme.READINGS + scheme.NOISE, "pattern": scheme.ALL_PATTERNS, "subtype": scheme.SUBTYPES}
WIDTHS = {"before": 50, "sentence": 70, "after": 40, "name": 18, "reading": 14, "pattern": 26, "notes": 24}
NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
LONGEST_CELL = 10_000  # Excel's limit is 32,767 characters, and a sentence has two sides.


def row(line: dict[str, Any]) -> dict[str, Any]:
    """A concordance line with nothing of the resolver's in it."""
    return {
        "id": line["pm_id"],
        "base_class": line["base_class"],
        "before": line["before"][-LONGEST_CELL:],
        "sentence": f"{line['left'][-LONGEST_CELL:]}[[{line['name']}]]{line['right'][:LONGEST_CELL]}",
        "after": line["after"][:LONGEST_CELL],
        "name": line["name"],
        **dict.fromkeys([*ANSWERS, "notes"]),
    }


def write(rows: Sequence[dict[str, Any]], columns: Sequence[str], path: Path) -> None:
    cells = [[row.get(column) for column in columns] for row in rows]
    if path.suffix.lower() == ".xlsx":
        _workbook(cells, columns, path)
        return
    with path.open("w", encoding="utf-8-sig", newline="") as file:  # Without the mark, Excel takes it for Latin-1.
        writer = csv.writer(file, delimiter="\t" if path.suffix.lower() == ".tsv" else ",")
        writer.writerows([columns, *([*map(inert, row)] for row in cells)])


def _workbook(cells: list[list[Any]], columns: Sequence[str], path: Path) -> None:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    book = Workbook()
    sheet, lists = (
        book.active,
        book.create_sheet("lists"),
    )  # A list written into a cell's rule may not pass 255 characters.
    sheet.title, sheet.freeze_panes = "labels", "A2"
    wrapped, to_fill = Alignment(wrap_text=True, vertical="top"), PatternFill("solid", fgColor="FFF8E1")
    for y, row in enumerate([columns, *cells], 1):
        for x, (column, value) in enumerate(zip(columns, row, strict=True), 1):
            cell = sheet.cell(y, x, NOT_IN_XML.sub("\ufffd", value) if isinstance(value, str) else value)
            cell.alignment = wrapped
            if isinstance(value, str):
                cell.data_type = "s"  # never a formula
            if y == 1:
                cell.font = Font(bold=True)
            elif column in ANSWERS:
                cell.fill = to_fill
    for x, column in enumerate(columns, 1):
        letter = get_column_letter(x)
        sheet.column_dimensions[letter].width = WIDTHS.get(column, 12)
        if choices := ANSWERS.get(column):
            for y, choice in enumerate(choices, 1):
                lists.cell(y, x, choice)
            choosing = DataValidation(
                "list", f"lists!${letter}$1:${letter}${len(choices)}", allow_blank=True, showErrorMessage=True
            )
            choosing.add(f"{letter}2:{letter}{max(2, len(cells) + 1)}")
            sheet.add_data_validation(choosing)
    lists.sheet_state = "hidden"
    book.save(path)
