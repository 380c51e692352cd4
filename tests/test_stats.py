"""Each statistic against an independent reckoning, and the intervals by simulation."""

import csv
import io
import json
import shutil

import numpy as np
import pytest
from scipy.stats import contingency, power_divergence
from sklearn.metrics import homogeneity_score
from statsmodels.stats.proportion import confint_proportions_2indep, proportion_confint

import nebmr
from nebmr.stats import comparison, factors, intervals
from tests.support import command, semeval_file


@pytest.fixture(scope="module")
def names(demo_run):
    frame = demo_run.table("mentions").to_pandas()
    return frame.assign(hit=frame.reading != "literal", sex=[dict(meta).get("sex") for meta in frame.meta])


def jackknife(hits, names):
    """By really leaving each cluster out."""
    share = hits.sum() / names.sum()
    left_out = np.array([np.delete(hits, n).sum() / np.delete(names, n).sum() for n in range(len(names))])
    variance = (len(names) - 1) / len(names) * ((left_out - share) ** 2).sum()
    return [
        float(end) for end in intervals.clustered(share, names.sum(), variance, names.sum() ** 2 / (names**2).sum())
    ]


def test_rates_intervals_and_dispersion_by_brute_force(demo_run, names):
    documents = demo_run.table("documents").to_pandas().set_index("doc_id")
    rows = demo_run.stats(["mode", "base_class"]).to_pylist()
    assert len(rows) == 4
    for row in rows:
        own = names[(names["mode"] == row["mode"]) & (names.base_class == row["base_class"])].groupby("doc_id").hit
        hits, counts, words = own.sum(), own.size(), documents[documents["mode"] == row["mode"]].words
        assert (row["words"], row["texts"], row["pms"], row["range"]) == (
            words.sum(),
            len(words),
            counts.sum(),
            (hits > 0).sum(),
        )
        assert [row["share"], row["per_million"]] == pytest.approx(
            [hits.sum() / counts.sum(), 1e6 * hits.sum() / words.sum()]
        )
        assert [row["ci_low"], row["ci_high"]] == pytest.approx(jackknife(hits.to_numpy(), counts.to_numpy()))
        assert row["dp"] == pytest.approx((hits / hits.sum()).sub(words / words.sum(), fill_value=0).abs().sum() / 2)
        assert row["small"] and row["resolver"] == "neural"


def test_each_kind_of_group_has_its_own_denominator(demo_run, names):
    total, sentences = demo_run.manifest["counts"]["words"], demo_run.table("sentences").to_pandas()
    spoken = {row["speaker"]: row["words"] for row in demo_run.stats("speaker").to_pylist()}
    assert spoken == {None: sentences[sentences.speaker.isna()].words.sum(), **sentences.groupby("speaker").words.sum()}
    assert {row["words"] for row in demo_run.stats("role").to_pylist()} == {total}
    columns = ("base_class", "pattern", "words", "pms", "metonymic", "mixed")
    stored = [row for row in demo_run.table("frequencies").to_pylist() if row["breakdown"] == "pattern"]
    assert {tuple(row[c] for c in columns) for row in demo_run.stats("pattern").to_pylist()} == {
        tuple(row[c] for c in columns) for row in stored
    }
    [people] = demo_run.stats(where="pattern=place-for-people").to_pylist()
    assert people["pms"] == (names.base_class == "location").sum() and 0 < people["share"] < 1


def test_clusters_may_be_speakers_and_fields_may_be_the_speakers(demo_run, names):
    [row] = demo_run.stats("Sex", "sex=F", unit="speaker").to_pylist()
    own = names[names.sex == "f"].groupby("speaker").hit
    assert len(own) > 1 and [row["ci_low"], row["ci_high"]] == pytest.approx(
        jackknife(own.sum().to_numpy(), own.size().to_numpy())
    )


def test_filters(demo_run, names):
    def count(*where):
        return demo_run.stats(where=where)["pms"].to_pylist()

    assert count("genre=News|fiction", "role!=subject") == [
        (names.genre.isin(["news", "fiction"]) & (names.role != "subject")).sum()
    ]
    year = int(names.year.median())
    assert count(f"year<={year}") == count(f"date<={year}") == [(names.year <= year).sum()]
    assert count("name=x') or true --") == [0]
    with pytest.raises(nebmr.NebmrError, match="no column or metadata field 'genra'; it has .*genre"):
        count("genra=news")


def corpus(chance, texts, share, likeness):
    """Texts of very unequal size, each with a rate of its own."""
    names = np.ceil(chance.lognormal(3.5, 1, texts))
    rates = chance.beta(*(np.array([share, 1 - share]) * (1 / likeness - 1)), texts)
    return chance.binomial(names.astype(int), rates).astype(float), names


