"""The predicates that a name takes part in. Each is judged by itself, and two that disagree make it mixed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Final, NamedTuple

from nebmr import grammar
from nebmr.grammar import Mention, Word
from nebmr.lexicon.valence import Preference
from nebmr.resolve.rules.word_classes import WordClass

DESCRIBED: Final = "described"  # by an apposition: "BT, the telephone company"
FINITE = frozenset({"VBD", "VBZ", "VBP", "MD"})
HYPHENATED = re.compile(r"-[a-z]")  # "Glasgow-born", whatever the parser makes of it
RELATIVES = frozenset({"which", "who", "that", "whom"})
SPORT_WORD = re.compile(r"[a-z]+(?:-[a-z]+)?")


class Knowledge(NamedTuple):
    classes: dict[str, WordClass]
    valence: dict[tuple[str, str], Preference]  # by verb and slot; empty unless the job names a dictionary


@dataclass(slots=True)
class Use:
    """The name in one role, under one governor. For a copula, the governor is the predicate."""

    mention: Mention
    knowledge: Knowledge
    role: str
    governor: Word | None
    preposition: str | None = None
    through: str | None = None  # the construction that links them, where it is not direct

    @property
    def classes(self) -> dict[str, WordClass]:
        return self.knowledge.classes

    def governed_by(self, *classes: str) -> bool:
        return any(self.governor in self.classes[name] for name in classes)

    @property
    def base_class(self) -> str:
        return self.mention.pm.base_class

    @property
    def is_actor(self) -> bool:
        """The subject of a verb, or the agent of a passive."""
        return self.role in (grammar.SUBJECT, grammar.AGENT) and not self.is_copular

    @property
    def reports(self) -> bool:
        """Whether the verb takes a clause: "held that", not "held shares"."""
        return bool(self.governor and self.governor.dependent("ccomp", "xcomp"))

    @property
    def is_copular(self) -> bool:
        governor = self.governor
        return self.role == grammar.SUBJECT and bool(governor and governor.upos != "VERB" and governor.dependent("cop"))

    @property
    def is_in_sport(self) -> bool:
        """Whether the sentence or its neighbours are about a game."""
        mention = self.mention
        text = f"{mention.before} {mention.text} {mention.after}".lower()
        return not self.classes["sport"].words.isdisjoint(SPORT_WORD.findall(text))

    def beside(self, offset: int) -> str:
        """The form that many words before (negative) or after the name, in lower case."""
        pm, words = self.mention.pm, self.mention.words
        position = pm.token_start + offset if offset < 0 else pm.token_end + offset - 1
        return words[position].form.lower() if 0 <= position < len(words) else ""

    def __str__(self) -> str:
        """As a reason starts: "subject of 'sign'"."""
        lemma = self.governor.lemma if self.governor else ""
        if self.role == grammar.PREPOSITIONAL:
            link = f"after '{lemma} … {self.preposition}'" if lemma else f"after '{self.preposition}'"
        elif self.role == DESCRIBED or self.is_copular:
            link = f"described as '{lemma}'"
        else:
            link = f"{self.role.replace('-', ' ')} of '{lemma}'" if lemma else "in no clause"
        return f"{link} ({self.through})" if self.through else link


def uses(mention: Mention, knowledge: Knowledge) -> list[Use]:
    """The name's own attachment first."""
    role, governor, preposition, bearer = mention.attachment
    own = Use(mention, knowledge, role, governor, preposition)
    descriptions = [*mention.head.dependents("appos")]
    if own.beside(1) == "-" and own.beside(2) and HYPHENATED.match(mention.text, mention.pm.char_end):
        return [replace(own, role=grammar.MODIFIER, governor=mention.words[mention.pm.token_end + 1], preposition=None)]
    own = _before_its_verb(own)
    if mention.is_heading or not any(word.upos in ("VERB", "AUX") for word in mention.words):
        own = _headline(own)
    if bearer not in mention.name and not bearer.entity and mention.head.deprel != "conj":
        descriptions.append(bearer)
    descriptions += [c for c in mention.head.dependents("compound", "nmod:desc", "amod") if c not in mention.name]

    found = list(_with_shared_subject(own))
    for clause in {*mention.head.dependents("acl:relcl"), *bearer.dependents("acl:relcl")}:
        for pronoun in (child for child in clause.children if child.lemma in RELATIVES):
            role, governor, preposition, _ = grammar.attachment(pronoun)
            found += _with_shared_subject(Use(mention, knowledge, role, governor, preposition, "relative clause"))
    if (
        own.role == grammar.OBJECT
        and own.governor
        and (verb := own.governor.dependent("xcomp"))
        and verb.upos == "VERB"
    ):
        found.append(replace(own, role=grammar.SUBJECT, governor=verb, through=f"controlled by '{own.governor.lemma}'"))
    found += [Use(mention, knowledge, DESCRIBED, word) for word in descriptions if not word.entity]
    return [found[0], *sorted(found[1:], key=lambda use: use.governor.position if use.governor else 0)]


