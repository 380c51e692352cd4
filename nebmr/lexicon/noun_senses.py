"""The senses that a noun may have in a verb's slot: lexicographer categories, or synsets and their hypernyms."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from nebmr.lexicon import wordnet

PRONOUN, UNKNOWN = "pron", "unknown"
MOST_SENSES = 8
RARE = 5  # times less frequent in SemCor than the first sense. EM would give such a sense an equal start.
# WordNet files the head of each category apart from it, under noun.Tops.
TOPS = {
    "measure": "quantity",
    "natural_object": "object",
    "motivation": "motive",
    "social_group": "group",
    "human_action": "act",
}
Sense = str | int  # a category, a synset, or one of the two artificial senses


@cache
def category(sense: Sense) -> str | None:
    """None for "entity", "abstraction" and the like, which would win every slot and say nothing."""
    if isinstance(sense, str):
        return sense
    if (group := str(wordnet.field("lexname", sense))) != "noun.Tops":
        return group
    lemma = wordnet.field("lemmas", sense)[0]
    group = f"noun.{TOPS.get(lemma, lemma)}"
    return group if lemma != "object" and group in wordnet.groups() else None


@cache
def candidates(lemma: str, level: str, with_rare: bool = False) -> tuple[Sense, ...]:
    """Commonest first. A hypernym counts for as long as it stays in the sense's category."""
    if lemma in (PRONOUN.upper(), UNKNOWN.upper()):
        return (lemma.lower(),)
    senses = [sense for sense in wordnet.senses(lemma, "n")[:MOST_SENSES] if category(sense.synset)]
    synsets = [s.synset for s in senses if with_rare or RARE * (s.frequency + 1) > senses[0].frequency + 1]
    if level == "categories":
        return tuple(dict.fromkeys(str(category(synset)) for synset in synsets)) or (UNKNOWN,)
    chains = (sorted((a for a in wordnet.ancestors(s) if category(a) == category(s)), key=_depth) for s in synsets)
    return tuple(dict.fromkeys(synset for chain in chains for synset in chain)) or (UNKNOWN,)


def _depth(synset: int) -> tuple[int, int]:
    return len(wordnet.ancestors(synset)), synset


def least_general(frames: Sequence[tuple[Sense, ...]]) -> list[tuple[Sense, ...]]:
    """Of equally likely frames, a hypernym adds nothing to the synset below it."""
    if len(frames) == 1:
        return list(frames)
    offered = set(frames)
    above = {
        (*f[:n], hypernym, *f[n + 1 :])
        for f in frames
        for n, s in enumerate(f)
        if isinstance(s, int)
        for hypernym in wordnet.ancestors(s)
        if hypernym != s
    }
    return [frame for frame in frames if frame not in above] or sorted(offered, key=str)


@cache
def name(sense: Sense) -> str:
    """As NLTK calls a synset: `person.n.01`."""
    if isinstance(sense, str):
        return sense
    lemma = wordnet.field("lemmas", sense)[0].lower()
    return f"{lemma}.n.{[s.synset for s in wordnet.senses(lemma, 'n')].index(sense) + 1:02}"
