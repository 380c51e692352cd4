"""Peirsman's contextual factors: the readings under each value, and how much of their variation each explains."""

from __future__ import annotations

from collections.abc import Iterable
from math import sqrt
from typing import Any

import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyConnection
from scipy.special import entr

from nebmr.stats.subcorpus import Subcorpus
from nebmr.store.run import StoredRun

FACTORS = ("role", "determiner", "number", "head")
COMBINED = (("role", "head"), FACTORS)
CAVEAT = "These readings are the resolver's, which looks at the same factors: the figures partly describe the resolver."
# Markert and Nissim take the preposition as the head of a prepositional phrase.
COLUMNS = [
    "base_class",
    "role",
    "determiner",
    "number",
    "if(role = 'prepositional', preposition, head) as head",
]


class Factors:
    def __init__(self, database: DuckDBPyConnection, query: str) -> None:
        """`query` gives a row for each name, with the `COLUMNS` and its reading."""
        counts = ", ".join(f"count_if(reading = '{r}')::bigint as {r}" for r in ("literal", "metonymic", "mixed"))
        grouped = f"select base_class, {', '.join(FACTORS)}, {counts} from ({query}) group by all"
        self.cells: pa.Table = database.sql(grouped).to_arrow_table()

    def _under(self, factors: Iterable[str]) -> pa.Table:
        sums = [(reading, "sum") for reading in ("literal", "metonymic", "mixed")]
        table = self.cells.group_by(["base_class", *factors]).aggregate(sums)
        return table.rename_columns([name.removesuffix("_sum") for name in table.column_names])

    def readings(self, most: int | None = None) -> list[dict[str, Any]]:
        """For the `most` frequent values of each factor."""
        rows = []
        for factor in FACTORS:
            found = [
                {
                    "base_class": row.pop("base_class"),
                    "factor": factor,
                    "value": row.pop(factor),
                    "pms": sum(row.values()),
                    **row,
                }
                for row in self._under([factor]).to_pylist()
            ]
            found.sort(key=lambda row: (-row["pms"], str(row["value"])))
            for base_class in {row["base_class"] for row in found}:
                rows += [row for row in found if row["base_class"] == base_class][:most]
        return sorted(
            (row | {"share": 1 - row["literal"] / row["pms"]} for row in rows), key=lambda row: row["base_class"]
        )

    def explained(self) -> list[dict[str, Any]]:
        rows = []
        for factors in (*((factor,) for factor in FACTORS), *COMBINED):
            table = self._under(factors)
            literal, metonymic, mixed, classes = (
                table[k].to_numpy() for k in ("literal", "metonymic", "mixed", "base_class")
            )
            for base_class in set(classes):
                counts = np.stack([literal, metonymic + mixed], 1)[classes == base_class]
                rows.append({"base_class": base_class, "factor": " + ".join(factors), **association(counts)})
        return sorted(rows, key=lambda row: row["base_class"])


def of_run(run: StoredRun, where: list[str]) -> Factors:
    return Factors(run.database, Subcorpus(run, (), where).names([*COLUMNS, "p.reading"]))


def association(counts: Any) -> dict[str, Any]:
    """From a row of literal and non-literal counts for each value.

    `captured` is Peirsman's figure: how many names have their value's commoner reading. A value seen once is always
    captured, so `captured_unseen` leaves each name out of its own count, and falls back on the usual reading.
    """
    totals, sizes, n = counts.sum(0), counts.sum(1), int(counts.sum())
    usual, rare = counts[:, totals.argmax()], counts[:, 1 - totals.argmax()]
    entropy, left = entr(totals / n).sum(), (sizes / n) @ entr(counts / sizes[:, None]).sum(1)
    expected = np.outer(sizes, totals) / n
    return {
        "pms": n,
        "values": len(counts),
        "baseline": float(totals.max() / n),
        "captured": float(counts.max(1).sum() / n),
        "captured_unseen": float((usual[usual - 1 >= rare].sum() + rare[rare - 1 > usual].sum()) / n),
        "theils_u": float(max(0, 1 - left / entropy)) if entropy else None,
        "cramers_v": sqrt(((counts - expected) ** 2 / expected).sum() / n) if entropy else None,
    }
