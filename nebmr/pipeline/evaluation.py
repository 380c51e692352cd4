"""Scoring resolvers and submissions against gold files."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from nebmr import scheme
from nebmr.corpus import semeval
from nebmr.corpus.files import File
from nebmr.corpus.semeval import Sample
from nebmr.errors import InputError, NebmrError
from nebmr.labelling import scoring, submission
from nebmr.labelling.submission import Submission
from nebmr.pipeline import direct
from nebmr.pipeline.job import Job

Rows = list[dict[str, Any]]


def read_gold(paths: Sequence[Path]) -> list[Sample]:
    samples: dict[str, Sample] = {}
    for path in paths:
        found = list(semeval.samples(File.at(path)))
        if not found:
            raise InputError(str(path), None, "not SemEval XML: it has no <sample>")
        for sample in found:
            if (first := samples.setdefault(sample.document.doc_id, sample).document) is not sample.document:
                raise InputError(str(path), None, f"sample {first.doc_id} is also in {first.source}")
    return list(samples.values())


def evaluate(samples: Sequence[Sample], job: Job, submissions: Path | None = None) -> Rows:
    """Resolve the samples, score those with labels, and write submission files into `submissions`."""
    if not submissions and not any(sample.label for sample in samples):
        raise NebmrError("these samples have no labels to score against; --write-submission saves the answers")
    every_class = job.model_copy(update={"classes": scheme.BASE_CLASSES})
    explained = direct.decide((sample.document for sample in samples), every_class)
    rows: Rows = []
    for resolver in job.resolvers:
        for base_class in dict.fromkeys(sample.base_class for sample in samples):
            decisions = {e.pm.doc_id: e.decisions[resolver] for e in explained if e.pm.base_class == base_class}
            answers = Submission(resolver, base_class, "fine", {i: d.label for i, d in decisions.items()})
            if submissions:
                submission.write(answers, submissions)
            rows += _scored(samples, answers, {i: d.rule for i, d in decisions.items()})
    return rows


def score_submission(samples: Sequence[Sample], path: Path) -> Rows:
    answers = submission.read(path)
    ids = {sample.document.doc_id for sample in samples if sample.base_class == answers.base_class}
    for odd, fault in (
        (answers.labels.keys() - ids, "not in the gold files"),
        (ids - answers.labels.keys(), "not answered"),
    ):
        if odd:
            raise InputError(str(path), None, f"{len(odd)} samples are {fault}, such as {min(odd)}")
    if not (rows := _scored(samples, answers)):
        raise InputError(str(path), None, "the gold files have no labels for these samples")
    return rows


def _scored(samples: Sequence[Sample], answers: Submission, rules: dict[str, str] | None = None) -> Rows:
    gold = {s.document.doc_id: s.label for s in samples if s.label and s.base_class == answers.base_class}
    if not gold:
        return []
    truth, predicted = list(gold.values()), [answers.labels[doc_id] for doc_id in gold]
    scores = scoring.score(truth, predicted, answers.level)
    if rules:
        scores += scoring.by_rule(truth, predicted, [rules[doc_id] for doc_id in gold])
    return [{"system": answers.system, "base_class": answers.base_class} | asdict(score) for score in scores]
