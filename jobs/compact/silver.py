"""Names in open text as a BERT teacher sees them, saved line by line so that the step can resume."""

from __future__ import annotations

import csv
import json
import re
from collections.abc import Iterator
from pathlib import Path

import torch
from transformers import pipeline

from jobs.compact import treebanks

TEACHER = "dslim/bert-base-NER"
INNER_CAPITAL = re.compile(r"[^.?!]\s[A-Z][A-Za-z.]")


def open_text(data: Path) -> Iterator[str]:
    folder = data / "training"
    for path in sorted(folder.glob("raw-wikinews/*.csv")):
        with path.open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file):
                yield row["title"]
                yield from row["text"].splitlines()
    for path in sorted([*folder.glob("raw-ntrex/*.txt"), *folder.glob("raw-onestop/*.txt")]):
        yield from path.read_text(encoding="utf-8-sig").splitlines()
    for paragraph in treebanks.paragraphs(treebanks.gum(data), most=3):
        yield " ".join(tree.text for tree in paragraph)


def train(data: Path, work: Path) -> None:
    texts = dict.fromkeys(" ".join(text.split()) for text in open_text(data))
    path = work / "silver.jsonl"
    done = len(path.read_text().splitlines()) if path.exists() else 0
    teacher = pipeline("ner", TEACHER, aggregation_strategy="first", stride=32, device="cpu")
    eight_bit = {torch.nn.Linear: torch.ao.quantization.per_channel_dynamic_qconfig}
    torch.ao.quantization.quantize_dynamic(teacher.model.bert.encoder, eight_bit, inplace=True)
    with path.open("a") as out:
        for text in [text for text in texts if INNER_CAPITAL.search(text)][done:]:
            names = [(n["start"], n["end"], n["entity_group"], float(n["score"])) for n in teacher(text)]
            print(json.dumps({"text": text, "names": names}), file=out, flush=True)
