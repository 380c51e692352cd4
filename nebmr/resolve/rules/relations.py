"""What a metonymic name stands for: its pattern, subtype and referent."""

from __future__ import annotations

from nebmr import scheme
from nebmr.records import Relation
from nebmr.resolve.engine import Verdict, metonymic
from nebmr.resolve.rules.uses import Use

REFERENTS = {
    "place-for-people": "people of {}",
    "place-for-event": "an event at {}",
    "place-for-product": "a product of {}",
    "organisation-for-members": "people who act for {}",
    "organisation-for-event": "an event involving {}",
    "organisation-for-product": "a product of {}",
    "organisation-for-facility": "premises of {}",
    "organisation-for-index": "the share price of {}",
    "object-for-name": "the name '{}'",
    "object-for-representation": "an image of {}",
    "author-for-work": "writings of {}",
    "artist-for-work": "a work by {}",
    "othermet": "something associated with {}",
}
SUBTYPE_REFERENTS = {
    "CapGov": "the government seated in {}",
    "Off": "the government of {}",
    "Org": "a team or other organisation from {}",
    "Pop": "the population of {}",
}


def relation(use: Use, pattern: str) -> Relation:
    subtype = _subtype(use) if pattern == "place-for-people" else None
    name = use.mention.pm.canonical
    if pattern != "object-for-name" and (
        use.beside(-1) == "the" and "product" not in pattern or name.startswith("United ")
    ):
        name = f"the {name}"
    referent = (SUBTYPE_REFERENTS[subtype] if subtype else REFERENTS[pattern]).format(name)
    return Relation(pattern, subtype, referent, use.governor.lemma if use.governor else None)


def stands_for(pattern: str, use: Use, why: str) -> Verdict:
    return metonymic(why, relation(use, pattern))


def people(use: Use, why: str) -> Verdict:
    return stands_for(scheme.PEOPLE_PATTERN[use.base_class], use, f"{use}, {why}")


def _subtype(use: Use) -> str | None:
    """None where nothing in the text tells which people are meant, as is often so."""
    name_class = use.mention.pm.name_class
    if use.is_in_sport or use.governed_by("trading"):
        return "Org"
    if use.governed_by("whole_population"):
        return "Pop"
    if name_class == "capital" and use.governed_by("war_or_government", "saying_or_thinking", "addressing", "dealings"):
        return "CapGov"
    if name_class == "country" and use.governed_by("war_or_government"):
        return "Off"
    return None
