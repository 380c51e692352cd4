"""Both stages in this process, with no cluster and no run folder: for `explain`, `evaluate` and training."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, groupby

from nebmr import grammar
from nebmr.corpus import plain, stretches
from nebmr.grammar import Mention
from nebmr.pipeline.job import Job
from nebmr.pipeline.order import annotator
from nebmr.records import PM, Decision, Document, Sentence
from nebmr.resolve import registry


@dataclass(frozen=True)
class Explanation:
    """A name, its sentence, and what each resolver made of it."""

    pm: PM
    sentence: str
    decisions: dict[str, Decision]


def mentions(documents: Iterable[Document], job: Job) -> list[Mention]:
    return mentions_in(chain.from_iterable(annotator(job).annotate(stretches.cut(documents))))


def mentions_in(running: Iterable[Sentence]) -> list[Mention]:
    found = []
    for _, group in groupby(running, lambda sentence: (sentence.doc_id, sentence.stretch)):
        sentences = list(group)
        texts = ["", *(sentence.text for sentence in sentences), ""]
        for n, sentence in enumerate(sentences):
            if sentence.parse and sentence.pms:
                words, around = grammar.tree(sentence.parse), (texts[n], texts[n + 2], sentence.passage.is_heading)
                found += [Mention(pm, words, sentence.text, *around) for pm in sentence.pms]
    return found


def resolve(found: list[Mention], job: Job) -> list[Explanation]:
    decided = {name: registry.load(job.recipe(name), job.recipe(name).fingerprint())(found) for name in job.resolvers}
    return [Explanation(m.pm, m.text, {name: decided[name][n] for name in decided}) for n, m in enumerate(found)]


def decide(documents: Iterable[Document], job: Job) -> list[Explanation]:
    return resolve(mentions(documents, job), job)


def explain(text: str, job: Job) -> list[Explanation]:
    return decide([Document("text", "text", plain.paragraphs(text))], job)
