"""The rule engine of Küpelioğlu (2016): named rule functions that may abstain, tried in order."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from nebmr.records import Decision, Relation
from nebmr.scheme import LITERAL, METONYMIC

Case = TypeVar("Case")


@dataclass(frozen=True, slots=True)
class Verdict:
    reading: str
    reason: str
    relation: Relation | None = None


def literal(reason: str) -> Verdict:
    return Verdict(LITERAL, reason)


def metonymic(reason: str, relation: Relation) -> Verdict:
    return Verdict(METONYMIC, reason, relation)


class RuleSet(Generic[Case]):
    """The aggregator: the first rule that does not abstain decides, and with none the name is literal."""

    def __init__(self, rules: Iterable[Callable[[Case], Verdict | None]]) -> None:
        self.rules = [(rule.__name__.replace("_", "-"), rule) for rule in rules]

    def decide(self, case: Case) -> Decision:
        for name, rule in self.rules:
            if verdict := rule(case):
                relations = (verdict.relation,) if verdict.relation else ()
                return Decision(verdict.reading, name, verdict.reason, relations)
        return Decision(LITERAL, "default", "no rule applies, so the name keeps its literal reading")