def _before_its_verb(use: Use) -> Use:
    """Parsers lose the subject after a long opening or in a list, but a finite verb right after the name shows it."""
    mention = use.mention
    after = (word for word in mention.words[mention.pm.token_end :] if word.upos != "ADV")
    word = next(after, None)
    if not word or word.xpos not in FINITE or use.role in (grammar.SUBJECT, grammar.PASSIVE_SUBJECT):
        return use
    verb = word.parent if word.parent and word.deprel in ("aux", "aux:pass", "cop") else word
    subject = verb.dependent("nsubj", "nsubj:pass", "csubj", "expl")
    if subject and (use.role != grammar.NO_ROLE or not subject.entity):
        return use
    return replace(use, role=_subject_role(verb), governor=verb, preposition=None, through="by word order")


def _headline(use: Use) -> Use:
    """Taggers take a headline's verb for a plural noun: "Britain backs ban"."""
    words, pm = use.mention.words, use.mention.pm
    if use.role != grammar.MODIFIER or pm.token_start > 0 or pm.token_end + 1 >= len(words):
        return use
    word = words[pm.token_end]
    stem = re.sub(r"(?<=[sxh])es$|s$", "", re.sub(r"ies$", "ys", word.form.lower()))
    verb = replace(word, lemma=stem, upos="VERB", entity=None)
    if stem != word.form.lower() and verb in use.classes["saying_or_thinking"]:
        return replace(use, role=grammar.SUBJECT, governor=verb, through="headline")
    return use


def _with_shared_subject(use: Use) -> Iterator[Use]:
    """A subject also belongs to the verb under "seems to", and to conjoined verbs and gerunds that have none."""
    verb = use.governor
    if use.role not in (grammar.SUBJECT, grammar.PASSIVE_SUBJECT) or not verb:
        yield use
        return
    raising = "raising" if use.role == grammar.SUBJECT and verb.upos != "ADJ" else "raising_passive"
    lower = verb.dependent("xcomp", "ccomp" if verb.lemma == "be" else "xcomp")
    if lower and lower.upos == "VERB" and not lower.dependent("nsubj") and use.governed_by(raising):
        yield from _with_shared_subject(
            replace(use, role=_subject_role(lower), governor=lower, through=f"under '{verb.lemma}'")
        )
    else:
        yield use
    for other in verb.dependents("conj", "advcl"):
        is_shared = other.deprel == "conj" or other.xpos == "VBG"
        if is_shared and other.upos == "VERB" and not other.dependent("nsubj", "nsubj:pass", "expl"):
            yield replace(use, role=_subject_role(other), governor=other, through="shared subject")


def _subject_role(verb: Word) -> str:
    return grammar.PASSIVE_SUBJECT if verb.dependent("aux:pass") else grammar.SUBJECT
