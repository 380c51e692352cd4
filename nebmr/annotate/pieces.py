"""Cutting over-long sentences, since the parser's memory is quadratic in their length."""

from __future__ import annotations

from collections.abc import Sequence

from nebmr.records import Span

LONGEST_PARSE = 100
STOPS, PAUSES = frozenset(".?!;:—"), frozenset(",)")
LINKS = frozenset({"and", "but", "so", "because", "cos", "er", "erm"})


def cut(forms: Sequence[str], names: Sequence[Span] = (), longest: int = LONGEST_PARSE) -> list[slice]:
    """Pieces of at most `longest` words, broken where least is lost and not inside a name."""
    inside = {n for name in names for n in range(name.start + 1, name.end)}

    def merit(n: int) -> tuple[object, ...]:
        left, right = forms[n - 1], forms[n]
        return n not in inside, left in STOPS, left in PAUSES, right in LINKS, right.islower(), n

    pieces, start = [], 0
    while len(forms) - start > longest:
        end = max(range(start + longest // 2, start + longest + 1), key=merit)
        pieces.append(slice(start, end))
        start = end
    return [*pieces, slice(start, len(forms))]
