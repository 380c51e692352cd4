"""Sentences with their names, from gold sets and from the teacher, in one tag set and one tokenisation."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

import stanza

from nebmr.annotate.words import as_input, split

CLASSES = {
    "LOC": "LOC GPE FAC location country",
    "ORG": "ORG organisation politicalparty university band corporation group",
    "PER": "PER person writer politician musicalartist scientist researcher",
}
CLASS_OF = {label: name for name, labels in CLASSES.items() for label in labels.split()}
NOT_NAMES = {"O", "OTH", "NUM", "TIME"}
TITLE = re.compile(r"(the|mr|mrs|miss|ms|dr|sir|lady|lord|captain|colonel|aunt|uncle|old|poor|little)\.?", re.I)
Span = tuple[int, int, str]


@dataclass
class Named:
    words: list[str]
    names: list[Span]

    def name(self, span: Span) -> str:
        return " ".join(self.words[span[0] : span[1]])


def named(tokens: list[str], spans: list[Span]) -> Named:
    parts = [[as_input(word) for word in split(token)] for token in tokens]
    starts = [0, *accumulate(map(len, parts))]
    names = [(starts[a], starts[b], CLASS_OF.get(c, "MISC")) for a, b, c in spans if c not in NOT_NAMES]
    return Named([word for part in parts for word in part], sorted(n for n in names if n[0] < n[1]))


def spans_of(tags: list[str]) -> list[Span]:
    spans: list[Span] = []
    for n, tag in enumerate(tags):
        if tag[0] == "I" and spans and spans[-1][1:] == (n, tag[2:]):
            spans[-1] = (spans[-1][0], n + 1, tag[2:])
        elif tag != "O":
            spans.append((n, n + 1, tag[2:]))
    return spans


def columns(path: Path) -> Iterator[list[list[str]]]:
    for block in re.split(r"\n\s*\n", path.read_text(encoding="utf-8")):
        rows = [line.split() for line in block.splitlines() if not line.startswith(("# ", "-DOCSTART-"))]
        if rows := [row for row in rows if len(row) > 1]:
            yield rows


def conll(path: Path, form: int = 0, tag: int = -1) -> Iterator[Named]:
    for rows in columns(path):
        yield named([row[form] for row in rows], spans_of([row[tag] for row in rows]))


def tweets(path: Path) -> Iterator[Named]:
    """Only those whose names are written as in print."""
    for sentence in conll(path):
        is_plain = not any(word[0] in "@#" or "http" in word for word in sentence.words)
        if is_plain and all(sentence.name(span)[0].isupper() for span in sentence.names):
            yield sentence


def litbank(path: Path) -> Iterator[Named]:
    """Its mentions nest and include common nouns; the names are those in capitals once titles are gone."""
    for rows in columns(path):
        tokens, spans = [row[0] for row in rows], []
        for layer in range(1, min(map(len, rows))):
            for start, end, label in spans_of([row[layer] for row in rows]):
                while start < end and TITLE.fullmatch(tokens[start]):
                    start += 1
                is_name = all(t[0].isupper() or t == "of" for t in tokens[start:end]) and 0 < end - start < 5
                if is_name and not any(a < end and start < b for a, b, _ in spans):
                    spans.append((start, end, label))
        covered = {n for start, end, _ in spans for n in range(start, end)}
        missed = (
            t.istitle() and len(t) > 3 and n not in covered and tokens[n - 1].islower()
            for n, t in enumerate(tokens)
            if n and not TITLE.fullmatch(t)
        )
        if not any(missed):
            yield named(tokens, spans)


def docred(path: Path) -> Iterator[Named]:
    for document in json.loads(path.read_text(encoding="utf-8")):
        mentions = [mention for entity in document["vertexSet"] for mention in entity]
        for n, tokens in enumerate(document["sents"]):
            spans: list[Span] = []
            for start, end, label in sorted((*m["pos"], m["type"]) for m in mentions if m["sent_id"] == n):
                if not spans or spans[-1][1] <= start:
                    spans.append((start, end, label))
            yield named(tokens, spans)


def gold(data: Path) -> Iterator[Named]:
    """WikiGold and GeoWebNews are for measuring, and stay out."""
    folder = data / "training"
    for path in sorted(folder.glob("ner-uner-ewt/*train*.iob2")):
        yield from conll(path, form=1, tag=2)
    readers = {
        "ner-crossner/ner_data/*/*.txt": conll,
        "ner-redocred/data/*.json": docred,
        "ner-litbank/*.tsv": litbank,
        "ner-btc/**/*.conll": tweets,
        "ner-wnut17/CONLL-format/data/*/*": tweets,
    }
    for pattern, read in readers.items():
        for path in sorted(folder.glob(pattern)):
            yield from read(path)


def silver(work: Path) -> Iterator[Named]:
    """Sentences in which the teacher is fairly sure of every name."""
    labelled = [json.loads(line) for line in (work / "silver.jsonl").read_text().splitlines()]
    (work / "resources.json").write_text("{}")
    tokenize = stanza.Pipeline(
        dir=str(work),
        processors="tokenize",
        tokenize_model_path=str(work / "compact/tokenize.pt"),
        allow_unknown_language=True,
        download_method=None,
    )
    for paragraph, document in zip(labelled, tokenize.bulk_process([p["text"] for p in labelled]), strict=True):
        for tokens in (sentence.tokens for sentence in document.sentences):
            spans, doubtful = [], False
            for start, end, label, score in paragraph["names"]:
                inside = [n for n, t in enumerate(tokens) if t.start_char < end and start < t.end_char]
                if inside and spans and spans[-1][1] > inside[0]:  # The teacher's words are finer than ours.
                    spans[-1] = (spans[-1][0], inside[-1] + 1, spans[-1][2])
                elif inside:
                    spans.append((inside[0], inside[-1] + 1, label))
                doubtful |= bool(inside) and score < 0.6
            if not doubtful:
                yield named([token.text for token in tokens], spans)
