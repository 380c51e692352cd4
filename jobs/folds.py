"""SemEval's training samples in three folds, each name in one fold.

Fold 0 is the held-out third: nobody reads it, and the rules and the neural resolver are measured on it.
"""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from nebmr.corpus import semeval
from nebmr.corpus.files import File
from nebmr.corpus.semeval import Sample
from nebmr.records import Document

HELD_OUT = 0
FILES = ("gold/semeval/countries.train.xml", "gold/semeval/companies.train.xml")


def folds(data: Path) -> list[list[Sample]]:
    result: list[list[Sample]] = [[], [], []]
    for file in FILES:
        by_name = defaultdict(list)
        for sample in semeval.samples(File.at(data / file)):
            by_name[re.sub(r"\W", "", sample.name.lower().split()[0])].append(sample)
        parts: list[list[Sample]] = [[], [], []]
        for name in sorted(by_name, key=lambda name: (-len(by_name[name]), name)):
            min(reversed(parts), key=len).extend(by_name[name])
        for fold, part in zip(result, parts, strict=True):
            fold += part
    return result


def unmarked(samples: list[Sample]) -> list[Document]:
    """Their texts with the marks taken out, so that every name must be found."""
    return [replace(s.document, passages=[replace(p, marked=None) for p in s.document.passages]) for s in samples]
