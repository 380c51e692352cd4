"""A name gets the commonest label among the stored examples nearest to it, as in TiMBL's IB1 with k = 1."""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from nebmr import grammar, scheme
from nebmr.errors import ModelError
from nebmr.grammar import Attachment, Mention
from nebmr.lexicon import wordnet
from nebmr.records import Decision, Relation

FORMAT_VERSION, CITED = 1, 3


class Context(NamedTuple):
    role: str
    head: str
    head_class: str  # WordNet's, which still matches where the head itself has never been seen
    determiner: str
    number: str


HEAD, HEAD_CLASS = map(Context._fields.index, ("head", "head_class"))


class Example(NamedTuple):
    base_class: str
    context: Context
    label: str
    quotation: str


def context(attachment: Attachment, determiner: str, number: str) -> Context:
    """As for Markert and Nissim, the head of a prepositional phrase is its preposition."""
    role, governor, preposition, _ = attachment
    part = wordnet.PARTS_OF_SPEECH.get(governor.upos) if governor and not governor.entity else None
    senses = wordnet.senses(governor.lemma, part) if governor and part else ()
    kind = senses[0].group if senses else (governor.entity or governor.upos) if governor else ""
    head = (
        preposition if role == grammar.PREPOSITIONAL else "be" if attachment.is_copular else governor and governor.lemma
    )
    return Context(role, head or "", kind, determiner, number)


def context_of(mention: Mention) -> Context:
    return context(mention.attachment, mention.pm.determiner, mention.pm.number)


def example(mention: Mention, label: str) -> Example:
    pm = mention.pm
    return Example(pm.base_class, context_of(mention), label, quotation(mention.words, pm.token_start, pm.token_end))


def quotation(words: Sequence[grammar.Word], start: int, end: int) -> str:
    before, name, after = (
        " ".join(w.form for w in part)
        for part in (words[max(0, start - 3) : start], words[start:end], words[end : end + 3])
    )
    return f"{before} [{name}] {after}".strip()


def gain_ratio(values: NDArray[Any], labels: NDArray[Any]) -> float:
    """Of two columns of codes."""

    def entropy(codes: NDArray[Any]) -> float:
        shares = np.unique(codes, return_counts=True)[1] / len(codes)
        return float(-shares @ np.log2(shares))

    split = entropy(values)
    return max(0, split + entropy(labels) - entropy(values * (labels.max() + 1) + labels)) / split if split else 0.0


class Memory:
    """The examples of one base class."""

    def __init__(self, examples: Sequence[Example]) -> None:
        self.examples = examples
        self.codes: list[dict[str, int]] = [{} for _ in Context._fields]
        self.vectors = np.array(
            [[c.setdefault(v, len(c)) for c, v in zip(self.codes, e.context, strict=True)] for e in examples]
        )
        self.usual = Counter(e.label for e in examples)
        labels = np.unique([e.label for e in examples], return_inverse=True)[1]
        weights = np.array([gain_ratio(column, labels) for column in self.vectors.T]) + 1e-9
        weights[[HEAD, HEAD_CLASS]] = weights[HEAD] / 2
        self.weights = weights / weights.sum()
        self.nearest = cache(self._nearest)

    def _nearest(self, context: Context) -> tuple[str, float, list[Example]]:
        """The label, the distance from 0 to 1, and all the examples at that distance."""
        vector = [codes.get(value, -1) for codes, value in zip(self.codes, context, strict=True)]
        differs = self.vectors != vector
        # A head that was never seen is half a match for the heads of its class. One that was needs no such help.
        if vector[HEAD] >= 0:
            differs[:, HEAD_CLASS] = differs[:, HEAD]
        distances = differs @ self.weights
        tied = [self.examples[n] for n in np.flatnonzero(distances <= distances.min() + 1e-12).tolist()]
        votes = Counter(e.label for e in tied)
        # First literal against the rest, or the patterns would split their vote.
        if 2 * votes[scheme.LITERAL] < len(tied):
            del votes[scheme.LITERAL]
        return (
            max(votes, key=lambda label: (votes[label], label == scheme.LITERAL, self.usual[label])),
            float(distances.min()),
            tied,
        )


class MemoryResolver:
    def __init__(self, examples: Sequence[Example]) -> None:
        by_class = defaultdict(list)
        for stored in examples:
            by_class[stored.base_class].append(stored)
        self.memories = {base_class: Memory(own) for base_class, own in by_class.items()}

    def __call__(self, mentions: Sequence[Mention]) -> list[Decision]:
        return [self.decide(mention) for mention in mentions]

    def decide(self, mention: Mention) -> Decision:
        """The confidence is one less the distance, which is Peirsman's measure of certainty and no probability."""
        if not (memory := self.memories.get(mention.pm.base_class)):
            return Decision(scheme.LITERAL, "default", f"the memory holds no {mention.pm.base_class}")
        label, distance, tied = memory.nearest(context_of(mention))
        like = [e for e in tied if e.label == label]
        reason = f"{len(like)} of its {len(tied)} nearest examples are {label}: " + "; ".join(
            f"“{e.quotation}”" for e in like[:CITED]
        )
        pattern = scheme.PEOPLE_PATTERN.get(mention.pm.base_class, "othermet") if label == scheme.MIXED else label
        relations = () if label == scheme.LITERAL else (Relation(pattern, trigger=mention.pm.head),)
        return Decision(scheme.at_level(label, "medium"), "nearest", reason, relations, max(0, 1 - distance))


def save(examples: Sequence[Example], path: Path) -> None:
    path.write_text(json.dumps({"nebmr_memory": FORMAT_VERSION, "examples": examples}), encoding="utf-8")


def load(path: Path) -> MemoryResolver:
    try:
        stored = json.loads(path.read_bytes())
        if (version := stored["nebmr_memory"]) != FORMAT_VERSION:
            raise ModelError(f"{path} has format {version}, from a later nebmr: upgrade to use it")
        return MemoryResolver([Example(base, Context(*values), *rest) for base, values, *rest in stored["examples"]])
    except OSError as error:
        raise ModelError(f"{path} cannot be read: {error.strerror}") from None
    except (ValueError, KeyError, TypeError):
        raise ModelError(f"{path} is not a model made by `nebmr train memory` or `related`, or is damaged") from None
