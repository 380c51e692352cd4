"""The label hierarchy of Markert and Nissim, spelt as in SemEval-2007 Task 8."""

from __future__ import annotations

from typing import Final, Literal

BaseClass = Literal["location", "organisation", "person"]
LOCATION: Final = "location"
ORGANISATION: Final = "organisation"
PERSON: Final = "person"
BASE_CLASSES: Final[tuple[BaseClass, ...]] = (LOCATION, ORGANISATION, PERSON)

LITERAL: Final = "literal"
METONYMIC: Final = "metonymic"
MIXED: Final = "mixed"
NON_LITERAL: Final = "non-literal"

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
