"""Samples, sheets, agreement and corrected rates."""

import csv
import json
import random

import numpy as np
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from statsmodels.stats.inter_rater import aggregate_raters, fleiss_kappa

import nebmr
from nebmr.labelling import agreement, labels
from nebmr.scheme import Label
from nebmr.stats import correction
from tests.support import command, written


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def saved(rows, path, separator=","):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), delimiter=separator)
        writer.writeheader()
        writer.writerows(rows)
    return path


@pytest.fixture(scope="module")
def truth(demo_run):
    """The rules stand in for a labeller."""
    return dict(nebmr.open(demo_run.path, "rules").sql("select pm_id, reading from decisions").fetchall())


@pytest.fixture
def filled(demo_run, truth, tmp_path):
    def fill(size, **options):
        demo_run.sample(size, tmp_path / "blank.csv", **options)
        return [row | {"reading": truth[row["id"]]} for row in rows_of(tmp_path / "blank.csv")]

    return fill


@pytest.mark.parametrize(
    "cells, label",
    [
        ((" Literal ", "", ""), ("literal", None, None)),
        (("Non-app", "", ""), ("nonapp", None, None)),
        (("obj-for-rep", "", ""), ("metonymic", "object-for-representation", None)),
        (("", "Organization_for_members", ""), ("metonymic", "organisation-for-members", None)),
        (("metonymic", "", "cap-gov"), ("metonymic", "place-for-people", "CapGov")),
        (("ORG", "", ""), ("metonymic", "place-for-people", "Org")),
        (("", "", ""), None),
    ],
)
def test_labels_as_people_write_them(cells, label):
    assert Label.parse(*cells) == label


def test_a_label_falls_back_up_the_hierarchy():
    levels = ("coarse", "reading", "pattern", "subtype")
    assert [Label.parse("Off").at(level) for level in levels] == ["non-literal", "metonymic", "place-for-people", "Off"]
    assert [Label.parse("place-for-event").at(level) for level in levels[2:]] == ["place-for-event"] * 2
    assert {Label("unsure").at(level) for level in levels} == {"unsure"}
    with pytest.raises(ValueError, match="contradict"):
        Label.parse("literal", "place-for-people")


def test_an_exported_run_reads_back(demo_run, tmp_path):
    demo_run.export(tmp_path / "run.xml")
    stored = demo_run.sql("select pm_id, text, name, reading, pattern, subtype from mentions").fetchall()
    found = [
        (row.id, passage.text, passage.text[slice(*passage.marked[0][:2])], *row.label)
        for row in labels.read(tmp_path / "run.xml")
        for passage in row.sample.document.passages
        if passage.marked
    ]
    assert sorted(found) == sorted(stored)


def test_a_sample_is_seeded_blind_and_knows_its_probabilities(demo_run, tmp_path):
    for name, seed in {"a.csv": 1, "b.xlsx": 1, "c.xml": 1, "d.csv": 2}.items():
        demo_run.sample(60, tmp_path / name, by="name_class", seed=seed)
    a, b, c, d = (labels.read(path) for path in sorted(tmp_path.iterdir()))
    assert [r.id for r in a] == [r.id for r in b] == [r.id for r in c] != [r.id for r in d]
    assert [r.sample.document.passages for r in a] == [r.sample.document.passages for r in b]
    assert (
        len(a) == 60 and not any(row.label for row in a + b + c) and "metonymic" not in (tmp_path / "a.csv").read_text()
    )
    assert max(len(row.sample.document.passages) for row in a) == 4
    assert sum(1 / float(row.cells["probability"]) for row in a) == pytest.approx(demo_run.manifest["counts"]["pms"])
    assert len(openpyxl.load_workbook(tmp_path / "b.xlsx").active.data_validations.dataValidation) == 3
    with pytest.raises(nebmr.NebmrError, match="may hold labels"):
        demo_run.sample(5, tmp_path / "a.csv")


