"""The records that pass between readers, the annotator, resolvers and the store."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from nebmr.scheme import METONYMIC


class Span(NamedTuple):
    """A name, in characters or in words; `end` is exclusive."""

    start: int
    end: int
    base_class: str


@dataclass(slots=True)
class Passage:
    """Running text as a reader gives it, on one line and single-spaced: a sentence or a paragraph."""

    text: str
    is_sentence: bool = False
    tokens: list[str] | None = None  # the corpus's own, each a substring of `text`, in order
    words: int | None = None  # the corpus's own count
    ref: str | None = None
    speaker: str | None = None
    is_heading: bool = False
    meta: dict[str, str] | None = None
    marked: list[Span] | None = None  # if not None, the only PMs: none are looked for
    parse: Parse | None = None  # the corpus's own


@dataclass(slots=True)
class Document:
    """A text. Offsets into it count the characters of its passages, joined by newlines."""

    doc_id: str
    source: str
    passages: list[Passage]
    title: str | None = None
    genre: str | None = None
    mode: str | None = None
    date: str | None = None
    meta: dict[str, str] | None = None


@dataclass(slots=True)
class Stretch:
    """A text, or a fixed part of a long one. Its names are judged together, and apart from all others."""

    document: Document
    number: int
    first_passage: int
    offset: int  # of its first character in the document
    passages: list[Passage]
    is_last: bool = True


class Parse(NamedTuple):
    """A sentence's words, column by column. Heads count from 1, and 0 is the root."""

    form: list[str]
    char_start: list[int]
    char_end: list[int]
    lemma: list[str]
    upos: list[str]
    xpos: list[str]
    head: list[int]
    deprel: list[str]
    entity: list[str | None]


@dataclass(slots=True)
class PM:
    """A possible metonymy: one occurrence of a name."""

    pm_id: str
    doc_id: str
    sentence: int
    char_start: int
    char_end: int
    token_start: int
    token_end: int
    name: str
    canonical: str
    base_class: str
    name_class: str
    role: str
    head: str | None
    preposition: str | None
    determiner: str
    number: str


@dataclass(slots=True)
class Sentence:
    doc_id: str
    sentence: int
    offset: int  # of its first character in the document
    text: str
    words: int
    passage: Passage
    paragraph: int = 0  # the passage's number in the document
    stretch: int = 0
    parse: Parse | None = None
    pms: list[PM] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Relation:
    """What a non-literal name stands for, and the word that shows it."""

    pattern: str
    subtype: str | None = None
    referent: str | None = None
    trigger: str | None = None


@dataclass(frozen=True, slots=True)
class Decision:
    reading: str
    rule: str
    reason: str
    relations: tuple[Relation, ...] = ()
    confidence: float | None = None

    @property
    def label(self) -> str:
        """SemEval's fine-grained label."""
        return self.relations[0].pattern if self.reading == METONYMIC else self.reading


@dataclass(frozen=True, slots=True)
class Problem:
    """Something skipped or doubtful. `words` is None where a broken file's length cannot be known."""

    source: str
    location: str | None
    message: str
    words: int | None = None
