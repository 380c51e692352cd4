"""What users stored in format 1 must open in every later release. The files under formats/ are never made anew."""

from pathlib import Path

import pytest

import nebmr
from nebmr.annotate.spotter import model
from nebmr.lexicon import valence
from nebmr.store.schemas import SCHEMAS

STORED = Path(__file__).with_name("formats") / "1"


def test_a_run(tmp_path):
    run = nebmr.open(STORED / "run")
    counts = run.manifest["counts"]
    assert all(run.table(name).schema.names == schema.names for name, schema in SCHEMAS.items())
    assert [len(run.table(name)) for name in ("documents", "sentences", "mentions")] == [
        counts[k] for k in ("documents", "sentences", "pms")
    ]
    stored = {
        (r["base_class"], r["genre"]): r["share"]
        for r in run.table("frequencies").to_pylist()
        if r["breakdown"] == "genre"
    }
    assert {(r["base_class"], r["genre"]): r["share"] for r in run.stats(["base_class", "genre"]).to_pylist()} == stored
    run.report(tmp_path / "report.html")


@pytest.mark.parametrize("name", ["sheet.xlsx", "sheet.csv", "sheet.xml"])
def test_a_sheet(name):
    [row] = nebmr.open(STORED / "run").stats(labels=STORED / name).to_pylist()
    assert (row["labelled"], row["sample_share"]) == (12, 0)


def test_models():
    [explained] = nebmr.explain("They live in Peru.", resolvers="memory", memory_model=STORED / "memory.json")
    assert explained.decisions["memory"].rule == "nearest"
    assert valence.preferences(STORED / "valence.parquet")["sign", "object"].nouns > 0
    assert model.load(STORED / "spotter.npz").probabilities([["to", "France", "again"]]).argmax() == 1
