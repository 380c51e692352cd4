"""CSV, TSV, JSON Lines and Parquet: each row is a document, with its text in one column."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from nebmr.corpus import fields, plain, sheets
from nebmr.corpus.files import File
from nebmr.corpus.sheets import Row
from nebmr.records import Document, Passage

TEXT_COLUMNS = ("text", "full_text", "fulltext", "body", "content", "sentence")


def read(file: File) -> Iterator[Document | Passage]:
    options, order, is_order_known = file.options, None, False
    wanted = (fields.key(options.text_column),) if options.text_column else TEXT_COLUMNS
    what = f"a text column ({', '.join(wanted)}); --text-column names another"
    for count, (number, row) in enumerate(_rows(file, wanted, what), 1):
        if (column := next((name for name in wanted if name in row), None)) is None:
            raise file.error(f"this row lacks {what}", number)
        text, speaker = row.pop(column), row.pop("speaker", "").strip()
        if options.id_column:
            if fields.key(options.id_column) not in row:
                raise file.error(f"this row has no column {options.id_column!r}", number)
            row["doc_id"] = row.pop(fields.key(options.id_column))
        date = next((name for name in fields.COLUMNS["date"] if row.get(name)), "")
        if date and not is_order_known and fields.NUMERIC_DATE.match(row[date].strip()):
            order, is_order_known = fields.date_order(r.get(date, "") for _, r in _rows(file, wanted, what)), True
        document = Document(f"{file.parts[0]}/{count}", file.label, [])
        fields.describe(document, row, file, order)
        yield document
        for passage in plain.paragraphs(text):
            passage.speaker = speaker or None
            yield passage


def _rows(file: File, wanted: tuple[str, ...], what: str) -> Iterator[Row]:
    if file.parts[1] in (".csv", ".tsv"):
        return sheets.rows(file, wanted, what)
    return ((n, _flat(record)) for n, record in (_parquet if file.parts[1] == ".parquet" else _json_lines)(file))


def _json_lines(file: File) -> Iterator[tuple[int, dict[str, Any]]]:
    for number, line in enumerate(file.lines(), 1):
        try:
            record = json.loads(line) if line.strip() else {}
        except (ValueError, RecursionError) as error:
            raise file.error(
                f"not JSON Lines, which has one object a line: {getattr(error, 'msg', error)}", number
            ) from None
        if not isinstance(record, dict):
            raise file.error("not JSON Lines, which has one object a line", number)
        if record:
            yield number, record


def _parquet(file: File) -> Iterator[tuple[int, dict[str, Any]]]:
    with file.open() as stream:
        try:
            batches = pq.ParquetFile(stream, buffer_size=1 << 20).iter_batches(256, use_threads=False)
            yield from enumerate((record for batch in batches for record in batch.to_pylist()), 1)
        except pa.ArrowException as error:
            raise file.error(f"not a readable Parquet file: {error}") from None


def _flat(record: dict[str, Any]) -> dict[str, str]:
    """The fields of a "meta" object stand beside the others."""
    flat: dict[str, str] = {}
    for name, value in record.items():
        if isinstance(value, dict) and fields.key(name) in ("meta", "metadata"):
            flat = _flat(value) | flat
            continue
        if isinstance(value, dict | list):
            value = json.dumps(value, ensure_ascii=False, default=str)
        text = value.decode(errors="replace") if isinstance(value, bytes) else "" if value is None else str(value)
        # A tweet cut short can end in half a character, which JSON allows and UTF-8 does not.
        flat[fields.key(name)] = (
            text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        )
    return flat
