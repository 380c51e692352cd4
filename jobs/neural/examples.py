"""Parse every example, and store it as the teacher and the student will read it."""

from __future__ import annotations

import random
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from transformers import AutoTokenizer

from jobs.folds import folds, unmarked
from jobs.neural import slots, student, teacher, texts
from jobs.neural.teacher import GRITTA, NATURAL, NO_FOLD, NO_LABEL, OURS, SEMEVAL, SLOT, WEAK
from nebmr import grammar
from nebmr.corpus import stretches
from nebmr.grammar import Mention
from nebmr.pipeline import direct
from nebmr.pipeline.job import Job
from nebmr.pipeline.order import annotator
from nebmr.records import Document
from nebmr.resolve.neural import features
from nebmr.resolve.neural.features import outcome

TEACHER_WIDTH, TEACHER_PIECES = 17, 96
NO_SPACE_BEFORE = re.compile(r"[,.;:?!)%]|['’]s?|n['’]t")
Example = tuple[Mention, int, int, int]  # with its source, outcome and fold


def found(labelled: texts.Labelled) -> list[tuple[Mention, str]]:
    documents, labels = labelled
    return [(m, labels[m.pm.pm_id]) for m in direct.mentions(documents, Job()) if m.pm.pm_id in labels]


def labelled(data: Path) -> Iterator[Example]:
    for fold, samples in enumerate(folds(data)):
        gold = direct.mentions([sample.document for sample in samples], Job())
        yield from ((m, SEMEVAL, outcome(s.label), fold) for m, s in zip(gold, samples, strict=True))
    news = found(texts.geowebnews(data, 0))
    sources = [
        (OURS, found(texts.written())),
        (WEAK, found(texts.model_labelled(data, "train"))),
        (WEAK, [pair for pair in news if pair[0].pm.name_class != "country"]),  # Here the two schemes agree.
        (GRITTA, news + found(texts.gritta(data))),
        *((WEAK, found(texts.wimcor(data, k, "train"))[: 300 if k == "LOCATION" else 110]) for k in texts.WIMCOR),
    ]
    yield from ((m, source, outcome(label), NO_FOLD) for source, pairs in sources for m, label in pairs)


def pool(documents: list[Document], fold: int, eagerness: float) -> Iterator[Example]:
    """Each name as its own class and as the other, then names in the place of other noun phrases."""
    chance = random.Random(1)
    for sentences in annotator(Job(parse="all")).annotate(stretches.cut(documents)):
        around = [None, *sentences, None]
        for before, sentence, after in zip(around, sentences, around[2:], strict=False):
            context = [s.text if s and s.doc_id == sentence.doc_id else "" for s in (before, after)]
            for pm in sentence.pms:
                if fold == NO_FOLD and pm.preposition == "in" and chance.random() < 0.6:
                    continue  # These are nearly all literal, and teach little.
                for base_class in features.STAND_INS:
                    words = grammar.tree(sentence.parse)
                    mention = Mention(replace(pm, base_class=base_class), words, sentence.text, *context)
                    yield mention, NATURAL if base_class == pm.base_class else SLOT, NO_LABEL, fold
            if sentence.parse and sentence.words > 4:
                yield from ((m, SLOT, NO_LABEL, fold) for m in slots.mentions(sentence, chance, eagerness))


def store(examples: Iterator[Example], path: Path) -> None:
    network, tokenizer, parts = student.untrained(), AutoTokenizer.from_pretrained(teacher.MODEL), []
    while batch := list(islice(examples, 2000)):
        mentions, sources, outcomes, numbers = zip(*batch, strict=True)
        views = [features.view(mention, TEACHER_WIDTH) for mention in mentions]
        spaced = [[w if NO_SPACE_BEFORE.fullmatch(w) else f" {w}" for w in view.words] for view in views]
        left = tokenizer(["".join(s[: v.target]) for s, v in zip(spaced, views, strict=True)]).input_ids
        right = tokenizer(["".join(s[v.target :]) for s, v in zip(spaced, views, strict=True)]).input_ids
        ids = np.full((len(batch), TEACHER_PIECES), tokenizer.pad_token_id, np.uint16)
        left = [row[:1] + row[1:-1][-TEACHER_PIECES // 2 :] for row in left]
        for row, first, second in zip(ids, left, right, strict=True):
            whole = (first + second[1:])[:TEACHER_PIECES]
            row[: len(whole)] = whole
        encoded = network.encode([features.view(mention) for mention in mentions])
        columns = {"source": sources, "outcome": outcomes, "fold": numbers, "name_at": [*map(len, left)]}
        columns["is_place"] = [mention.pm.base_class == "location" for mention in mentions]
        parts.append({"ids": ids, **{k: np.int8(v) for k, v in columns.items()}, **encoded._asdict()})
    np.savez(path, **{name: np.concatenate([part[name] for part in parts]) for name in parts[0]})


def run(data: Path, work: Path, part: str) -> None:
    """`part` is `semeval` or `open`, which can run side by side."""

    def semeval() -> Iterator[Example]:
        yield from labelled(data)
        for fold, samples in enumerate(folds(data)):
            yield from pool(unmarked(samples), fold, 3)

    torch.set_num_threads(1)
    store(semeval() if part == "semeval" else pool(list(texts.unlabelled(data)), NO_FOLD, 1.5), work / f"{part}.npz")
