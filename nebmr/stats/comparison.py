"""Two subcorpora side by side: the difference of their shares, and what is key in each."""

from __future__ import annotations

import numpy as np
import pyarrow as pa
from scipy.special import xlogy

from nebmr.errors import NebmrError
from nebmr.stats import intervals
from nebmr.stats.intervals import Floats
from nebmr.stats.rates import rates
from nebmr.stats.subcorpus import Level, Subcorpus


def difference(a: Subcorpus, b: Subcorpus) -> pa.Table:
    """The first's share less the second's. Texts or speakers that are in both are paired."""
    counted = []
    for side, subcorpus in (("first", a), ("second", b)):
        columns = [f"{subcorpus.unit} as unit", "p.reading"]
        query = "select unit, count(*) from ({}) where {} group by all"
        names = dict(subcorpus.run.sql(query.format(subcorpus.names(columns, Level.NAME), "true")).fetchall())
        hits = dict(subcorpus.run.sql(query.format(subcorpus.names(columns), "reading != 'literal'")).fetchall())
        if not names:
            raise NebmrError(f"the {side} subcorpus has no names: check its filters")
        counted.append((hits, names))
    units = list(counted[0][1] | counted[1][1])
    hit_counts, name_counts = (
        np.array([[side[n].get(u, 0) for u in units] for side in counted], float) for n in (0, 1)
    )
    row: dict[str, object] = {}
    for side, subcorpus, own, among in zip("ab", (a, b), hit_counts, name_counts, strict=True):
        row |= {
            f"resolver_{side}": subcorpus.run.resolver,
            f"pms_{side}": int(among.sum()),
            f"share_{side}": own.sum() / among.sum(),
        }
    ends = zip(("difference", "ci_low", "ci_high"), intervals.difference(hit_counts, name_counts), strict=True)
    row |= {key: None if np.isnan(value) else value for key, value in ends}
    totals = name_counts.sum(1)
    return pa.Table.from_pylist(
        [row | {"small": bool(intervals.is_small(totals, totals**2 / (name_counts**2).sum(1)).any())}]
    )


def log_likelihood(counts: Floats, words: Floats) -> Floats:
    """Rayson and Garside's (2000), for rows of two counts."""
    expected = counts.sum(1, keepdims=True) * words / words.sum()
    found: Floats = 2 * xlogy(counts, counts / expected).sum(1)
    return found


def log_ratio(counts: Floats, words: Floats) -> Floats:
    """Hardie's (2014): a count of zero is taken as a half."""
    relative = np.maximum(counts, 0.5) / words
    found: Floats = np.log2(relative[:, 0] / relative[:, 1])
    return found


def keys(a: Subcorpus, b: Subcorpus) -> pa.Table:
    """For each value of their one group column, its non-literal uses in each, against their words."""
    [column] = a.by
    if column.level < Level.NAME:
        raise NebmrError(f"keyness is of names or patterns, and {column.name} describes texts")
    sides = []
    for subcorpus in (a, b):
        table = rates(subcorpus)
        cells = zip(*(table[key].to_pylist() for key in (column.name, "metonymic", "mixed", "range")), strict=True)
        sides.append(
            {value: (metonymic + mixed, texts) for value, metonymic, mixed, texts in cells if metonymic + mixed}
        )
    words = np.array(
        [s.run.sql(f"select coalesce(sum(words), 0) from ({s.words()})").fetchall()[0][0] for s in (a, b)], float
    )
    if not words.all():
        raise NebmrError("a subcorpus has no words: check its filters")
    values = sorted(sides[0] | sides[1], key=str)
    found = np.array([[side.get(value, (0, 0)) for side in sides] for value in values], int).reshape(-1, 2, 2)
    counts = found[:, :, 0].astype(float)
    result: dict[str, object] = {column.name: values}
    for n, side in enumerate("ab"):
        result |= {
            f"count_{side}": found[:, n, 0],
            f"per_million_{side}": counts[:, n] * 1e6 / words[n],
            f"range_{side}": found[:, n, 1],
        }
    result |= {"log_likelihood": log_likelihood(counts, words), "log_ratio": log_ratio(counts, words)}
    return pa.table(result).sort_by([("log_likelihood", "descending")])
