"""Learning without labels: "country" stands where a country's name is literal, and "people" where it is not."""

from __future__ import annotations

import random
from collections.abc import Iterable, Sequence

from nebmr import grammar, scheme
from nebmr.grammar import Word
from nebmr.resolve.memory import learner
from nebmr.resolve.memory.learner import Example, Memory
from nebmr.scheme import LITERAL, LOCATION, ORGANISATION, PERSON

RELATED = {
    LOCATION: {"country": LITERAL, "people": "place-for-people"},
    ORGANISATION: {"company": LITERAL, "people": "organisation-for-members", "car": "organisation-for-product"},
    PERSON: {"author": LITERAL, "book": "author-for-work"},
}
NOUNS = frozenset(noun for nouns in RELATED.values() for noun in nouns)
LEMMAS = NOUNS | {"person"}  # Some lemmatisers take "people" for its plural.
LITERAL_EXAMPLES, FIRST_METONYMIC, STEP, MOST_METONYMIC = 500, 100, 10, 1000


def harvest(trees: Iterable[list[Word]]) -> list[Example]:
    examples = []
    for words in trees:
        for word in words:
            noun = "people" if word.form.lower() == "people" else word.lemma
            if noun not in NOUNS or word.upos != "NOUN" or word.entity:
                continue
            # A name needs no article where a noun does. Only a product keeps its determiner and number: "two Fords".
            determiner, number = "none", "singular"
            if noun == "car":
                determiner, number = grammar.determiner(word, word.position), "plural" if word.xpos == "NNS" else number
            context = learner.context(grammar.attachment(word), determiner, number)
            quotation = learner.quotation(words, word.position, word.position + 1)
            examples += [Example(c, context, nouns[noun], quotation) for c, nouns in RELATED.items() if noun in nouns]
    return examples


def scrubbed(examples: Sequence[Example], scrub: str) -> list[Example]:
    """After Birke: a context seen with both readings leaves the `literal` set, or `both`, or `none`."""
    literal, other = ({e.context for e in examples if (e.label == LITERAL) == side} for side in (True, False))
    noisy = literal & other if scrub != "none" else set()
    return [e for e in examples if e.context not in noisy or scrub == "literal" and e.label != LITERAL]


def training_sets(harvested: Sequence[Example], scrub: str, seed: int) -> Iterable[list[Example]]:
    """For one base class: 500 literal examples with 100 metonymic ones, then with ten more each time."""
    shuffled = random.Random(seed).sample(harvested, len(harvested))
    literal, other = ([e for e in shuffled if (e.label == LITERAL) == side] for side in (True, False))
    for count in range(FIRST_METONYMIC, max(FIRST_METONYMIC, min(MOST_METONYMIC, len(other))) + 1, STEP):
        if chosen := scrubbed(literal[:LITERAL_EXAMPLES] + other[:count], scrub):
            yield chosen


def accuracy(examples: Sequence[Example], labelled: Sequence[Example]) -> float:
    """Literal against the rest."""
    memory = Memory(examples)
    pairs = ((memory.nearest(e.context)[0], e.label) for e in labelled)
    return sum(scheme.at_level(a, "coarse") == scheme.at_level(b, "coarse") for a, b in pairs) / len(labelled)


def grown(harvested: Sequence[Example], labelled: Sequence[Example], scrub: str, seed: int) -> list[Example]:
    """For each base class, the training set that does best on its labelled names, or the first if it has none."""
    chosen = []
    for base_class in RELATED:
        own, fold = ([e for e in examples if e.base_class == base_class] for examples in (harvested, labelled))
        if len({e.label == LITERAL for e in own}) == 2:
            sets = iter(training_sets(own, scrub, seed))
            chosen += max(sets, key=lambda s: accuracy(s, fold), default=[]) if fold else next(sets, [])  # noqa: B023
    return chosen
