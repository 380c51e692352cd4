"""SemEval's measures and those of Küpelioğlu (2016), each beside the always-literal baseline."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from scipy.stats import binomtest

from nebmr.scheme import LEVELS, LITERAL, METONYMIC, MIXED, at_level

UNKNOWN = "unknown"
# Every pair of gold and predicted readings has a cell, which the thesis's tables 3.4 and 3.5 do not ensure.
_AGREED = {
    (METONYMIC, METONYMIC): "TP",
    (LITERAL, LITERAL): "TN",
    (LITERAL, METONYMIC): "FP",
    (METONYMIC, LITERAL): "FN",
}
_MIXED_PAIRS = [(METONYMIC, MIXED), (MIXED, METONYMIC), (MIXED, MIXED), (LITERAL, MIXED), (MIXED, LITERAL)]
THESIS_CELLS = {
    "thesis, with mixed": _AGREED | dict(zip(_MIXED_PAIRS, ["TP", "TP", "TP", "TN", "TN"], strict=True)),
    "thesis, without mixed": _AGREED | dict(zip(_MIXED_PAIRS, ["FN", "FP", "FP", "FP", "FN"], strict=True)),
}


@dataclass(frozen=True)
class Score:
    """`n` is the denominator. A value is None where that is zero, and intervals are Wilson's, at 95%."""

    level: str
    measure: str
    label: str | None
    value: float | None
    n: int | None = None
    ci_low: float | None = None
    ci_high: float | None = None
    always_literal: float | None = None


def proportion(level: str, measure: str, label: str | None, hits: int, n: int) -> Score:
    if not n:
        return Score(level, measure, label, None, n)
    low, high = binomtest(hits, n).proportion_ci(method="wilson")
    return Score(level, measure, label, hits / n, n, float(low), float(high))


def score(gold: Sequence[str], predicted: Sequence[str], level: str = "fine") -> list[Score]:
    """Every measure that predictions made at `level` allow. As in SemEval, `unknown` counts as literal."""
    answered = [(g, p) for g, p in zip(gold, predicted, strict=True) if p != UNKNOWN]
    predicted = [LITERAL if label == UNKNOWN else label for label in predicted]
    baseline = {(s.level, s.measure, s.label): s.value for s in _measures(gold, [LITERAL] * len(gold), level)}
    scores = [
        replace(s, always_literal=baseline.get((s.level, s.measure, s.label)))
        for s in _measures(gold, predicted, level)
    ]
    if len(answered) < len(gold):
        hits = sum(at_level(g, level) == p for g, p in answered)
        scores.append(proportion(level, "coverage", None, len(answered), len(gold)))
        scores.append(proportion(level, "accuracy where answered", None, hits, len(answered)))
    return scores


def by_rule(gold: Sequence[str], predicted: Sequence[str], rules: Sequence[str]) -> list[Score]:
    """The share of samples that each rule decides, and how often its coarse reading is right."""
    pairs = zip(gold, predicted, rules, strict=True)
    right = Counter(rule for g, p, rule in pairs if at_level(g, "coarse") == at_level(p, "coarse"))
    return [
        proportion("by rule", measure, rule, hits, total)
        for rule, n in Counter(rules).most_common()
        for measure, hits, total in (("coverage", n, len(gold)), ("precision", right[rule], n))
    ]


def _measures(gold: Sequence[str], predicted: Sequence[str], finest: str) -> Iterator[Score]:
    for level in LEVELS[: LEVELS.index(finest) + 1]:
        truth, answers = ([at_level(label, level) for label in labels] for labels in (gold, predicted))
        right = Counter(t for t, a in zip(truth, answers, strict=True) if t == a)
        yield proportion(level, "accuracy", None, right.total(), len(truth))
        for label in sorted({*truth, *answers}, key=lambda label: (-truth.count(label), label)):
            yield proportion(level, "precision", label, right[label], answers.count(label))
            yield proportion(level, "recall", label, right[label], truth.count(label))
            yield Score(level, "F", label, 2 * right[label] / (answers.count(label) + truth.count(label)))
    if finest == "coarse":
        return
    for level, cells in THESIS_CELLS.items():
        count = Counter(
            cells[at_level(g, "medium"), at_level(p, "medium")] for g, p in zip(gold, predicted, strict=True)
        )
        yield proportion(level, "accuracy", None, count["TP"] + count["TN"], len(gold))
        yield proportion(level, "precision", None, count["TP"], count["TP"] + count["FP"])
        yield proportion(level, "recall", None, count["TP"], count["TP"] + count["FN"])
        yield from (Score(level, cell, None, count[cell]) for cell in ("TP", "TN", "FP", "FN"))
        if finest == "fine":  # A mixed reading has no pattern to get right.
            correct = sum(g == p and g not in (LITERAL, MIXED) for g, p in zip(gold, predicted, strict=True))
            yield from (Score(level, "TPC", None, correct), Score(level, "TPI", None, count["TP"] - correct))
            yield proportion(level, "relation accuracy", None, correct, count["TP"])
