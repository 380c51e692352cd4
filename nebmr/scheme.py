"""The label hierarchy of Markert and Nissim, spelt as in SemEval-2007 Task 8."""

from __future__ import annotations

import re
from typing import Final, Literal, NamedTuple

BaseClass = Literal["location", "organisation", "person"]
LOCATION: Final = "location"
ORGANISATION: Final = "organisation"
PERSON: Final = "person"
BASE_CLASSES: Final[tuple[BaseClass, ...]] = (LOCATION, ORGANISATION, PERSON)

LITERAL: Final = "literal"
METONYMIC: Final = "metonymic"
MIXED: Final = "mixed"
NON_LITERAL: Final = "non-literal"

READINGS: Final = (LITERAL, METONYMIC, MIXED)
NOISE: Final = ("unsure", "nonapp", "homonym")
SUBTYPES: Final = ("CapGov", "Off", "Org", "Pop")  # of place-for-people

_ANY_CLASS = ("object-for-name", "object-for-representation", "othermet")
PATTERNS: Final[dict[str, tuple[str, ...]]] = {
    LOCATION: ("place-for-people", "place-for-event", "place-for-product", *_ANY_CLASS),
    ORGANISATION: (
        "organisation-for-members",
        "organisation-for-event",
        "organisation-for-product",
        "organisation-for-facility",
        "organisation-for-index",
        *_ANY_CLASS,
    ),
    PERSON: ("author-for-work", "artist-for-work", *_ANY_CLASS),
}
ALL_PATTERNS: Final = tuple(dict.fromkeys(pattern for patterns in PATTERNS.values() for pattern in patterns))
_SPELLINGS = {"obj": "object", "rep": "representation", "org": ORGANISATION, "organization": ORGANISATION}
_SPELLINGS |= {
    "lit": LITERAL,
    "met": METONYMIC,
    "metonymy": METONYMIC,
    "metonymical": METONYMIC,
    "nonliteral": NON_LITERAL,
}
PEOPLE_PATTERN: Final = {LOCATION: "place-for-people", ORGANISATION: "organisation-for-members"}
PRODUCT_PATTERN: Final = {LOCATION: "place-for-product", ORGANISATION: "organisation-for-product"}
EVENT_PATTERN: Final = {LOCATION: "place-for-event", ORGANISATION: "organisation-for-event"}

LEVELS: Final = ("coarse", "medium", "fine")


def at_level(label: str, level: str) -> str:
    """A label as it stands at its own or a coarser level.

    >>> [at_level("place-for-people", level) for level in LEVELS]
    ['non-literal', 'metonymic', 'place-for-people']
    """
    if label == LITERAL or level == "fine":
        return label
    if level == "coarse":
        return NON_LITERAL
    return MIXED if label == MIXED else METONYMIC


def spelt(text: str) -> str:
    """As SemEval spells it.

    >>> spelt(" Obj for rep"), spelt("Organization_for_members")
    ('object-for-representation', 'organisation-for-members')
    """
    words = re.split(r"[\s_–-]+", text.strip().rstrip(".").lower())
    return "-".join(_SPELLINGS.get(word, word) for word in words).replace("non-app", "nonapp")


class Label(NamedTuple):
    """A judgement under the whole scheme. A level that is left open falls back on the one above."""

    reading: str
    pattern: str | None = None
    subtype: str | None = None

    @classmethod
    def parse(cls, reading: str, pattern: str = "", subtype: str = "", base_class: str = "") -> Label | None:
        """None for a name that is not labelled yet. A finer label implies those above it."""
        first, second, third = map(spelt, (reading, pattern, subtype))
        subtypes = {name.lower(): name for name in SUBTYPES} | {"cap-gov": "CapGov", ORGANISATION: "Org"}
        if first in subtypes and not third:
            first, third = "", first
        if first in ALL_PATTERNS and second in ("", first):
            first, second = "", first
        if third and third not in subtypes:
            raise ValueError(f"{subtype!r} is not a subtype: they are {', '.join(SUBTYPES)}")
        second = second or PEOPLE_PATTERN[LOCATION] * bool(third)
        first = METONYMIC if second and first in ("", "unknown") else first
        if first in ("", "unknown"):
            return None
        if first not in (*READINGS, *NOISE, NON_LITERAL):
            raise ValueError(f"{reading!r} is not a reading: they are {', '.join(READINGS + NOISE)}, or a pattern")
        if second and second not in PATTERNS.get(base_class, ALL_PATTERNS):
            raise ValueError(
                f"{pattern or second!r} is not a pattern" + f" of a {base_class}" * (base_class in PATTERNS)
            )
        if second and first not in (METONYMIC, MIXED) or third and second != PEOPLE_PATTERN[LOCATION]:
            raise ValueError(f"{' and '.join(filter(None, (reading, pattern, subtype)))} contradict each other")
        return cls(first, second or None, subtypes.get(third))

    @property
    def is_noise(self) -> bool:
        return self.reading in NOISE

    def at(self, level: str) -> str:
        """At `coarse`, `reading`, `pattern` or `subtype`. Mixed is a category of its own, whatever it mixes."""
        if level == "coarse" and not self.is_noise:
            return at_level(self.reading, level)
        finer = {"pattern": [self.pattern], "subtype": [self.subtype, self.pattern]}.get(level, [])
        return next(filter(None, finer), self.reading) if self.reading == METONYMIC else self.reading
