"""Both stages in this process, with no cluster and no run folder: for `explain`, `evaluate` and training."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, groupby

from nebmr import grammar
from nebmr.corpus import plain
from nebmr.grammar import Mention
from nebmr.pipeline import tasks
from nebmr.pipeline.job import Job
from nebmr.records import PM, Decision, Document
from nebmr.resolve import registry


@dataclass(frozen=True)
class Explanation:
    """A name, its sentence, and what each resolver made of it."""

    pm: PM
    sentence: str
    decisions: dict[str, Decision]


def mentions(documents: Iterable[Document], job: Job) -> list[Mention]:
    found = []
    for _, group in groupby(chain.from_iterable(tasks.annotator(job).annotate(documents)), lambda s: s.doc_id):
        sentences = list(group)
        texts = ["", *(sentence.text for sentence in sentences), ""]
        for n, sentence in enumerate(sentences):
            if sentence.parse and sentence.pms:
                words, around = grammar.tree(sentence.parse), (texts[n], texts[n + 2], sentence.passage.is_heading)
                found += [Mention(pm, words, sentence.text, *around) for pm in sentence.pms]
    return found


def decide(documents: Iterable[Document], job: Job) -> list[Explanation]:
    resolvers = {name: registry.load(job.recipe(name), job.recipe(name).fingerprint()) for name in job.resolvers}
    found = mentions(documents, job)
    decided = {name: resolver(found) for name, resolver in resolvers.items()}
    return [Explanation(m.pm, m.text, {name: decided[name][n] for name in decided}) for n, m in enumerate(found)]


def explain(text: str, job: Job) -> list[Explanation]:
    return decide([Document("text", "text", plain.paragraphs(text))], job)
