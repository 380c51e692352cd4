"""Rules for a place or an organisation in each grammatical role, after SemEval's guidelines.

A place is literal as a territory and as a political entity, and an organisation as a legal entity. Either
stands for people when the predicate needs a mind or a voice.
"""

from __future__ import annotations

from nebmr import grammar
from nebmr.lexicon import valence
from nebmr.resolve.engine import Verdict, literal
from nebmr.resolve.rules.relations import people, stands_for
from nebmr.resolve.rules.uses import DESCRIBED, Use
from nebmr.scheme import LOCATION, ORGANISATION

FEWEST_NOUNS = 5
LOCATIVE = frozenset(
    {"in", "at", "into", "near", "across", "throughout", "within", "around", "through", "outside", "off"}
)


def team(use: Use) -> Verdict | None:
    """England beat France. He scored against Wales. The Leeds captain."""
    if use.mention.pm.name_class == "company" or not use.governor:
        return None
    if use.preposition == "against":
        is_side = use.governed_by("match", "contesting") or use.is_in_sport
    elif use.preposition in ("over", "with", "to", "by", "for"):
        is_side = use.governed_by("match", "contesting") and use.is_in_sport
    elif use.role in (grammar.MODIFIER, grammar.POSSESSOR):
        # "The Sydney Test" is a venue, and "an Arsenal player" belongs to the club itself.
        is_owner = use.role == grammar.POSSESSOR and use.governed_by("team_member", "match")
        is_side = use.is_in_sport and (is_owner or (use.base_class == LOCATION and use.governed_by("team_member")))
    elif use.role in (grammar.OBJECT, grammar.PASSIVE_SUBJECT):
        is_side = use.governor.lemma in ("beat", "defeat", "play") or (
            use.governed_by("contesting") and use.is_in_sport
        )
    else:
        is_side = use.role == grammar.SUBJECT and use.is_in_sport and not use.governed_by("being_or_changing")
        is_side &= not use.is_copular or use.governor.upos == "ADJ" or use.governed_by("team_member")
    return people(use, "as a side in a contest") if is_side else None


def speaker_or_thinker(use: Use) -> Verdict | None:
    """IBM announced a loss. Moscow fears the worst. It was rejected by France."""
    is_owner = use.base_class == ORGANISATION and use.governed_by("doing_business") and not use.reports
    if use.is_actor and use.governed_by("saying_or_thinking") and not is_owner:
        return people(use, "which needs a voice or a mind")
    return None


def firm_in_business(use: Use) -> Verdict | None:
    """Sun acquired the unit."""
    if use.is_actor and use.base_class == ORGANISATION and use.governed_by("doing_business"):
        return literal(f"{use}, which a firm does as a legal entity")
    return None


def state_or_change(use: Use) -> Verdict | None:
    """Leeds lies on the Aire. Bulgaria became a member."""
    if use.is_actor and use.governed_by("being_or_changing"):
        return literal(f"{use}, which tells of a state or a change, not of an act")
    return None


def actor(use: Use) -> Verdict | None:
    """Britain sent troops. The plan was blocked by Parliament."""
    if not use.is_actor or not use.governor or use.governor.upos != "VERB":
        return None
    is_body = use.base_class == ORGANISATION or use.mention.pm.name_class == "country"
    if use.governed_by("acting") or is_body:
        return people(use, "which tells of a deliberate act")
    return None


def selectional_violation(use: Use) -> Verdict | None:
    """They thanked Leeds. Only with a valence dictionary, in which "thank" takes people and no places."""
    verb, slot = use.governor, valence.slot(use.role, use.preposition)
    if not (verb and slot and verb.upos == "VERB") or use.governed_by("doing_business"):
        return None
    found = use.knowledge.valence.get((valence.verb_lemma(verb), slot))
    if not found or found.nouns < FEWEST_NOUNS or found.people < 0.5 or found.places > 0.02:
        return None
    return people(
        use, f"where {found.people:.0%} of {found.nouns:.0f} common nouns in the valence dictionary are people"
    )