def test_corpus_text_is_no_formula_in_a_sheet(client, tmp_path):
    run = nebmr.run(
        written(tmp_path / "a.jsonl", json.dumps({"id": "=A1", "text": "=1+1 in Peru\x01 today."})),
        tmp_path / "run",
        client,
    )
    for name in ("a.xlsx", "a.csv"):
        run.sample(1, tmp_path / name)
        assert labels.read(tmp_path / name)[0].id.startswith("=A1:")
    assert "f" not in {cell.data_type for cell in openpyxl.load_workbook(tmp_path / "a.xlsx").active[2]}
    assert rows_of(tmp_path / "a.csv")[0]["id"].startswith("'=")


def test_a_sheet_that_has_been_through_a_spreadsheet(demo_run, filled, tmp_path):
    rows = filled(120, by="genre")
    half = rows[:70] + [row | {"reading": ""} for row in rows[70:]]
    clean = demo_run.stats("base_class", labels=saved(half, tmp_path / "clean.csv"))
    worn = [{key.upper(): value for key, value in row.items()} for row in sorted(half, key=lambda row: row["name"])]
    worn = [
        row | {"READING": row["READING"].title(), "PROBABILITY": row["PROBABILITY"].replace(".", ",")} for row in worn
    ]
    path = saved([*worn[:9], dict.fromkeys(worn[0], ""), *worn[9:]], tmp_path / "worn.csv", ";")
    written(path, b"Our labels;;\r\n\r\n" + path.read_bytes())
    assert demo_run.stats("base_class", labels=path).to_pylist() == [pytest.approx(row) for row in clean.to_pylist()]
    assert sum(clean["labelled"].to_pylist()) == 70
    for change, message in (
        ({"id": "DX9:1-2"}, "no name with the id 'DX9:1-2'"),
        ({"reading": "litteral"}, "'litteral' is not"),
    ):
        with pytest.raises(nebmr.InputError, match=rf"wrong\.csv, row 2: .*{message}"):
            demo_run.stats(labels=saved([rows[0] | change, *rows[1:]], tmp_path / "wrong.csv"))


def test_a_census_gives_the_true_rate_without_its_noise(demo_run, filled, tmp_path):
    rows = filled(1000, where="base_class=location")
    rows[:10] = [row | {"reading": "homonym"} for row in rows[:10]]
    sheet = saved(rows, tmp_path / "all.csv")
    [row] = demo_run.stats(labels=sheet).to_pylist()
    rate = np.mean([r["reading"] != "literal" for r in rows[10:]])
    assert (row["pms"], row["noise"]) == (len(rows), 10)
    assert [row[key] for key in ("corrected_share", "corrected_low", "sample_high")] == pytest.approx([rate] * 3)
    demo_run.report(tmp_path / "a.html", labels=sheet)
    assert f"<strong>{100 * rate:.1f}%</strong>" in (tmp_path / "a.html").read_text()
    for options in (["--run", demo_run.path], []):
        scores = json.loads(command("evaluate", sheet, "--resolver", "rules", "--format", "json", *options).stdout)
        assert (scores[0]["measure"], scores[0]["n"]) == ("accuracy", len(rows) - 10) and scores[0]["value"] > 0.98


def test_an_uncertain_sample_teaches_and_is_refused_for_correction(demo_run, filled, tmp_path):
    sheet = saved(rows := filled(10, strategy="uncertain"), tmp_path / "first.csv")
    assert rows[0]["id"] == demo_run.concordance(sort="confidence", limit=1)[0]["pm_id"]
    with pytest.raises(nebmr.InputError, match="chosen by uncertainty"):
        demo_run.stats(labels=sheet)
    command("sample", demo_run.path, "--strategy", "uncertain", "--exclude", sheet, "-o", tmp_path / "next.csv")
    assert len({row["id"] for row in rows + rows_of(tmp_path / "next.csv")}) == 20


