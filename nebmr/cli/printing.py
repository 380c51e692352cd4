"""Rows on standard output, as tables, CSV or JSON. Corpus text is never mark-up or a formula."""

from __future__ import annotations

import csv
import json
import re
import sys
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

Row = dict[str, Any]
CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def show(rows: Sequence[Row], columns: Sequence[str], style: str, sections: Sequence[str] = ()) -> None:
    """As a table, each run of rows that agree in `sections` stands under its own heading."""
    if style == "json":
        print(json.dumps([{column: row[column] for column in columns} for row in rows], indent=2))
    elif style == "csv":
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerows([columns, *([_inert(row[column]) for column in columns] for row in rows)])
    else:
        console = Console(width=None if sys.stdout.isatty() else 160)
        for heading, section in groupby(rows, lambda row: [row[column] for column in sections]):
            title = " · ".join(f"{column}: {_plain(value)}" for column, value in zip(sections, heading, strict=True))
            if title:
                console.print(Text(title, style="bold"))
            console.print(_table(list(section), [column for column in columns if column not in sections]))


def _table(rows: list[Row], columns: list[str]) -> Table:
    table = Table(box=box.SIMPLE_HEAD)
    columns = [column for column in columns if any(row[column] is not None for row in rows)]
    for column in columns:
        is_number = any(isinstance(row[column], int | float) for row in rows)
        table.add_column(column, justify="right" if is_number else "left", overflow="fold")
    for row in rows:
        table.add_row(*(Text(_plain(row[column])) for column in columns))
    return table


def harmless(text: str) -> str:
    """Without the characters that a terminal would obey."""
    return CONTROL.sub("\ufffd", text)


def _plain(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.3f}" if value <= 1 else f"{value:,.1f}"
    return f"{value:,}" if isinstance(value, int) else harmless("" if value is None else str(value))


def _inert(value: Any) -> Any:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{value}" if isinstance(value, str) and value.startswith(("=", "+", "-", "@", "\t", "\r")) else value
