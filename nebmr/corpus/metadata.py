"""Joining a table of the user's own to a corpus, by document, speaker or utterance."""

from __future__ import annotations

import re
from collections import Counter

from nebmr.corpus import fields, sheets
from nebmr.corpus.files import File
from nebmr.records import Document, Passage

DOCUMENT, SPEAKER, UTTERANCE, ANY = "document", "speaker", "utterance", "any"
KEYS = {
    **dict.fromkeys([*fields.COLUMNS["id"], "document", "doc", "file", "filename", "file_name"], DOCUMENT),
    **dict.fromkeys(["speaker", "speaker_id", "who", "person_id", "speakername"], SPEAKER),
    **dict.fromkeys(["utterance", "utterance_id", "speech_id", "u"], UTTERANCE),
    "id": ANY,
}
Key = tuple[str, ...]


def _plain(key: str | None) -> str:
    """People type an id in either case, with the "#" of a TEI pointer, or as a file name."""
    return re.sub(r"^#|\.(xml|txt|conllu|vrt|vert)$", "", (key or "").strip().casefold())


class Metadata:
    def __init__(self, file: File) -> None:
        self.file = file
        rows = list(sheets.rows(file, KEYS, "a key column: doc_id, speaker, utterance or id"))
        if not rows:
            raise file.error("the table has a header and no rows")
        self.columns = self._key_columns(rows)
        self.level = KEYS[self.columns[-1]]
        self.lines: dict[Key, tuple[int, str]] = {}
        self.rows: dict[Key, dict[str, str]] = {}
        for number, row in rows:
            key = tuple(_plain(row[column]) for column in self.columns)
            self.lines[key] = number, ", ".join(row[column].strip() for column in self.columns)
            self.rows[key] = {k: v.strip() for k, v in row.items() if k not in self.columns and v.strip()}
        # "Labour" and "labour" in one column are one group, under the commoner spelling.
        spellings = Counter(cell for row in self.rows.values() for cell in row.items()).most_common()
        usual = {(name, value.casefold()): value for (name, value), _ in reversed(spellings)}
        for row in self.rows.values():
            row |= {name: usual[name, value.casefold()] for name, value in row.items()}
        dates = (row.get(name, "") for row in self.rows.values() for name in fields.COLUMNS["date"])
        self.date_order = fields.date_order(dates)

    def _key_columns(self, rows: list[sheets.Row]) -> Key:
        """The first key column that tells the rows apart, or else a document's together with a finer one."""
        named = [column for column in rows[0][1] if column in KEYS]
        pairs = [(a, b) for a in named for b in named if KEYS[a] == DOCUMENT and KEYS[b] != DOCUMENT]
        faults = []
        for columns in [*((column,) for column in named), *pairs]:
            seen: dict[Key, sheets.Row] = {}
            for number, row in rows:
                key = tuple(_plain(row[column]) for column in columns)
                first, other = seen.setdefault(key, (number, row))
                if not all(key) or other != row:
                    fault = f"{row[columns[0]]!r} has other values on line {first}" if all(key) else "is empty"
                    faults.append(self.file.error(f"{columns[0]} {fault}", number))
                    break
            else:
                return columns
        raise faults[0]

    def join(self, document: Document, passages: list[Passage], matched: set[int]) -> bool:
        """Note the lines that match, and tell whether any did."""
        found, prefix = set[Key](), (_plain(document.doc_id),) * (len(self.columns) - 1)
        key: Key | None
        if self.level in (DOCUMENT, ANY) and not prefix:
            names = document.doc_id, document.doc_id.rpartition("/")[2], document.source.rpartition("/")[2]
            if key := next(filter(self.rows.__contains__, ((_plain(name),) for name in names)), None):
                found.add(key)
                row = {name: value for name, value in self.rows[key].items() if name not in fields.COLUMNS["id"]}
                fields.describe(document, row, self.file, self.date_order)
        for passage in passages if self.level != DOCUMENT else ():
            meta = passage.meta or {}
            speakers = (passage.speaker, meta.get("person_id")) if self.level != UTTERANCE else ()
            utterances = (meta.get("utterance"), passage.ref) if self.level != SPEAKER else ()
            keys = ((*prefix, _plain(name)) for name in (*utterances, *speakers) if name)
            if key := next((key for key in keys if key in self.rows), None):
                found.add(key)
                passage.meta = meta | self.rows[key] or None
        matched.update(self.lines[key][0] for key in found)
        return bool(found)
