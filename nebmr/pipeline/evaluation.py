"""Scoring resolvers and submissions against gold files."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import duckdb
import pyarrow as pa

from nebmr import scheme
from nebmr.corpus.semeval import Sample
from nebmr.errors import InputError, NebmrError
from nebmr.grammar import Mention
from nebmr.labelling import corrected, labels, scoring, submission
from nebmr.labelling.submission import Submission
from nebmr.pipeline import direct
from nebmr.pipeline.job import Job
from nebmr.scheme import Label
from nebmr.stats import concordance, factors
from nebmr.stats.factors import Factors
from nebmr.store.run import StoredRun

Rows = list[dict[str, Any]]


def read_gold(paths: Sequence[str | Path], encoding: str | None = None) -> list[Sample]:
    """SemEval XML, or sheets that still hold their names' contexts."""
    samples: dict[str, Sample] = {}
    for row in (row for path in paths for row in labels.read(path, encoding)):
        if not (sample := row.sample):
            raise row.error(
                "it needs a base_class, and a sentence with the name in [[brackets]], as `nebmr sample` writes"
            )
        if (first := samples.setdefault(sample.document.doc_id, sample).document) is not sample.document:
            raise row.error(f"sample {first.doc_id} is also in {first.source}")
    return list(samples.values())


def labelled_mentions(samples: Sequence[Sample], job: Job) -> list[tuple[Mention, str]]:
    labelled = [sample for sample in samples if sample.label]
    found = direct.mentions((s.document for s in labelled), job.model_copy(update={"classes": scheme.BASE_CLASSES}))
    return [(mention, str(sample.label)) for mention, sample in zip(found, labelled, strict=True)]


def gold_factors(samples: Sequence[Sample]) -> Factors:
    pairs = labelled_mentions(samples, Job())
    if not pairs:
        raise NebmrError("these samples have no labels")
    database = duckdb.connect()
    database.register(
        "gold",
        pa.Table.from_pylist([asdict(m.pm) | {"reading": scheme.at_level(label, "medium")} for m, label in pairs]),
    )
    return Factors(database, f"select {', '.join(factors.COLUMNS)}, reading from gold")


def score_run(run: StoredRun, paths: Sequence[Path], encoding: str | None) -> Rows:
    """The decisions that a run has stored, against labels of its own names."""
    rows = [row for path in paths for row in labels.read(path, encoding)]
    corrected.check_ids(run, rows)
    gold = {row.id: row.label.at("pattern") for row in rows if row.label and not row.label.is_noise}
    if not (lines := concordance.lines(run, list(gold))):
        raise NebmrError("these samples have no labels to score against")
    scores: Rows = []
    for base_class in sorted({line["base_class"] for line in lines}):
        own = {
            line["pm_id"]: Label(line["reading"], line["pattern"]) for line in lines if line["base_class"] == base_class
        }
        answers = Submission(run.resolver, base_class, "fine", {i: label.at("pattern") for i, label in own.items()})
        scores += _scored({i: gold[i] for i in own}, answers)
    return scores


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
            rows += _scored(_gold(samples, base_class), answers, {i: d.rule for i, d in decisions.items()})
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
    if not (rows := _scored(_gold(samples, answers.base_class), answers)):
        raise InputError(str(path), None, "the gold files have no labels for these samples")
    return rows


def _gold(samples: Sequence[Sample], base_class: str) -> dict[str, str]:
    return {s.document.doc_id: s.label for s in samples if s.label and s.base_class == base_class}


def _scored(gold: dict[str, str], answers: Submission, rules: dict[str, str] | None = None) -> Rows:
    """No finer than the labels go."""
    if not gold:
        return []
    truth = list(gold.values())
    finest = "coarse" if scheme.NON_LITERAL in truth else "medium" if scheme.METONYMIC in truth else "fine"
    level = min(finest, answers.level, key=scheme.LEVELS.index)
    predicted = [
        label if (label := answers.labels[i]) == scoring.UNKNOWN else scheme.at_level(label, level) for i in gold
    ]
    scores = scoring.score(truth, predicted, level)
    if rules:
        scores += scoring.by_rule(truth, predicted, [rules[doc_id] for doc_id in gold])
    return [{"system": answers.system, "base_class": answers.base_class} | asdict(score) for score in scores]