def population(chance, size=20_000):
    """A resolver that misses metonymies, in two strata that differ, with noise that it tends to call non-literal."""
    stratum = chance.random(size) < 0.15
    truth, is_real = chance.random(size) < np.where(stratum, 0.5, 0.12), chance.random(size) < 0.88
    return (
        stratum,
        truth * 1.0,
        is_real * 1.0,
        1.0 * (chance.random(size) < np.where(is_real, np.where(truth, 0.75, 0.04), 0.4)),
    )


@pytest.mark.parametrize("size, is_stratified", [(50, False), (300, False), (300, True)])
def test_corrected_intervals_cover_about_95_percent_and_are_narrower(size, is_stratified):
    chance = np.random.default_rng(0)
    stratum, truth, is_real, called = population(chance)
    parts = [np.flatnonzero(stratum), np.flatnonzero(~stratum)] if is_stratified else [np.arange(len(truth))]
    found = []
    for _ in range(600):
        drawn = np.concatenate([chance.choice(part, size // len(parts), replace=False) for part in parts])
        weights = np.repeat([len(part) * len(parts) / size for part in parts], size // len(parts))
        found.append(
            [
                correction.estimate(truth[drawn], is_real[drawn], called[drawn], weights, r)
                for r in (called.mean(), None)
            ]
        )
    _, low, high = np.array(found).T
    target = truth @ is_real / is_real.sum()
    assert all(0.925 <= share <= 0.99 for share in ((low <= target) & (target <= high)).mean(1))
    assert (high - low)[0].mean() < 0.9 * (high - low)[1].mean()


def test_the_correction_agrees_with_ppi_python():
    from ppi_py import ppi_mean_ci, ppi_mean_pointestimate

    _, truth, _, called = population(np.random.default_rng(0), 400_000)
    data = truth[:1500], called[:1500], called[1500:]
    ours = correction.estimate(data[0], np.ones(1500), data[1], np.full(1500, 400_000 / 1500), called.mean())
    assert ours == pytest.approx(
        [float(np.squeeze(x)) for x in (ppi_mean_pointestimate(*data), *ppi_mean_ci(*data, alpha=0.05))], abs=0.001
    )


@given(st.integers(2, 4).flatmap(lambda k: st.lists(st.tuples(*[st.integers(0, 3)] * k), min_size=2, max_size=30)))
def test_kappa_is_fleisss(items):
    expected = fleiss_kappa(aggregate_raters(items)[0]) if len({c for item in items for c in item}) > 1 else None
    assert agreement.kappa(items)["kappa"] == pytest.approx(expected)


def test_agreement_at_each_level_and_a_sheet_to_adjudicate(tmp_path):
    pairs = [("literal", "literal")] * 5 + [
        ("Off", "Off"),
        ("Off", "Pop"),
        ("place-for-event", "Org"),
        ("unsure", "literal"),
        ("mixed", ""),
    ]
    first = saved([{"id": n, "reading": a} for n, (a, _) in enumerate(pairs)], tmp_path / "a.csv")
    second = saved(
        random.Random(0).sample([{"ID": n, "Reading": b} for n, (_, b) in enumerate(pairs)], 10),
        tmp_path / "b.tsv",
        "\t",
    )
    result = command("agree", first, second, "-o", tmp_path / "gold.csv", "--format", "json")
    found = {(row["level"], row["noise"], row["category"]): row for row in json.loads(result.stdout)}
    assert [found[level, "with", "all"]["observed"] for level in agreement.LEVELS] == pytest.approx(
        [8 / 9, 8 / 9, 7 / 9, 6 / 9]
    )
    assert found["reading", "with", "all"]["expected"] == pytest.approx((11**2 + 6**2 + 1) / 18**2)
    assert (found["reading", "without", "all"]["n"], found["reading", "without", "all"]["kappa"]) == (8, 1)
    assert (
        found["subtype", "with", "Off"]["observed"] == pytest.approx(8 / 9) and "1 labels are left out" in result.stderr
    )
    merged = labels.read(tmp_path / "gold.csv")
    assert [row.id for row in merged if not row.label] == ["6", "7", "8"] and len(merged) == 9
