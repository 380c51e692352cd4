"""From the network's probabilities and the rules' decision to the `neural` resolver's own."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from nebmr import scheme
from nebmr.devices import choose_device
from nebmr.grammar import Mention
from nebmr.records import Decision, Relation
from nebmr.resolve.neural import features, model_file
from nebmr.resolve.rules import Rules


class Neural:
    def __init__(self, path: Path, rules: Rules, device: str) -> None:
        self.network, self.rules = model_file.load(path).for_inference(choose_device(device)), rules

    def __call__(self, mentions: Sequence[Mention]) -> list[Decision]:
        """Persons, for whom there are no labels to learn from, get the rules' decision."""
        known = [mention for mention in mentions if mention.pm.base_class in features.STAND_INS]
        rows = self.network.probabilities([self.network.encode(m) for m in known]).tolist() if known else []
        found = dict(zip(known, rows, strict=True))
        return [self._decide(m, *found[m]) if m in found else self.rules.decide(m) for m in mentions]

    def _decide(
        self, mention: Mention, literal: float, people: float, product: float, mixed: float, other: float
    ) -> Decision:
        reason = f"the network gives a non-literal reading a probability of {1 - literal:.2f}"
        if 1 - literal <= self.network.threshold:
            return Decision(scheme.LITERAL, "network", reason, (), literal)
        base_class = mention.pm.base_class
        learnt = {scheme.PEOPLE_PATTERN[base_class]: people, scheme.PRODUCT_PATTERN[base_class]: product}
        pattern = max(learnt, key=learnt.__getitem__) if other < people + product else "othermet"
        offered = self.rules.decide(mention).relations
        rare = [relation for relation in offered if relation.pattern not in learnt]
        relation: Relation = rare[0] if rare else self.rules.relation(mention, pattern, offered)
        if mixed > people + product + other:
            return Decision(scheme.MIXED, "network", reason, offered if len(offered) > 1 else (relation,), mixed)
        return Decision(scheme.METONYMIC, "network", reason, (relation,), people + product + other)
