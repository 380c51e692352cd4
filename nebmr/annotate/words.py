"""From a corpus's own tokens to the words of Universal Dependencies, which the networks learnt from."""

from __future__ import annotations

import re

from nebmr.records import Span

# English treebanks split at hyphens, except after these.
PREFIXES = "anti|co|counter|de|e|ex|inter|mid|mis|multi|neo|non|post|pre|pro|re|semi|sub|ultra|un|vice"
SEAM = re.compile(
    rf"(?<!\w)((?i:{PREFIXES})-\w+)"  # kept whole
    r"|(?<=\w)([-/–])(?=\w)"
    r"|^([£$€¥])(?=\d)"
    r"|(?<=\d)(m|bn|p|k|km|kg|mm|cm|ft|lb|am|pm|%)$"
    r"|\s+"
)
PLAIN_QUOTES = str.maketrans("‘’`“”", "'''\"\"")
LONGEST_FORM = 40


def split(token: str) -> list[str]:
    """
    >>> split("London-based"), split("£697m"), split("anti-war")
    (['London', '-', 'based'], ['£', '697', 'm'], ['anti-war'])
    """
    return [token] if token.isalpha() else [part for part in SEAM.split(token) if part]


def as_input(form: str) -> str:
    """The form as the networks see it. The cut keeps one absurd token from padding a whole batch."""
    return (form if form.isalpha() else form.translate(PLAIN_QUOTES))[:LONGEST_FORM]


def without_capitals(forms: list[str], names: list[Span]) -> list[str]:
    """A sentence in capitals as the tagger and parser are used to seeing it."""
    inside = {n for name in names for n in range(name.start, name.end)}
    return [(form.title() if len(form) > 4 else form) if n in inside else form.lower() for n, form in enumerate(forms)]


def count(tokens: list[str]) -> int:
    """Those that are not punctuation."""
    return len([token for token in tokens if token.isalnum() or any(map(str.isalnum, token))])


def offsets(text: str, tokens: list[str]) -> list[tuple[int, int]]:
    """Where the words of these tokens lie in the text."""
    found, end = [], 0
    for token in tokens:
        for word in split(token):
            start = text.index(word, end)
            end = start + len(word)
            found.append((start, end))
    return found
