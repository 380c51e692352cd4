"""From the network's probabilities and the rules' decision to the `neural` resolver's own."""

from __future__ import annotations

from collections.abc import Sequence

from nebmr import scheme
from nebmr.grammar import Mention
from nebmr.records import Decision
from nebmr.resolve.neural import features
from nebmr.resolve.neural.calibration import Evidence, group
from nebmr.resolve.neural.network import Network, outcome
from nebmr.resolve.rules import RELIABLE, Rules

AGREEMENT = 4  # Among the non-literal outcomes, the rules' own counts this many times.


class Neural:
    def __init__(self, network: Network, rules: Rules) -> None:
        """`network` is ready for inference."""
        self.network, self.rules = network, rules

    def __call__(self, mentions: Sequence[Mention]) -> list[Decision]:
        """Persons, for whom there are no labels to learn from, get the rules' decision."""
        known = [mention for mention in mentions if mention.pm.base_class in features.STAND_INS]
        found = {m: self._decide(m, *opinions) for m, opinions in zip(known, self._opinions(known), strict=True)}
        return [found.get(mention) or self.rules.decide(mention) for mention in mentions]

    def evidence(self, mentions: Sequence[Mention]) -> list[Evidence]:
        return [evidence for evidence, _, _ in self._opinions(mentions)]

    def _opinions(self, mentions: Sequence[Mention]) -> list[tuple[Evidence, list[float], Decision]]:
        rows = self.network.probabilities([self.network.encode(m) for m in mentions]).tolist() if mentions else []
        opinions = []
        for mention, row, ruled in zip(mentions, rows, self.rules(mentions), strict=True):
            sureness = 0 if ruled.reading == scheme.LITERAL else 2 if ruled.rule in RELIABLE else 1
            outcomes = _plausible(mention, row, ruled)
            opinions.append((Evidence(group(mention.pm), 1 - outcomes[0], sureness), outcomes, ruled))
        return opinions

    def _decide(self, mention: Mention, evidence: Evidence, outcomes: list[float], ruled: Decision) -> Decision:
        calibration, base_class = self.network.calibration, mention.pm.base_class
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


def _plausible(mention: Mention, outcomes: list[float], ruled: Decision) -> list[float]:
    """Rule out the rare outcomes that the rules do not support.

    The network has seen too few of them, and reaches for them whenever the stand-in reads oddly, as it does in
    place of a river, a street or an inn. Only a company has products often enough to have taught it that.
    """
    supported = {outcome(relation.pattern) for relation in ruled.relations}
    rare = {outcome("othermet")} | (set() if mention.pm.name_class == "company" else {outcome("place-for-product")})
    kept = [0.0 if n in rare - supported else probability for n, probability in enumerate(outcomes)]
    return [probability / sum(kept) for probability in kept]
