"""The `rules` resolver: the thesis's engine, run on every predicate that a name takes part in."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from nebmr.grammar import Mention
from nebmr.lexicon import valence
from nebmr.records import Decision, Relation
from nebmr.resolve.engine import RuleSet
from nebmr.resolve.rules import constructions, relations, roles, word_classes
from nebmr.resolve.rules.uses import Knowledge, uses
from nebmr.scheme import LITERAL, METONYMIC, MIXED, PERSON

PLACES_AND_ORGANISATIONS = RuleSet(
    [
        constructions.naming,
        constructions.depiction,
        constructions.share_price,
        constructions.sports_result,
        constructions.event,
        constructions.counted_product,
        constructions.handled_product,
        constructions.premises,
        roles.team,
        roles.speaker_or_thinker,
        roles.firm_in_business,
        roles.state_or_change,
        roles.actor,
        roles.selectional_violation,
        roles.copula,
        roles.apposition,
        roles.addressee,
        roles.possessor,
        roles.partner,
        roles.yardstick,
        roles.locative,
        roles.other_preposition,
        roles.modifier,
    ]
)
PERSONS = RuleSet([constructions.work_of_author, constructions.work_of_artist])
# These find the literal sense in use. The other literal rules only fail to find a metonymy.
FIRMLY_LITERAL = frozenset({"apposition", "locative", "firm-in-business", "other-preposition", "copula"})
# Set constructions, which seldom mislead.
RELIABLE = frozenset({"share-price", "sports-result", "counted-product", "premises", "naming"})


class Rules:
    def __init__(self, override: Path | None = None, dictionary: Path | None = None) -> None:
        self.knowledge = Knowledge(word_classes.load(override), valence.preferences(dictionary) if dictionary else {})

    def __call__(self, mentions: Sequence[Mention]) -> list[Decision]:
        return [self.decide(mention) for mention in mentions]

    def relation(self, mention: Mention, pattern: str, offered: Sequence[Relation] = ()) -> Relation:
        """The subtype, referent and trigger that go with a pattern which another resolver has found."""
        agreed = [relation for relation in offered if relation.pattern == pattern]
        return agreed[0] if agreed else relations.relation(uses(mention, self.knowledge)[0], pattern)

    def decide(self, mention: Mention) -> Decision:
        rules = PERSONS if mention.pm.base_class == PERSON else PLACES_AND_ORGANISATIONS
        decisions = [rules.decide(use) for use in uses(mention, self.knowledge)]
        figurative = [decision for decision in decisions if decision.reading == METONYMIC]
        if not figurative:
            return decisions[0]
        first = figurative[0]
        if first.label not in ("place-for-people", "organisation-for-members", "organisation-for-index"):
            return first  # Whatever else is said of "a Volvo" is said of the car.
        rivals = [d for d in figurative if d.label != first.label]
        if first.label != "organisation-for-index":
            rivals += [d for d in decisions if d.reading == LITERAL and d.rule in FIRMLY_LITERAL]
        if not rivals:
            return first
        reason = f"{first.reason}; but also {rivals[0].reason}"
        return replace(first, reading=MIXED, reason=reason, relations=first.relations + rivals[0].relations)
