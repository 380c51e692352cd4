"""The resolver of Küpelioğlu (2016), section 3.3. docs/resolvers.md lists the choices that it leaves open."""

from __future__ import annotations

from collections.abc import Sequence

from nebmr import grammar, scheme
from nebmr.grammar import Mention, Word
from nebmr.lexicon import lesk, wordnet
from nebmr.records import Decision, Relation
from nebmr.resolve.engine import RuleSet, Verdict, literal, metonymic


def _groups(part: str, names: str) -> frozenset[str]:
    return frozenset(f"{part}.{name}" for name in names.split())


# Tables 3.2 and 3.3.
HUMAN_AGENT = _groups(
    "verb", "communication cognition emotion social possession consumption competition creation body perception motion"
)
HUMAN_PREDICATE = _groups(
    "verb", "body communication possession social weather competition consumption contact creation motion"
)
COPULAR = _groups("verb", "stative")
HUMAN_NOUNS = _groups("noun", "act body cognition communication feeling motive object possession")
MIXED_NOUNS = _groups("noun", "Tops artifact attribute event group process phenomenon")

HANDLING = _groups("verb", "consumption contact creation")
OBJECT_ROLES = {
    grammar.OBJECT: "object",
    grammar.INDIRECT_OBJECT: "indirect object",
    grammar.PASSIVE_SUBJECT: "passive subject",
}


def agent(mention: Mention) -> Verdict | None:
    """Fujitsu has been talking to its rivals."""
    role, verb, *_ = mention.attachment
    if role != grammar.SUBJECT or not verb:
        return None
    if mention.attachment.is_copular:
        return literal("subject of 'be', a copular verb (verb.stative)")
    if not (group := _group(mention, verb, "VERB")):
        return None
    evidence = f"subject of '{verb.lemma}' ({group})"
    if group in HUMAN_AGENT:
        return metonymic(f"{evidence}, which takes a human agent", _relation(mention, verb, group))
    return literal(f"{evidence}, {'a copular verb' if group in COPULAR else 'which needs no human agent'}")


def predicate_or_passive(mention: Mention) -> Verdict | None:
    """They accused France. France was accused."""
    role, verb, *_ = mention.attachment
    if role not in OBJECT_ROLES or not verb or not (group := _group(mention, verb, "VERB")):
        return None
    evidence = f"{OBJECT_ROLES[role]} of '{verb.lemma}' ({group})"
    if group in HUMAN_PREDICATE:
        return metonymic(
            f"{evidence}, which is not done to the {mention.pm.base_class} itself", _relation(mention, verb, group)
        )
    return literal(f"{evidence}, which can be done to the {mention.pm.base_class} itself")


def compound(mention: Mention) -> Verdict | None:
    """The Olivetti decision."""
    role, noun, *_ = mention.attachment
    if role != grammar.MODIFIER:
        return None
    while noun and noun.upos != "NOUN":
        noun = noun.parent if noun.deprel in ("compound", "amod") else None
    if not noun or not (group := _group(mention, noun, "NOUN")):
        return None
    evidence = f"modifies '{noun.lemma}' ({group})"
    if group in HUMAN_NOUNS:
        return metonymic(f"{evidence}, a noun related to humans", _relation(mention, noun, group))
    if group in MIXED_NOUNS:
        return Verdict(scheme.MIXED, f"{evidence}, a noun of a mixed group", _relation(mention, noun, group))
    return literal(f"{evidence}, a noun not related to humans")


RULES = RuleSet([agent, predicate_or_passive, compound])
FOR_PERSONS: RuleSet[Mention] = RuleSet([])  # A person is a proper human agent: the rules' test says nothing.


def resolve(mentions: Sequence[Mention]) -> list[Decision]:
    return [(FOR_PERSONS if m.pm.base_class == scheme.PERSON else RULES).decide(m) for m in mentions]


def _group(mention: Mention, word: Word, upos: str) -> str | None:
    if word.upos != upos:
        return None
    sentence = [(w.lemma, None if w.upos == "AUX" else wordnet.PARTS_OF_SPEECH.get(w.upos)) for w in mention.words]
    sense = lesk.best_sense(sentence, word.position)
    return sense.group if sense else None


def _relation(mention: Mention, trigger: Word, group: str) -> Relation:
    """The group that showed the metonymy also names it."""
    base_class, is_object = mention.pm.base_class, mention.attachment.role in OBJECT_ROLES
    is_organisation = base_class == scheme.ORGANISATION
    if is_object and (group in HANDLING or (is_organisation and group == "verb.motion")):
        pattern = scheme.PRODUCT_PATTERN[base_class]
    elif group == "noun.artifact":
        pattern = "organisation-for-facility" if is_organisation else "place-for-product"
    elif group in ("noun.event", "noun.process", "noun.phenomenon", "verb.weather"):
        pattern = "othermet" if is_organisation else "place-for-event"  # It leaves out organisation-for-event.
    else:
        pattern = scheme.PEOPLE_PATTERN[base_class]
    return Relation(pattern, trigger=trigger.lemma)
