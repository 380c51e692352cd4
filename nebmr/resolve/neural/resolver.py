"""From the network's probabilities and the rules' decision to the `neural` resolver's own."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from nebmr import scheme
from nebmr.grammar import Mention
from nebmr.records import Decision
from nebmr.resolve.neural import features
from nebmr.resolve.neural.calibration import Calibration, Evidence, group
from nebmr.resolve.neural.features import outcome
from nebmr.resolve.rules import RELIABLE, Rules

if TYPE_CHECKING:
    from nebmr.resolve.neural.network import Network

AGREEMENT = 4  # Among the non-literal outcomes, the rules' own counts this many times.
Scores = list[float] | None  # the network's probability of each outcome; None for a person


@dataclass
class Neural:
    """Scoring is costly and deciding cheap, so a run stores the scores, and a change to the rules keeps them."""

    network: Callable[[], Network]  # ready for inference, and not loaded until it is needed
    calibration: Calibration
    rules: Rules

    def __call__(self, mentions: Sequence[Mention]) -> list[Decision]:
        return self.decide(mentions, self.scores(mentions), self.rules(mentions))

    def scores(self, mentions: Sequence[Mention]) -> list[Scores]:
        views = [features.view(m) for m in mentions if m.pm.base_class in features.STAND_INS]
        rows = iter(self.network().probabilities(self.network().encode(views)).tolist() if views else ())
        return [next(rows) if mention.pm.base_class in features.STAND_INS else None for mention in mentions]

    def decide(
        self, mentions: Sequence[Mention], scores: Sequence[Scores], ruled: Sequence[Decision]
    ) -> list[Decision]:
        """Persons, for whom there are no labels to learn from, get the rules' decision."""
        return [self._decide(m, s, r) if s else r for m, s, r in zip(mentions, scores, ruled, strict=True)]

    def evidence(self, mentions: Sequence[Mention]) -> list[Evidence]:
        return [
            _weigh(m, s, self.rules.decide(m))[0] for m, s in zip(mentions, self.scores(mentions), strict=True) if s
        ]

    def _decide(self, mention: Mention, scores: list[float], ruled: Decision) -> Decision:
        evidence, outcomes = _weigh(mention, scores, ruled)
        calibration, base_class = self.calibration, mention.pm.base_class
        figurative = calibration.probability(evidence)
        reason = (
            f"non-literal at {figurative:.2f}: the network gives {evidence.network:.2f}, the rules say {ruled.reading}"
        )
        if figurative <= calibration.threshold[evidence.group]:
            return Decision(scheme.LITERAL, "network", reason, (), 1 - figurative)

        if calibration.rules > 0:
            outcomes[outcome(ruled.label)] *= AGREEMENT
        _, people, product, mixed, other = outcomes
        learnt = {scheme.PEOPLE_PATTERN[base_class]: people, scheme.PRODUCT_PATTERN[base_class]: product}
        pattern = max(learnt, key=learnt.__getitem__) if other < people + product else "othermet"
        rare = [relation for relation in ruled.relations if relation.pattern not in learnt]
        relation = rare[0] if rare else self.rules.relation(mention, pattern, ruled.relations)
        is_mixed = mixed / (people + product + mixed + other)
        if is_mixed > 0.5:
            relations = ruled.relations if len(ruled.relations) > 1 else (relation,)
            return Decision(scheme.MIXED, "network", reason, relations, figurative * is_mixed)
        return Decision(scheme.METONYMIC, "network", reason, (relation,), figurative * (1 - is_mixed))


def _weigh(mention: Mention, scores: list[float], ruled: Decision) -> tuple[Evidence, list[float]]:
    sureness = 0 if ruled.reading == scheme.LITERAL else 2 if ruled.rule in RELIABLE else 1
    outcomes = _plausible(mention, scores, ruled)
    return Evidence(group(mention.pm), 1 - outcomes[0], sureness), outcomes


def _plausible(mention: Mention, outcomes: list[float], ruled: Decision) -> list[float]:
    """Rule out the rare outcomes that the rules do not support.

    The network has seen too few of them, and reaches for them whenever the stand-in reads oddly, as it does in
    place of a river, a street or an inn. Only a company has products often enough to have taught it that.
    """
    supported = {outcome(relation.pattern) for relation in ruled.relations}
    rare = {outcome("othermet")} | (set() if mention.pm.name_class == "company" else {outcome("place-for-product")})
    kept = [0.0 if n in rare - supported else probability for n, probability in enumerate(outcomes)]
    return [probability / sum(kept) for probability in kept]
