"""Noticing a text that is plainly not English, on which the models would give confident nonsense."""

from __future__ import annotations

from nebmr.lexicon import wordnet

# Common in every kind of English, and words of hardly any other language.
FUNCTION_WORDS = frozenset(
    "the and that with you it this have has had are not they she his what which would were from but yeah there".split()
)
FEWEST_WORDS, SAMPLE = 25, 30_000


def is_foreign(text: str) -> bool:
    """A list or a recipe has few function words too, but most of its words are in the dictionary."""
    words = [word for word in text[:SAMPLE].split() if word.isalpha() and not word[0].isupper()]
    if len(words) < FEWEST_WORDS:  # Chinese and Japanese have no spaces to count words by.
        return sum(character.isalpha() and character > "\u024f" for character in text[:400]) > max(
            50, len(text[:400]) / 2
        )
    if sum(word in FUNCTION_WORDS for word in words) >= 0.04 * len(words):
        return False
    longer = [word for word in words if len(word) > 3][:200]
    stems = ({word, word.removesuffix("s"), word.removesuffix("ed"), word.removesuffix("ing")} for word in longer)
    return sum(any(wordnet.senses(s, part) for s in forms for part in "nvar") for forms in stems) < 0.55 * len(longer)
