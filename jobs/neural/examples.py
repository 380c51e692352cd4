"""Parse the labelled examples and the unlabelled pool once, into WORK/examples.pickle."""

from __future__ import annotations

import hashlib
import pickle
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from lxml import etree

from jobs.compact import treebanks
from jobs.compact.named_text import columns
from jobs.compact.silver import open_text
from jobs.folds import folds, unmarked
from nebmr.corpus.xml import text_of
from nebmr.grammar import Mention
from nebmr.pipeline import direct
from nebmr.pipeline.job import Job
from nebmr.records import Document, Passage, Span

EVERYDAY = "everyday"
HERE = Path(__file__).parent
POOL = {"semeval": 9_000, "open": 8_000, "reuters": 3_000, "hansard": 2_000, "wikipedia": 1_000}


@dataclass
class Example:
    mention: Mention
    source: str
    label: str | None = None
    fold: int | None = None  # of the SemEval sample that its text comes from

    @property
    def part(self) -> str:
        return "labelled" if self.label else EVERYDAY if self.source == EVERYDAY else "pool"


def paragraph(text: str) -> Document:
    """Named by its hash, so that a label can refer to a name in open text without quoting the text."""
    text = " ".join(text.split())
    return Document(hashlib.sha256(text.encode()).hexdigest()[:10], "", [Passage(text)] if text else [])


def model_labels(part: str) -> dict[str, str]:
    return dict(line.split("\t") for line in (HERE / f"labels-{part}.tsv").read_text().splitlines())


def checked(data: Path) -> list[tuple[Mention, str]]:
    """A random sample of the names in open text, model-labelled as literal or not, and kept out of training."""
    labels = {pm_id: label for pm_id, label in model_labels("check").items() if label != "unsure"}
    wanted = {pm_id.split(":")[0] for pm_id in labels}
    documents = {d.doc_id: d for d in map(paragraph, open_text(data)) if d.doc_id in wanted}
    return [(m, labels[m.pm.pm_id]) for m in direct.mentions(documents.values(), Job()) if m.pm.pm_id in labels]


def written() -> Iterator[tuple[Document, str]]:
    for n, line in enumerate((HERE / "written.txt").read_text().splitlines()):
        if line.startswith("="):
            _, label, base_class = line.split()
        elif "[" in line:
            span = Span(line.index("["), line.index("]") - 1, base_class)
            yield Document(f"written/{n}", "", [Passage(re.sub(r"[][]", "", line), True, marked=[span])]), label


def unlabelled(data: Path) -> dict[str, list[str]]:
    def contexts(pattern: str) -> list[str]:
        lines = [line for path in sorted(data.glob(pattern)) for line in path.read_text().splitlines()]
        return [line.split("<SEP>")[-1].replace("<ENT>", "") for line in lines]

    debates = [etree.parse(path) for path in sorted(data.glob("corpora/hansard/debates2016*.xml"))]
    return {
        "open": list(open_text(data)),
        "reuters": contexts("gold/conll-gritta/*.txt"),
        "hansard": [text_of(p) or "" for debate in debates for p in debate.iterfind(".//speech/p")],
        "wikipedia": contexts("gold/wimcor-sample/wiki_TEAM_train.txt")[:300],
    }


def everyday_text(data: Path) -> Iterator[Document]:
    """Fiction, mail, reviews and tweets, whose streets, inns and fragments are nothing like SemEval's names."""
    folder = data / "training"
    for path in sorted([*folder.glob("ner-litbank/*.tsv"), *folder.glob("ner-btc/**/*.conll")]):
        sentences = [
            [row[0] for row in rows if row[0][0] not in "@#" and "http" not in row[0]] for rows in columns(path)
        ]
        yield Document(path.stem, "", [Passage(" ".join(tokens), True, tokens) for tokens in sentences if tokens])
    yield Document("ewt", "", [Passage(" ".join(tree.text.split()), True) for tree in treebanks.ewt(data, "train")])
    for path in sorted(folder.glob("wsd-semcor/*br-[eklmnpr]*")):
        sentences = [re.findall(r">([^<>\s]+)</(?:wf|punc)>", s) for s in path.read_text().split("</s>")]
        sentences = [" ".join(tokens).replace("_", " ").split() for tokens in sentences]
        yield Document(path.name, "", [Passage(" ".join(tokens), True, tokens) for tokens in sentences if tokens])


def add_everyday(data: Path, work: Path) -> None:
    found = direct.mentions(everyday_text(data), Job())
    added = [Example(mention, EVERYDAY) for mention in random.Random(1).sample(found, min(len(found), 8_000))]
    print(len(found), "found")
    (work / "examples.pickle").write_bytes(pickle.dumps([e for e in load(work) if e.source != EVERYDAY] + added))


def load(work: Path) -> list[Example]:
    return pickle.loads((work / "examples.pickle").read_bytes())


def run(data: Path, work: Path) -> None:
    job, chance = Job(), random.Random(1)
    labelled, pools = [], {source: [] for source in POOL}
    for fold, samples in enumerate(folds(data)):
        gold = direct.mentions([sample.document for sample in samples], job)
        labelled += [Example(m, "semeval", s.label, fold) for m, s in zip(gold, samples, strict=True)]
        taken = {mention.pm.pm_id for mention in gold}
        pools["semeval"] += [
            Example(m, "semeval", None, fold)
            for m in direct.mentions(unmarked(samples), job)
            if m.pm.pm_id not in taken
        ]
    documents, labels = zip(*written(), strict=True)
    labelled += [Example(m, "written", label) for m, label in zip(direct.mentions(documents, job), labels, strict=True)]

    known = model_labels("train")
    kept_out = {pm_id.split(":")[0] for pm_id in model_labels("check")}
    for source, texts in unlabelled(data).items():
        for mention in direct.mentions({d.doc_id: d for d in map(paragraph, texts)}.values(), job):
            if mention.pm.doc_id not in kept_out:
                label = known.get(mention.pm.pm_id)
                (labelled if label else pools[source]).append(Example(mention, source, label))

    def interest(example: Example) -> float:
        """Names after "in", and long lists of names, are nearly all literal and teach little."""
        pm = example.mention.pm
        weight = 0.15 if pm.preposition == "in" else 3 if "ject" in pm.role else 1
        return chance.random() ** (1 / weight)

    pool = [e for source, n in POOL.items() for e in sorted(pools[source], key=interest, reverse=True)[:n]]
    print(
        len(labelled), "labelled;", {source: len(found) for source, found in pools.items()}, "found;", len(pool), "kept"
    )
    (work / "examples.pickle").write_bytes(pickle.dumps(labelled + pool))
