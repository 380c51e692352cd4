import random

import pytest
import torch

import nebmr
from nebmr.pipeline import direct
from nebmr.pipeline.job import Job
from nebmr.records import Document
from nebmr.resolve import registry
from nebmr.resolve.neural import calibration, encoder, features, model_file
from tests.support import command, demo_passages, semeval_file


@pytest.mark.parametrize(
    "text, label",
    [
        ("Britain signed the treaty.", "place-for-people"),
        ("They arrived in Nigeria.", "literal"),
        ("IBM announced a loss.", "organisation-for-members"),
        ("He drove a Volvo.", "organisation-for-product"),
        ("Glaxo rose 12p to 790p.", "organisation-for-index"),
        ("She is a director of Siemens.", "literal"),
    ],
)
def test_clear_cases(text, label):
    [explanation] = nebmr.explain(text)
    decision = explanation.decisions["neural"]
    assert decision.label == label and 0.5 < decision.confidence < 1
    assert all(relation.referent for relation in decision.relations)


def test_persons_get_the_rules_decision():
    [explanation] = nebmr.explain("She often reads Shakespeare.", classes="person")
    assert explanation.decisions["neural"] == explanation.decisions["rules"]


def test_a_result_does_not_depend_on_its_batch():
    network = model_file.load(registry.NEURAL_MODEL).for_inference("cpu")
    views = [features.view(m) for m in direct.mentions([Document("d", "", demo_passages())], Job())]
    together = network.probabilities(network.encode(views))
    for n in random.Random(0).sample(range(len(views)), 60):
        assert torch.allclose(network.probabilities(network.encode([views[n]]))[0], together[n], rtol=0, atol=1e-6)


def test_both_integer_kernels_agree_and_stay_near_floating_point(monkeypatch):
    torch.manual_seed(0)
    linear, inputs = torch.nn.Linear(384, 96), torch.randn(3, 7, 384)
    native = encoder.Int8Linear(linear)(inputs)
    monkeypatch.setattr(encoder.platform, "machine", lambda: "other")
    assert torch.allclose(native, encoder.Int8Linear(linear)(inputs), atol=1e-5)
    assert torch.allclose(native, linear(inputs), atol=0.04)


def test_calibration_recovers_known_weights_and_counts_as_many_as_expected():
    chance, truth = (
        random.Random(0),
        calibration.Calibration(0.6, 2.0, dict(zip(calibration.GROUPS, (-1.0, -0.5, 0.0), strict=True))),
    )
    classes = list(truth.bias)
    evidence = [calibration.Evidence(classes[n % 3], chance.random() ** 2, chance.random() < 0.2) for n in range(8000)]
    labels = [chance.random() < truth.probability(e) for e in evidence]
    fitted = calibration.fit(evidence, labels).for_counting(evidence)
    assert [fitted.network, fitted.rules, *fitted.bias.values()] == pytest.approx([0.6, 2, -1, -0.5, 0], abs=0.15)
    called = sum(fitted.probability(e) > fitted.threshold[e.group] for e in evidence)
    assert called / 8000 == pytest.approx(sum(labels) / 8000, abs=0.012)


def test_a_user_can_teach_their_own_scheme(tmp_path):
    """In this scheme, unlike SemEval's, a country that signs is literal and one that owes is not."""
    countries = "Peru Chile Spain France Japan China Kenya Egypt Italy India".split()
    frames = {"[{}] signed the {}.": "literal", "He studied [{}]'s {} debt.": "place-for-people"}
    samples = [
        (f.format(c, noun), "location", label)
        for f, label in frames.items()
        for c in countries
        for noun in ("war", "trade")
    ]
    gold = semeval_file(tmp_path / "gold.xml", samples)
    result = command("train", "neural", gold, "-o", tmp_path / "own.npz", "--epochs", "12")
    assert result.returncode == 0, result.stderr
    text = "Norway signed the trade. He studied Norway's war debt."
    bundled, own = (
        [e.decisions["neural"].label for e in nebmr.explain(text, neural_model=m)] for m in (None, tmp_path / "own.npz")
    )
    assert bundled == ["place-for-people", "literal"] and own == ["literal", "place-for-people"]


def test_too_few_labels_and_a_damaged_model_are_refused(tmp_path):
    gold = semeval_file(tmp_path / "gold.xml", [("[Peru] won.", "location", "place-for-people")])
    assert "at least 20" in command("train", "neural", gold, "-o", tmp_path / "own.npz").stderr
    with pytest.raises(nebmr.ModelError, match="not a model"):
        model_file.load(gold)
