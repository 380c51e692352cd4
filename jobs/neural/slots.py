"""More examples from the same text: a name in the place of a pronoun, a person or a common noun.

The network never sees the name, so any noun phrase shows it a context. The teacher says how a name would read there.
"""

from __future__ import annotations

import random
from collections.abc import Iterator
from dataclasses import replace

from nebmr import grammar, scheme
from nebmr.annotate import names
from nebmr.annotate.name_list import NameList
from nebmr.grammar import Mention, Word
from nebmr.lexicon import wordnet
from nebmr.records import Parse, Sentence, Span

ARGUMENTS = {"nsubj", "nsubj:pass", "obj", "iobj", "obl", "obl:agent", "nmod", "nmod:poss"}
PREMODIFIERS = {"det", "det:predet", "amod", "compound", "nummod", "flat", "nmod:poss", "nmod:desc"}
# How often a word gives way to a name: those that a place or a firm could stand in for come first.
CHANCES = {"noun.group": 1, "noun.location": 0.6, "noun.person": 0.4, "noun.artifact": 0.25, "person": 0.5}
CHANCES |= {"it": 0.3, "they": 0.6, "them": 0.6, "we": 0.4, "us": 0.5, "he": 0.15, "him": 0.2}
NO_LIST = NameList([])


def kind(word: Word) -> str | None:
    if word.upos == "NOUN":
        return next((sense.group for sense in wordnet.senses(word.lemma, "n")), None)
    return word.form.lower() if word.upos == "PRON" else word.entity


def mentions(sentence: Sentence, chance: random.Random, eagerness: float) -> Iterator[Mention]:
    words = grammar.tree(sentence.parse)
    for word in words:
        usual = CHANCES.get(kind(word), 0.05 * (word.upos == "NOUN"))
        if word.deprel in ARGUMENTS and chance.random() < usual * eagerness:
            is_product = kind(word) == "noun.artifact" and chance.random() < 0.6  # "a Sony"
            base_class = scheme.ORGANISATION if is_product or chance.random() < 0.45 else scheme.LOCATION
            yield replaced(
                sentence, words, word, PREMODIFIERS - {"det", "amod"} if is_product else PREMODIFIERS, base_class
            )


def replaced(sentence: Sentence, words: list[Word], head: Word, dropped: set[str], base_class: str) -> Mention:
    gone = head.dependents(*dropped)
    for word in gone:  # It grows as it goes.
        gone += word.children
    kept = [word for word in words if word not in gone]
    places = {word: n for n, word in enumerate(kept, 1)}
    parse = Parse(*([column[word.position] for word in kept] for column in sentence.parse))
    parse.head[:] = [places.get(word.parent, 0) for word in kept]
    n = places[head] - 1
    parse.upos[n], parse.xpos[n], parse.entity[n] = "PROPN", "NNP", base_class
    tree = grammar.tree(parse)
    pm = names.possible_metonymy(sentence, tree, Span(n, n + 1, base_class), NO_LIST)
    return Mention(replace(pm, number="singular"), tree, sentence.text)
