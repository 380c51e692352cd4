import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import accuracy_score, precision_recall_fscore_support

from nebmr import InputError, scheme
from nebmr.labelling import scoring, submission
from nebmr.pipeline import evaluation
from tests.support import command, semeval_file

PEOPLE, EVENT = "place-for-people", "place-for-event"
LABELS = st.sampled_from(["literal", "mixed", PEOPLE, EVENT])
SAMPLES = [
    ("[Britain] announced a plan.", "location", PEOPLE),
    ("It rained.\nThey live in [New Zealand].", "location", "literal"),
    ("The pro-[Peru]vian lobby met.", "location", "mixed"),
    ("[IBM] said no.", "org", "organisation-for-members"),
]


def values(scores):
    return {(s.level, s.measure, s.label): s.value for s in scores}


@given(st.lists(st.tuples(LABELS, LABELS), min_size=1, max_size=30))
def test_semevals_measures_agree_with_scikit_learn_and_the_thesiss_cells_hold_every_sample(pairs):
    gold, predicted = zip(*pairs, strict=True)
    found = values(scoring.score(gold, predicted))
    for level in scheme.LEVELS:
        truth, answers = ([scheme.at_level(label, level) for label in labels] for labels in (gold, predicted))
        assert found[level, "accuracy", None] == pytest.approx(accuracy_score(truth, answers))
        for label in set(truth):
            expected = precision_recall_fscore_support(truth, answers, labels=[label], average="macro", zero_division=0)
            assert [found[level, m, label] or 0 for m in ("precision", "recall", "F")] == pytest.approx(expected[:3])
    for level in scoring.THESIS_CELLS:
        assert sum(found[level, cell, None] for cell in ("TP", "TN", "FP", "FN")) == len(pairs)


def test_the_thesiss_measures_by_hand():
    gold = [PEOPLE, PEOPLE, PEOPLE, "mixed", "mixed", "literal", "literal", "literal"]
    predicted = [PEOPLE, EVENT, "literal", PEOPLE, "literal", "mixed", PEOPLE, "literal"]
    scores = scoring.score(gold, predicted)
    cells = ("TP", "TN", "FP", "FN", "TPC", "TPI")
    assert [values(scores)["thesis, with mixed", cell, None] for cell in cells] == [3, 3, 1, 1, 1, 2]
    assert [values(scores)["thesis, without mixed", cell, None] for cell in cells] == [2, 1, 3, 2, 1, 1]
    baselines = {s.level: s.always_literal for s in scores if s.measure == "accuracy"}
    assert (baselines["coarse"], baselines["thesis, with mixed"], baselines["thesis, without mixed"]) == (
        3 / 8,
        5 / 8,
        3 / 8,
    )


def test_wilsons_interval():
    score = scoring.proportion("coarse", "accuracy", None, 50, 100)
    assert (score.ci_low, score.ci_high) == pytest.approx((0.4038, 0.5962), abs=1e-4)


def test_a_partial_submission_has_a_coverage():
    found = values(scoring.score([PEOPLE, PEOPLE, "literal"], ["non-literal", "unknown", "unknown"], "coarse"))
    assert [found["coarse", m, None] for m in ("accuracy", "coverage", "accuracy where answered")] == [2 / 3, 1 / 3, 1]


def test_a_written_submission_scores_as_its_resolver_did(tmp_path):
    gold = semeval_file(tmp_path / "gold.xml", SAMPLES)
    direct = json.loads(
        command("evaluate", gold, "--resolver", "thesis", "--write-submission", tmp_path, "--format", "json").stdout
    )
    assert (tmp_path / "thesis.org.coarse").read_text() == "# thesis\n# org\n# coarse\nsamp4|non-literal\n"
    again = json.loads(
        command("evaluate", gold, "--submission", tmp_path / "thesis.location.fine", "--format", "json").stdout
    )
    assert again == [row for row in direct if row["base_class"] == "location" and row["level"] != "by rule"]
    assert (again[0]["measure"], again[0]["n"], again[0]["always_literal"]) == ("accuracy", 3, 1 / 3)
    assert {"agent", "default"} <= {row["label"] for row in direct if row["level"] == "by rule"}


def test_a_submission_as_typed_on_windows(tmp_path):
    (tmp_path / "s").write_bytes("\ufeff#Mine\r\n# Location\r\n# COARSE\r\n\r\nsamp1 | Non-Literal \r\n".encode())
    assert submission.read(tmp_path / "s").labels == {"location/samp1": "non-literal"}


@pytest.mark.parametrize(
    "body, cause",
    [
        ("samp1|metonymic", "line 4: expected"),
        ("samp1|literal\nsamp1|literal", "line 5: samp1 is answered twice"),
        ("samp1|literal", "2 samples are not answered"),
        ("samp9|literal", "not in the gold files"),
    ],
)
def test_a_faulty_submission_is_refused(tmp_path, body, cause):
    samples = evaluation.read_gold([semeval_file(tmp_path / "gold.xml", SAMPLES)])
    (tmp_path / "s").write_text(f"# mine\n# location\n# coarse\n{body}")
    with pytest.raises(InputError, match=cause):
        evaluation.score_submission(samples, tmp_path / "s")
