"""The adapted Lesk algorithm of Banerjee and Pedersen (2002), one target word at a time.

A sense's gloss is extended with those of related synsets, and compared with the extended glosses of all
senses of the neighbouring words. A shared phrase of n words scores n squared: that is one for each word in
it, and two for each longer run within it. Runs of up to three words are counted, each once.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from nebmr.lexicon import wordnet
from nebmr.lexicon.wordnet import Sense

Lexeme = tuple[str, str | None]  # a lemma, and its WordNet part of speech if it has one
Runs = NDArray[np.uint64]
WINDOW = 2  # content words on either side
LONGEST_RUN = 3
BITS = 21  # A gloss word's number fits in these, so a run is one integer.


def best_sense(sentence: Sequence[Lexeme], target: int) -> Sense | None:
    """A tie goes to the commoner sense."""
    lemma, part = sentence[target]
    senses = wordnet.senses(lemma, part) if part else ()
    if len(senses) < 2:
        return senses[0] if senses else None
    content = [
        (n, word, kind)
        for n, (word, kind) in enumerate(sentence)
        if kind and word != lemma and wordnet.senses(word, kind)
    ]
    window = [c for c in content if c[0] < target][-WINDOW:] + [c for c in content if c[0] > target][:WINDOW]
    contexts = [_word_runs(word, kind) for _, word, kind in window]
    return max(senses, key=lambda sense: sum(overlap(_synset_runs(sense.synset), c) for c in contexts))


def overlap(one: Runs, other: Runs) -> int:
    if not len(other):
        return 0
    shared = one[other.take(other.searchsorted(one), mode="clip") == one]
    return len(shared) + int(np.count_nonzero(shared >> np.uint64(BITS)))


def runs(glosses: Sequence[Sequence[int]]) -> Runs:
    """Every run of words within one gloss, sorted."""
    words = np.concatenate([np.append(gloss, -1) for gloss in glosses]).astype(np.int64) + 1
    codes, is_whole, found = np.zeros(len(words), np.uint64), np.ones(len(words), bool), []
    for length in range(min(LONGEST_RUN, len(words))):
        last = words[length:]
        codes = codes[: len(last)] << np.uint64(BITS) | last.astype(np.uint64)
        is_whole = is_whole[: len(last)] & (last > 0)
        found.append(codes[is_whole])
    return np.unique(np.concatenate(found))


@cache
def _glosses() -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    column = wordnet.column("gloss")
    return column.offsets.to_numpy(), column.values.to_numpy()


@lru_cache(maxsize=30_000)
def _synset_runs(synset: int) -> Runs:
    offsets, words = _glosses()
    family = [synset, *wordnet.field("hypernyms", synset), *wordnet.field("related", synset)]
    return runs([words[offsets[n] : offsets[n + 1]].tolist() for n in family])


@lru_cache(maxsize=10_000)
def _word_runs(lemma: str, part: str) -> Runs:
    return np.unique(np.concatenate([_synset_runs(sense.synset) for sense in wordnet.senses(lemma, part)]))
