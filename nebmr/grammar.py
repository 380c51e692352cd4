"""Dependency trees as words with parents and children, and the grammatical role of a name in one."""

from __future__ import annotations

from bisect import insort
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from nebmr.records import PM, Parse

SUBJECT: Final = "subject"
PASSIVE_SUBJECT: Final = "passive-subject"
AGENT: Final = "agent"
OBJECT: Final = "object"
INDIRECT_OBJECT: Final = "indirect-object"
PREPOSITIONAL: Final = "prepositional"
POSSESSOR: Final = "possessor"
MODIFIER: Final = "modifier"
PREDICATE: Final = "predicate"
NO_ROLE: Final = "none"

NOMINAL: Final = frozenset({"NOUN", "PROPN", "PRON", "NUM"})
_DETERMINERS = {"the": "definite", "a": "indefinite", "an": "indefinite"}
_DETERMINERS |= dict.fromkeys(["this", "that", "these", "those"], "demonstrative")
_ROLES = {
    "nsubj": SUBJECT,
    "nsubj:outer": SUBJECT,
    "nsubj:pass": PASSIVE_SUBJECT,
    "obl:agent": AGENT,
    "obj": OBJECT,
    "iobj": INDIRECT_OBJECT,
    "nmod:poss": POSSESSOR,
    "compound": MODIFIER,
    "amod": MODIFIER,
    "nmod:desc": MODIFIER,
    "xcomp": PREDICATE,
}


@dataclass(slots=True, eq=False)
class Word:
    position: int
    form: str
    start: int
    end: int
    lemma: str  # in lower case
    upos: str
    xpos: str
    deprel: str
    entity: str | None
    parent: Word | None = field(default=None, repr=False)
    children: list[Word] = field(default_factory=list, repr=False)

    def dependents(self, *deprels: str) -> list[Word]:
        return [child for child in self.children if child.deprel in deprels]

    def dependent(self, *deprels: str) -> Word | None:
        return next((child for child in self.children if child.deprel in deprels), None)

    @property
    def depth(self) -> int:
        return self.parent.depth + 1 if self.parent else 0

    @property
    def preposition(self) -> str | None:
        """Such as "in" or "according to"; never the possessive marker, which follows its noun."""
        markers = [c for c in self.children if c.deprel == "case" and c.position < self.position]
        return " ".join(w.form.lower() for m in markers for w in (m, *m.dependents("fixed"))) or None


def tree(parse: Parse) -> list[Word]:
    words = [
        Word(n, form, start, end, lemma.lower(), upos, xpos, deprel, entity)
        for n, (form, start, end, lemma, upos, xpos, _, deprel, entity) in enumerate(zip(*parse, strict=True))
    ]
    for word, head in zip(words, parse.head, strict=True):
        if head:
            word.parent = words[head - 1]
            word.parent.children.append(word)
    return words


def unite(name: list[Word]) -> Word:
    """Make a name one constituent, as the parser may not have, and return its head.

    The head is the highest word. It takes over what hangs from the others, such as the "to" of "to New Zealand".
    """
    head = name[0] if len(name) == 1 else min(reversed(name), key=lambda word: word.depth)
    for word in name:
        for child in [child for child in word.children if word is not head and child not in name]:
            word.children.remove(child)
            child.parent = head
            insort(head.children, child, key=lambda word: word.position)
    return head


class Attachment(NamedTuple):
    """How a phrase hangs in its clause."""

    role: str
    governor: Word | None  # for the subject of a copula this is the predicate, as in Universal Dependencies
    preposition: str | None
    bearer: Word  # the word that has the role: the phrase's head, its first conjunct, or what it renames

    @property
    def is_copular(self) -> bool:
        return self.role == SUBJECT and bool(self.governor and self.governor.dependent("cop"))


def attachment(word: Word) -> Attachment:
    """A conjunct or an apposition takes the role of the noun it hangs from."""
    preposition = word.preposition
    is_possessor = any(c.xpos == "POS" for c in word.children)
    while (
        word.deprel in ("conj", "appos", "flat", "list")
        and word.parent
        and word.parent.upos in NOMINAL
        and not word.dependent("cop")
    ):
        word = word.parent
        preposition = preposition or word.preposition
    if copula := word.dependent("cop"):
        return Attachment(PREPOSITIONAL if preposition else PREDICATE, copula, preposition, word)
    role = _ROLES.get(word.deprel, NO_ROLE)
    if role == MODIFIER and is_possessor:
        role = POSSESSOR
    if preposition and role not in (AGENT, POSSESSOR, MODIFIER):
        role = PREPOSITIONAL
    governor = word.parent if role != NO_ROLE else None
    return Attachment(role, governor, preposition if role in (PREPOSITIONAL, AGENT) else None, word)


def determiner(head: Word, first: int) -> str:
    """Of a noun or a name whose first word stands at `first`."""
    start = max((c.position for c in head.dependents("case") if c.position < first), default=-1)
    before = {child.deprel: child for child in head.children if start < child.position < first}
    if "det" in before:
        return _DETERMINERS.get(before["det"].form.lower(), "quantifier")
    return "possessive" if "nmod:poss" in before else "numeral" if "nummod" in before else "none"


class Mention:
    """A PM in its parsed sentence, with the sentences on either side: all that a resolver may see."""

    def __init__(
        self, pm: PM, words: list[Word], text: str, before: str = "", after: str = "", is_heading: bool = False
    ) -> None:
        self.pm, self.words, self.text = pm, words, text
        self.before, self.after, self.is_heading = before, after, is_heading
        self.name = words[pm.token_start : pm.token_end]
        self.head = unite(self.name)
        self.attachment = attachment(self.head)
