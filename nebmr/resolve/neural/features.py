"""What goes into the network, and what comes out.

It never sees the name, so it cannot learn that one country is sporty.
"""

from __future__ import annotations

from typing import NamedTuple

from nebmr import scheme
from nebmr.grammar import Mention, Word
from nebmr.lexicon import wordnet

# "people" is place-for-people or organisation-for-members, and "other" any pattern too rare to learn.
OUTCOMES = (scheme.LITERAL, "people", "product", scheme.MIXED, "other")
STAND_INS = {scheme.LOCATION: "Germany", scheme.ORGANISATION: "Sony"}
OUTSIDE, OTHER, GOVERNOR, BEARER, DEPENDENT, SIBLING, NAME = PLACES = range(7)
WIDTH, ANCHORS = 11, 8
BORROWED = 8  # words from each neighbouring sentence, when the name's own is short


def outcome(label: str) -> int:
    """The output that stands for a fine-grained label."""
    name = label.rpartition("-")[2].replace("members", "people")
    return OUTCOMES.index(name if name in OUTCOMES else "other")


class View(NamedTuple):
    words: list[str]
    places: list[int]  # each word's place in the tree, as seen from the name
    target: int
    facts: list[str]
    anchors: list[str]  # the few words that most often settle the reading, each in its own slot


def view(mention: Mention, width: int = WIDTH) -> View:
    pm, (_, governor, _, bearer) = mention.pm, mention.attachment
    left, right = mention.words[: pm.token_start][-width:], mention.words[pm.token_end :][:width]

    def place(word: Word) -> int:
        if word is governor or word is bearer:
            return GOVERNOR if word is governor else BEARER
        if word.parent is bearer or word.parent in mention.name:
            return DEPENDENT
        return SIBLING if governor and word.parent is governor else OTHER

    is_short = len(mention.words) - len(mention.name) < BORROWED
    before, after = (mention.before.split()[-BORROWED:], mention.after.split()[:BORROWED]) if is_short else ([], [])
    words = [*before, *(w.form for w in left), STAND_INS[pm.base_class], *(w.form for w in right), *after]
    places = [*[OUTSIDE] * len(before), *map(place, left), NAME, *map(place, right), *[OUTSIDE] * len(after)]

    above = governor.parent if governor else None
    complement = governor.dependent("obj", "xcomp", "ccomp") if governor else None
    near = [*[None, None, *left][-2:], *[*right, None, None][:2]]
    anchors = [w.lemma if w and w not in mention.name else "" for w in (governor, above, bearer, complement, *near)]
    facts = [
        f"role {pm.role} {mention.attachment.is_copular} {pm.base_class}",
        f"preposition {pm.preposition} {pm.base_class}",
        f"determiner {pm.determiner} {pm.base_class}",
        f"number {pm.number}",
        f"link {mention.head.deprel}",
        f"governor {_group(governor)} {pm.role}",
        f"above {_group(above)} {governor and governor.deprel}",
        f"bearer {bearer is not mention.head and _group(bearer)}",
        *(f"has {child.deprel}" for child in bearer.children if child not in mention.name),
        *(f"beside {child.deprel}" for child in (governor.children if governor else ())),
        *(f"near {n} {word and word.xpos}" for n, word in enumerate(near)),
    ]
    return View(words, places, len(before) + len(left), sorted(set(facts)), anchors)


def _group(word: Word | None) -> str | None:
    if not word:
        return None
    senses = wordnet.senses(word.lemma, wordnet.PARTS_OF_SPEECH[word.upos]) if word.upos in ("NOUN", "VERB") else ()
    return senses[0].group if senses else word.entity or word.upos
