"""A run's rates, corrected by a labelled sample of its names."""

from __future__ import annotations

import json
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import pyarrow as pa

from nebmr.errors import InputError, NebmrError
from nebmr.labelling.labels import Row
from nebmr.labelling.sampling import UNCERTAIN
from nebmr.scheme import LITERAL
from nebmr.stats import correction
from nebmr.stats.rates import rates
from nebmr.stats.subcorpus import Level, Subcorpus, listed
from nebmr.store.run import StoredRun

FEWEST_LABELS = 30
COLUMNS = [
    "labelled",
    "noise",
    *(f"{kind}{end}" for kind in ("sample", "corrected") for end in ("_share", "_low", "_high")),
]


def check_ids(run: StoredRun, rows: Sequence[Row]) -> None:
    run.database.register("listed", pa.table({"pm_id": [row.id for row in rows]}))
    unknown = {pm_id for (pm_id,) in run.sql("from listed anti join pms using (pm_id)").fetchall()}
    for row in rows:
        if row.id in unknown:
            others = f", nor {len(unknown) - 1:,} more of the sheet's" * (len(unknown) > 1)
            raise row.error(f"{run.path} has no name with the id {row.id!r}{others}")


def corrected_rates(
    run: StoredRun, rows: Sequence[Row], by: str | Iterable[str], where: str | Iterable[str], unit: str
) -> pa.Table:
    """A sample speaks only for the names that it was drawn from, so its own filters apply too."""
    check_ids(run, rows)
    weights, subcorpus = _weights(rows), Subcorpus(run, by, [*listed(where), *frame(rows)], unit)
    if Level.RELATION in subcorpus.levels:
        raise NebmrError(
            "labels correct the share of non-literal names, so they cannot be grouped or filtered by pattern"
        )
    labels, samples = {row.id: row.label for row in rows if row.label}, defaultdict(list)
    query = f"from ({subcorpus.names(['p.pm_id', 'p.reading'])}) semi join listed using (pm_id)"
    for *group, pm_id, reading in run.sql(query).fetchall():
        if label := labels.get(pm_id):
            samples[tuple(group)].append(
                (label.reading != LITERAL, not label.is_noise, reading != LITERAL, weights[pm_id])
            )
    table, added = rates(subcorpus), []
    groups = zip(
        *(column.to_pylist() for column in table.columns[1 : 1 + len(subcorpus.by)]),
        table["share"].to_pylist(),
        strict=True,
    )
    for *group, rate in groups:
        sample = np.array(samples.get(tuple(group), ()), float).reshape(-1, 4).T
        row: list[Any] = [sample.shape[1], int((1 - sample[1]).sum())]
        for known in (None, rate):
            row += sample.size and correction.estimate(sample[0], sample[1], sample[2], sample[3], known) or [None] * 3
        added.append(row)
    for n, name in enumerate(COLUMNS):
        table = table.append_column(name, pa.array([row[n] for row in added], pa.int64() if n < 2 else pa.float64()))
    is_small = table["small"].to_numpy() | (table["labelled"].to_numpy() < FEWEST_LABELS)
    return table.drop_columns("small").append_column("small", pa.array(is_small))


def frame(rows: Sequence[Row]) -> list[str]:
    """The filters that the sample was drawn under."""
    if len(designs := {(row.cells.get("design", ""), row.cells.get("frame", "")) for row in rows}) > 1:
        raise InputError(rows[0].file, None, "its rows come from different samples, whose probabilities do not combine")
    try:
        return [str(text) for text in json.loads(designs.pop()[1] or "[]")]
    except (ValueError, TypeError):
        raise rows[0].error("the frame column has been changed") from None


def _weights(rows: Sequence[Row]) -> dict[str, float]:
    """How many names each labelled one stands for. In a half-done sheet, its stratum's blank rows are among them."""
    if any(UNCERTAIN in row.cells.get("design", "").lower() for row in rows):
        raise InputError(
            rows[0].file, None, "this sample was chosen by uncertainty, so it cannot correct a rate: draw a random one"
        )
    if not (done := [row for row in rows if row.label]):
        raise InputError(rows[0].file, None, "no row has a reading yet")
    drawn, labelled = (Counter(row.cells.get("stratum") for row in part) for part in (rows, done))
    if missed := len(drawn) - len(labelled):
        raise InputError(
            rows[0].file,
            None,
            f"{missed:,} of its {len(drawn):,} strata have no label yet, so it cannot speak for them",
        )
    places = {row.id: int(row.cells["order"]) for row in rows if row.cells.get("order", "").isdecimal()}
    last = max(places.get(row.id, 0) for row in done)
    if len(done) < 0.9 * sum(place <= last for place in places.values()):
        warnings.warn(
            f"{rows[0].file}: rows were skipped. Unless that was at random, label them in their `order`", stacklevel=2
        )
    weights = {}
    for row in done:
        try:
            probability = float(row.cells["probability"].replace(",", "."))
        except KeyError:
            raise InputError(
                row.file, None, "it has no probability column, as a sheet from `nebmr sample` has"
            ) from None
        except ValueError:
            probability = 0
        if not 0 < probability <= 1:
            raise row.error(f"the probability {row.cells['probability']!r} is not a number above 0 and at most 1")
        stratum = row.cells.get("stratum")
        weights[row.id] = drawn[stratum] / labelled[stratum] / probability
    return weights
