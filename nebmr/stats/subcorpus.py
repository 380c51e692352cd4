"""Columns and filters as users name them, turned into SQL over no more tables than they need."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum

from nebmr import scheme
from nebmr.errors import NebmrError
from nebmr.store.run import StoredRun
from nebmr.store.views import quoted


class Level(IntEnum):
    """What a column divides, which settles the denominators."""

    DOCUMENT = 0  # words and names
    SENTENCE = 1  # words and names
    NAME = 2  # names, but not words
    RELATION = 3  # only the non-literal names


@dataclass(frozen=True)
class Column:
    name: str
    level: Level
    sql: str


YEAR = "try_cast(d.date[:4] as int)"
COLUMNS = {
    name: Column(name, level, f'{table}."{name}"')
    for level, table, names in (
        (Level.DOCUMENT, "d", "doc_id source title genre mode date"),
        (Level.SENTENCE, "s", "speaker is_heading ref"),
        (Level.NAME, "p", "name canonical base_class name_class role head preposition determiner number"),
        (Level.NAME, "p", "reading rule confidence"),
        (Level.RELATION, "r", "pattern subtype referent trigger"),
    )
    for name in names.split()
} | {
    name: Column(name, Level.DOCUMENT, sql)
    for name, sql in {
        "year": YEAR,
        "decade": f"{YEAR} // 10 * 10",
        "month": "if(len(d.date) > 6, d.date[:7], null)",
    }.items()
}
JOINS = {
    "r": "join relations r using (pm_id)",
    "d": "join documents d using (doc_id)",
    "s": "join sentences s using (doc_id, sentence)",
}
FILTER = re.compile(r"\s*([^=!<>]+?)\s*(!=|<=|>=|==?|<|>)(.*)", re.S)


def listed(values: str | Iterable[str] | None) -> list[str]:
    return [values] if isinstance(values, str) else list(values or ())


def column(run: StoredRun, given: str) -> Column:
    """A metadata field that has the name of one of our columns is reached as `meta.role`."""
    name = re.sub(r"[\s-]+", "_", given.strip().lower())
    if name in COLUMNS:
        return COLUMNS[name]
    key = name.removeprefix("meta.")
    key = next((f for fields in run.fields.values() for f in fields if f.replace("-", "_") == key), key)
    tables = [alias for alias, table in (("s", "sentences"), ("d", "documents")) if key in run.fields[table]]
    if not tables:
        known = [*COLUMNS, *(f"meta.{f}" if f in COLUMNS else f for fields in run.fields.values() for f in fields)]
        raise NebmrError(
            f"{run.path} has no column or metadata field {given!r}; it has {', '.join(dict.fromkeys(known))}"
        )
    values = ", ".join(f"{alias}.meta[{quoted(key)}]" for alias in tables)
    return Column(name, Level.SENTENCE if "s" in tables else Level.DOCUMENT, f"coalesce({values})")


def _condition(run: StoredRun, text: str) -> Column:
    """`genre=news|fiction`, `year>=1990`, `speaker!=`. Letter case is ignored, and nothing stands for null."""
    if not (found := FILTER.fullmatch(text)):
        raise NebmrError(f"{text!r} is not a filter such as genre=news, 'role=subject|object' or 'year>=1990'")
    chosen, operator, value = column(run, found[1]), found[2], found[3].strip()
    if operator in ("=", "==", "!="):
        values = [one.strip().strip("'\"") for one in value.split("|")]
        if chosen.name == "reading" and "non-literal" in map(str.lower, values):
            values += ["metonymic", "mixed"]
        lowered = ", ".join(f"lower({quoted(one)})" for one in values)
        sql = f"lower(coalesce({chosen.sql}::varchar, '')) {'not in' if operator == '!=' else 'in'} ({lowered})"
    elif chosen.name not in ("date", "month") and re.fullmatch(r"-?\d+(\.\d+)?", value):
        sql = f"try_cast({chosen.sql} as double) {operator} {value}"
    else:  # Cut to the value's length, "date<=1991" takes in all of that year.
        sql = f"lower(left({chosen.sql}::varchar, {len(value)})) {operator} lower({quoted(value)})"
    return Column(text, chosen.level, sql)


def _implied(run: StoredRun, text: str) -> list[Column]:
    """Only a location can be place-for-people, so only locations are in its denominator."""
    name, _, values = (part.strip().lower() for part in text.partition("="))
    wanted = {value.strip("='\" ") for value in values.split("|")}
    classes = [c for c, patterns in scheme.PATTERNS.items() if wanted & {*patterns}] if name == "pattern" else []
    classes = [scheme.LOCATION] if name == "subtype" else classes
    return [_condition(run, f"base_class={'|'.join(classes)}")] if classes else []


class Subcorpus:
    """The words and names that pass some filters, with the columns to group them by."""

    def __init__(
        self, run: StoredRun, by: str | Iterable[str] = (), where: str | Iterable[str] = (), unit: str = "document"
    ) -> None:
        if unit not in ("document", "speaker"):
            raise NebmrError(f"intervals are clustered by document or by speaker, not by {unit!r}")
        self.run = run
        self.by = list(dict.fromkeys(column(run, name) for names in listed(by) for name in names.split(",")))
        self.filters = [_condition(run, text) for text in listed(where)]
        self.filters += [implied for text in listed(where) for implied in _implied(run, text)]
        self.levels = {chosen.level for chosen in [*self.by, *self.filters]}
        self.unit = "coalesce('speaker ' || s.speaker, 'text ' || p.doc_id)" if unit == "speaker" else "p.doc_id"

    def aliases(self, finest: Level) -> list[str]:
        return [f"g{n}" for n, chosen in enumerate(self.by) if chosen.level <= finest]

    def _selected(self, finest: Level) -> str:
        return "".join(f"{chosen.sql} as g{n}, " for n, chosen in enumerate(self.by) if chosen.level <= finest)

    def _where(self, finest: Level) -> str:
        return " and ".join(["true", *(f"({f.sql})" for f in self.filters if f.level <= finest)])

    def words(self) -> str:
        """A row for each group and document."""
        by_sentence = Level.SENTENCE in self.levels or self.run.is_partial
        tables, words = (
            ("documents d join sentences s using (doc_id)", "s.words") if by_sentence else ("documents d", "d.words")
        )
        return f"""select {self._selected(Level.SENTENCE)} d.doc_id, sum({words})::bigint as words from {tables}
            where {self._where(Level.SENTENCE)} group by all"""

    def related(self, table: str, columns: str) -> str:
        """The non-literal PMs of a table made by `names`, each once in each of its groups."""
        selected = "".join(f"{c.sql} as g{n}, " for n, c in enumerate(self.by) if c.level == Level.RELATION)
        where = " and ".join(["true", *(f"({f.sql})" for f in self.filters if f.level == Level.RELATION)])
        return f"select distinct {selected} {columns} from {table} join relations r using (pm_id) where {where}"

    def names(self, columns: Sequence[str], finest: Level = Level.RELATION) -> str:
        """A row for each PM, or for each of its patterns if the groups go by pattern."""
        selected, where = f"{self._selected(finest)} {', '.join(columns)}", self._where(finest)
        used = [alias for alias in JOINS if re.search(rf"\b{alias}\.", f"{selected} {where}")]
        once = "distinct p.pm_id as own_id," * ("r" in used)
        names = "_judged" if re.search(r'p\."?(reading|rule|confidence)', f"{selected} {where}") else "pms"
        return f"select {once} {selected} from {names} p {' '.join(JOINS[alias] for alias in used)} where {where}"


def matching(left: str, right: str, aliases: Sequence[str]) -> str:
    """A join on group columns, under which null is a value like any other."""
    return " and ".join(["true", *(f"{left}.{alias} is not distinct from {right}.{alias}" for alias in aliases)])
