"""A text's metadata, under whatever names and spellings its corpus uses."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from functools import lru_cache

from dateutil import parser

from nebmr.corpus.files import File
from nebmr.records import Document

COLUMNS = {
    "id": ("doc_id", "docid", "docno", "document_id", "text_id", "itemid", "id"),
    "title": ("title",),
    "genre": ("genre", "text_type", "texttype"),
    "mode": ("mode",),
    "date": ("date", "rec_date", "datecreated", "created_at", "pubdate", "published", "when", "from", "year"),
}
NUMERIC_DATE = re.compile(r"(\d\d?)[/.-](\d\d?)[/.-](\d{4}|\d\d)(?!\d)")
UNDECIDED = "date_as_given"  # where a date goes that could not be read, or that may be either day or month first


@lru_cache(4096)
def key(name: str) -> str:
    """
    >>> key(" Text ID ")
    'text_id'
    """
    return re.sub(r"[\s-]+", "_", name.strip().lower())


def describe(document: Document, found: Mapping[str, str], file: File, order: str | None = None) -> None:
    """Fill the document's own columns from the fields that name them, and its `meta` from the rest."""
    meta = {key(name): value.strip() for name, value in found.items() if value.strip()}
    for column, names in COLUMNS.items():
        if name := next((name for name in names if name in meta), None):
            value = meta.pop(name) if name == column or column == "id" else meta[name]
            if column == "id":
                document.doc_id = f"{file.parts[0]}/{value}" if file.options.qualify_ids else value
            elif column == "date":
                document.date, is_sure = iso_date(value, file.options.date_order or order)
                (document.meta or {}).pop(UNDECIDED, None)
                meta |= {} if is_sure else {UNDECIDED: value}
            else:
                setattr(document, column, value)
    document.meta = (document.meta or {}) | meta or None


@lru_cache(4096)
def iso_date(text: str, order: str | None = None) -> tuple[str | None, bool]:
    """As precise as the text is sure to be, and whether that is all that it says.

    >>> [iso_date(text)[0] for text in ("30 May 1991", "May 1991", "30/05/1991", "05/06/1991", "910514", "c.1651.")]
    ['1991-05-30', '1991-05', '1991-05-30', '1991', '1991-05-14', '1651']
    >>> iso_date("33388")
    ('1991-05-30', True)
    """
    numeric, is_sure = NUMERIC_DATE.match(text), True
    if numeric and not order and numeric[1] != numeric[2] and max(int(numeric[1]), int(numeric[2])) <= 12:
        is_sure = False
    if re.fullmatch(r"\d{6}", text) and not 1800 < int(text[:4]) < 2100:  # TREC's years have two digits.
        text = f"{19 if text[:2] > '30' else 20}{text}"
    if re.fullmatch(r"[1-5]\d{4}", text):  # A spreadsheet's date that has lost its format counts days.
        return (datetime(1899, 12, 30) + timedelta(int(text))).date().isoformat(), True
    try:
        # What the text leaves out shows as a difference between two defaults.
        one, two = (
            parser.parse(text, default=datetime(n, n, n), dayfirst=bool(numeric) and order == "dmy", ignoretz=True)
            for n in (1, 3)
        )
    except (ValueError, OverflowError):
        year = re.search(r"(?<!\d)[12]\d{3}(?!\d)", text)
        return year and year[0], False
    length = (
        0 if one.year != two.year else 4 if one.month != two.month or not is_sure else 7 if one.day != two.day else 10
    )
    return one.isoformat()[:length] or None, is_sure and length > 0


def date_fault(document: Document) -> str | None:
    given = (document.meta or {}).get(UNDECIDED)
    if given and NUMERIC_DATE.match(given) and document.date:
        return "may be day or month first, so only their years were kept: give --date-order dmy or mdy"
    return "could not be read, so their texts have none" if given and not document.date else None


def date_order(dates: Iterable[str]) -> str | None:
    """The first date that can be read only one way settles a column."""
    for found in filter(None, map(NUMERIC_DATE.match, map(str.strip, dates))):
        if max(int(found[1]), int(found[2])) > 12:
            return "dmy" if int(found[1]) > 12 else "mdy"
    return None


def date_in(identifier: str) -> str | None:
    found = re.search(r"(?<!\d)(1[89]\d\d|20\d\d)(-?)(0[1-9]|1[0-2])\2([0-3]\d)(?!\d)", identifier)
    return f"{found[1]}-{found[3]}-{found[4]}" if found else None