def copula(use: Use) -> Verdict | None:
    """France is anxious to settle. Nepal is beautiful."""
    if not use.is_copular or not use.governor:
        return None
    if use.governed_by("state_of_mind") or (use.governor.preposition == "in" and use.governed_by("dealings")):
        return people(use, "which is said of a mind")
    return literal(f"{use}, which can be said of the {use.base_class} itself")


def apposition(use: Use) -> Verdict | None:
    """BT, the telephone company. Leeds-based Asda. Nigeria, a leading critic."""
    if use.role != DESCRIBED or not use.governor:
        return None
    if use.governed_by("firm_or_state") or use.governor.lemma == "base":
        return literal(f"{use}, the {use.base_class} itself")
    if use.base_class == LOCATION and use.governor.lemma in ("critic", "supporter", "opponent", "champion", "holder"):
        return people(use, "a part that people play")
    return None


def addressee(use: Use) -> Verdict | None:
    """They accused France. Hungary was granted a loan."""
    if use.role not in (grammar.OBJECT, grammar.INDIRECT_OBJECT, grammar.PASSIVE_SUBJECT):
        return None
    if use.role == grammar.PASSIVE_SUBJECT and use.governed_by("state_of_mind"):
        return people(use, "which is said of a mind")
    if use.base_class == ORGANISATION and use.governed_by("doing_business"):
        return literal(f"{use}, which is done to a legal entity")
    if use.governed_by("addressing") and not (
        use.base_class == ORGANISATION and use.governor and use.governor.lemma in ("join", "sue")
    ):
        return people(use, "which is done to people")
    return literal(f"{use}, which can be done to the {use.base_class} itself")


def possessor(use: Use) -> Verdict | None:
    """Israel's handling of the crisis. Britain's coast."""
    if use.role == grammar.MODIFIER and use.base_class == ORGANISATION and use.governed_by("human_doing"):
        return people(use, "which only people have or do")
    if use.role != grammar.POSSESSOR:
        return None
    if use.governed_by("human_doing"):
        return people(use, "which only people have or do")
    return literal(f"{use}, which the {use.base_class} itself can have")


def partner(use: Use) -> Verdict | None:
    """Talks with Syria. Aid to Albania. According to IBM. A decision by BT."""
    if use.role != grammar.PREPOSITIONAL:
        return None
    is_dealing = use.preposition in ("with", "between") and use.governed_by("dealings", "dealing_with")
    is_passed = use.preposition in ("to", "from", "on") and use.governed_by("transfer")
    is_passed |= use.base_class == LOCATION and use.preposition in ("to", "from") and use.governed_by("dealing_with")
    is_source = use.preposition == "according to" or (use.preposition == "by" and use.governed_by("human_doing"))
    is_party = use.base_class == ORGANISATION or use.mention.pm.name_class in ("country", "capital")
    if is_source or (is_party and (is_dealing or is_passed)):
        return people(use, "which needs people on both sides")
    return None


def yardstick(use: Use) -> Verdict | None:
    """Its birth rate is lower than Sweden."""
    predicate = use.governor
    subject = predicate.dependent("nsubj") if predicate else None
    if use.preposition == "than" and subject and subject.upos == "NOUN" and subject not in use.classes["firm_or_state"]:
        return stands_for("othermet", use, f"compared with '{subject.lemma}', so it stands for its own {subject.lemma}")
    return None


def locative(use: Use) -> Verdict | None:
    """They arrived in Nigeria."""
    if use.role == grammar.PREPOSITIONAL and use.preposition in LOCATIVE:
        return literal(f"{use}, which takes the {use.base_class} itself")
    return None


def other_preposition(use: Use) -> Verdict | None:
    """The coast of Chile. A subsidiary of IBM."""
    if use.role == grammar.PREPOSITIONAL:
        return literal(f"{use}, and nothing there asks for people")
    return None


def modifier(use: Use) -> Verdict | None:
    """UK prices. An IBM mainframe."""
    if use.role == grammar.MODIFIER and use.base_class == ORGANISATION and use.governed_by("consumer"):
        return stands_for("organisation-for-product", use, f"{use}, who has to do with the product")
    if use.role == grammar.MODIFIER:
        return literal(f"{use}: a modifier only relates the noun to the {use.base_class}")
    return None