@pytest.mark.parametrize(
    "texts, share, likeness", [(25, 0.2, 0.05), (25, 0.1, 0.15), (100, 0.2, 0.1), (100, 0.03, 0.05)]
)
def test_intervals_cover_about_95_percent_where_token_level_ones_do_not(texts, share, likeness):
    chance = np.random.default_rng(0)
    drawn = [corpus(chance, texts, share, likeness) for _ in range(500)]
    ours, naive = (
        np.mean([low <= share <= high for low, high in ends])
        for ends in (
            [jackknife(*d) for d in drawn],
            [proportion_confint(h.sum(), n.sum(), method="wilson") for h, n in drawn],
        )
    )
    assert 0.92 <= ours <= 0.985 and naive < 0.7


def test_wilson_and_newcombe_agree_with_statsmodels_when_names_are_independent():
    assert intervals.wilson(0.3, 70, 1e9) == pytest.approx(proportion_confint(21, 70, method="wilson"))
    hits, names = np.zeros((2, 4000)), np.kron(np.eye(2), np.ones(2000))
    hits[0, :600] = hits[1, 2000:2400] = 1
    expected = confint_proportions_2indep(600, 2000, 400, 2000, method="newcomb")
    assert intervals.difference(hits, names) == pytest.approx((0.1, *expected), abs=1e-4)


@pytest.mark.parametrize("is_paired", [False, True])
def test_a_difference_covers_about_95_percent(is_paired):
    chance, covered = np.random.default_rng(1), []
    for _ in range(500):
        (hits, names), (other_hits, other_names) = corpus(chance, 40, 0.3, 0.08), corpus(chance, 40, 0.15, 0.08)
        if is_paired:
            sides = np.array([hits, chance.binomial(hits.astype(int), 0.5)]), np.array([names, names])
        else:
            sides = (np.array([[*a, *0 * b], [*0 * a, *b]]) for a, b in ((hits, other_hits), (names, other_names)))
        _, low, high = intervals.difference(*sides)
        covered.append(low <= 0.15 <= high)
    assert 0.92 <= np.mean(covered) <= 0.99


def test_keyness(demo_run, names):
    counts, words = np.array([[52.0, 7], [0, 4]]), np.array([50_000.0, 75_000])
    expected = [
        power_divergence(row, row.sum() * words / words.sum(), lambda_="log-likelihood")[0] for row in counts[:1]
    ]
    assert comparison.log_likelihood(counts, words) == pytest.approx([*expected, 8 * np.log(125 / 75)])
    assert comparison.log_ratio(np.array([[8.0, 3], [0, 3]]), words) == pytest.approx([2, -2])
    keys = demo_run.compare("genre=news", "genre=fiction", keys="canonical")
    assert sum(keys["count_b"].to_pylist()) == names[names.genre == "fiction"].hit.sum()


def test_two_runs_compared(demo_run):
    [same] = json.loads(command("compare", demo_run.path, demo_run.path, "--format", "json").stdout)
    assert same["difference"] == 0 and same["ci_high"] < 0.05
    [row] = demo_run.compare(other=nebmr.open(demo_run.path, "thesis")).to_pylist()
    assert row["ci_low"] < row["share_a"] - row["share_b"] < row["ci_high"] and row["resolver_b"] == "thesis"


def test_association():
    counts = np.array([[30, 5], [4, 12], [0, 1], [2, 2]])
    values, readings = (np.repeat(axis.ravel(), counts.ravel()) for axis in np.indices(counts.shape))
    found = factors.association(counts)
    assert found["theils_u"] == pytest.approx(homogeneity_score(readings, values))
    assert found["cramers_v"] == pytest.approx(contingency.association(counts))
    assert (found["baseline"], found["captured"], found["captured_unseen"]) == (36 / 56, 45 / 56, 42 / 56)


def test_factors_of_a_run_and_of_gold(demo_run, tmp_path):
    assert "partly describe the resolver" in command("factors", demo_run.path).stderr
    samples = [
        ("[Peru] refused to sign.", "location", "place-for-people"),
        ("They live in [Peru].", "location", "literal"),
    ]
    result = command("factors", semeval_file(tmp_path / "gold.xml", samples * 3), "--format", "json")
    role = json.loads(result.stdout)[0]
    assert (role["factor"], role["baseline"], role["captured_unseen"]) == ("role", 0.5, 1) and not result.stderr


def test_an_incomplete_run_is_refused_unless_asked_for(demo_run, tmp_path):
    copy = shutil.copytree(demo_run.path, tmp_path / "run [1]'s")
    (copy / "manifest.json").write_text(json.dumps(demo_run.manifest | {"complete": False}))
    assert "not complete" in command("stats", copy).stderr
    [row] = csv.DictReader(io.StringIO(command("stats", copy, "--partial", "--format", "csv").stdout))
    assert int(row["pms"]) == demo_run.manifest["counts"]["pms"]
