"""Rows on standard output, as tables, CSV or JSON. Corpus text is never mark-up or a formula."""

from __future__ import annotations

import csv
import json
import math
import re
import sys
from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import groupby, islice
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from nebmr.cells import inert

TABLE_ROWS = 500
Row = dict[str, Any]
CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def show(rows: Iterable[Row], columns: Sequence[str], style: str, sections: Sequence[str] = ()) -> None:
    """As a table, each run of rows that agree in `sections` stands under its own heading."""
    if style == "json":
        opening = "["
        for row in rows:
            print(opening, json.dumps({column: _finite(row[column]) for column in columns}, default=_as_json), end="")
            opening = ",\n "
        print("[]" if opening == "[" else "]")
    elif style == "csv":
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(map(inert, columns))
        writer.writerows([inert(row[column]) for column in columns] for row in rows)
    else:
        rows = iter(rows)
        console = Console(width=None if sys.stdout.isatty() else 250)
        for heading, section in groupby(islice(rows, TABLE_ROWS), lambda row: [row[column] for column in sections]):
            if title := " · ".join(f"{c}: {_plain(value)}" for c, value in zip(sections, heading, strict=True)):
                console.print(Text(title, style="bold"))
            console.print(_table(list(section), [column for column in columns if column not in sections]))
        if next(rows, None):
            print(f"Only the first {TABLE_ROWS} rows are shown: --format csv gives them all.", file=sys.stderr)


def show_table(reader: Any, style: str, sections: Sequence[str] = ()) -> None:
    """From a stream of Arrow batches. A query may give two columns one name."""
    names = reader.schema.names
    columns = [name if name not in names[:n] else f"{name}_{n}" for n, name in enumerate(names)]
    batches = (batch.rename_columns(columns) for batch in reader)
    show((row for batch in batches for row in batch.to_pylist(maps_as_pydicts="lossy")), columns, style, sections)


def _finite(value: Any) -> Any:
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _as_json(value: Any) -> Any:
    return (int(value) if value == int(value) else float(value)) if isinstance(value, Decimal) else str(value)


def _table(rows: list[Row], columns: list[str]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, padding=(0, 1, 0, 0))
    columns = [column for column in columns if any(row[column] is not None for row in rows)]
    for column in columns:
        is_number = any(isinstance(row[column], int | float | Decimal) for row in rows)
        table.add_column(Text(harmless(column)), justify="right" if is_number else "left", overflow="fold")
    for row in rows:
        table.add_row(*(Text(_plain(row[column], column)) for column in columns))
    return table


def harmless(text: str) -> str:
    """Without the characters that a terminal would obey."""
    return CONTROL.sub("\ufffd", text)


def _plain(value: Any, column: str = "") -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.3f}" if abs(value) <= 1 else f"{value:,.1f}"
    if isinstance(value, int | Decimal) and column not in ("year", "decade"):
        return f"{value:,}"
    return harmless("" if value is None else str(value))
