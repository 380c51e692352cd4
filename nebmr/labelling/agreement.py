"""Agreement as Markert and Nissim (2002) report it: kappa with pooled marginals, at each level of the scheme."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any

from nebmr import scheme
from nebmr.errors import NebmrError
from nebmr.labelling import blank_sheets
from nebmr.labelling.labels import Row
from nebmr.scheme import Label

LEVELS = ("coarse", "reading", "pattern", "subtype")


def kappa(items: Sequence[Sequence[object]]) -> dict[str, Any]:
    """Siegel and Castellan's K, which is Fleiss's. Each item has a category from every labeller."""
    labellers = len(items[0])
    pairs = sum(n * (n - 1) for item in items for n in Counter(item).values())
    observed = pairs / (len(items) * labellers * (labellers - 1))
    used = Counter(category for item in items for category in item)
    expected = sum((n / used.total()) ** 2 for n in used.values())
    value = (observed - expected) / (1 - expected) if len(used) > 1 else None
    return {"n": len(items), "observed": observed, "expected": expected, "kappa": value}


def shared(sheets: Sequence[Sequence[Row]]) -> list[list[Row]]:
    """The names that every sheet has a label for, in the first's order."""
    for sheet in sheets:
        if len({row.id for row in sheet}) < len(sheet):
            raise NebmrError(f"{sheet[0].file} uses one id for two classes: compare one class at a time")
    labelled = [{row.id: row for row in sheet if row.label} for sheet in sheets]
    if not (found := [[rows[i] for rows in labelled] for i in labelled[0] if all(i in rows for rows in labelled)]):
        raise NebmrError("no name is labelled in every one of these files")
    return found


def _labels(rows: Sequence[Row]) -> list[Label]:
    return [row.label for row in rows if row.label]


def _levels(items: Sequence[Sequence[Row]]) -> Sequence[str]:
    """Down to the finest that every sheet uses."""
    sheets = [_labels(rows) for rows in zip(*items, strict=True)]
    if any(label.reading == scheme.NON_LITERAL for sheet in sheets for label in sheet):
        return LEVELS[:1]
    used = [all(any(getattr(label, level) for label in sheet) for sheet in sheets) for level in LEVELS[2:]]
    return LEVELS[: 2 + used[0] + (used[0] and used[1])]


def measures(items: Sequence[Sequence[Row]]) -> list[dict[str, Any]]:
    labels, levels, rows = [_labels(item) for item in items], _levels(items), []
    clean = [item for item in labels if not any(label.is_noise for label in item)]
    for level in levels:
        for noise, chosen in (("with", labels), ("without", clean)):
            if chosen:
                found = kappa([[label.at(level) for label in item] for item in chosen])
                rows.append({"level": level, "noise": noise, "category": "all", "uses": None, **found})
    # One category against all the others, at the coarsest level that has it.
    seen: set[str] = set()
    for level in levels:
        categories = [[label.at(level) for label in item] for item in labels]
        for category, uses in Counter(c for item in categories for c in item).most_common():
            if category not in seen:
                seen.add(category)
                found = kappa([[c == category for c in item] for item in categories])
                rows.append({"level": level, "noise": "with", "category": category, "uses": uses, **found})
    return rows


def to_adjudicate(items: Sequence[Sequence[Row]], names: Sequence[str]) -> list[dict[str, Any]]:
    """Every shared name: those in dispute first and left blank, so that the finished sheet is a whole gold standard."""
    rows, level = [], _levels(items)[-1]
    for item in items:
        labels, first = _labels(item), max(item, key=lambda row: row.sample is not None)
        row: dict[str, Any] = {"id": first.id} | _context(first)
        row |= {f"label_{name}": " / ".join(filter(None, label)) for name, label in zip(names, labels, strict=True)}
        is_agreed = len({label.at(level) for label in labels}) == 1
        row |= dict(
            zip(
                blank_sheets.ANSWERS,
                min(labels, key=lambda label: len(str(label))) if is_agreed else [None] * 3,
                strict=True,
            )
        )
        design = {
            key: first.cells[key]
            for key in ("order", "probability", "stratum", "design", "frame")
            if key in first.cells
        }
        rows.append(row | {"notes": None, "disputed": "no" if is_agreed else "yes"} | design)
    return sorted(rows, key=lambda row: row["disputed"] == "no")


def _context(row: Row) -> dict[str, Any]:
    if not row.sample:
        return {}
    passages = row.sample.document.passages
    n, own = next((n, passage) for n, passage in enumerate(passages) if passage.marked)
    [(start, end, base_class)] = own.marked or []
    line = {
        "pm_id": row.id,
        "base_class": base_class,
        "left": own.text[:start],
        "name": row.sample.name,
        "right": own.text[end:],
    }
    line |= {
        side: "\n".join(p.text for p in part)
        for side, part in {"before": passages[:n], "after": passages[n + 1 :]}.items()
    }
    return {key: value for key, value in blank_sheets.row(line).items() if value is not None}
