"""The treebanks that the compact models learn from: EWT, and the openly licensed genres of GUM."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

NON_COMMERCIAL = re.compile(r"GUM_(essay|fiction|letter|podcast|whow)_")
FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL = range(1, 8)


@dataclass
class Tree:
    text: str
    words: list[list[str]]
    opens_paragraph: bool


def read(path: Path) -> list[Tree]:
    """Syntactic words only: the compact tokenizer splits "Britain's" itself."""
    trees, wanted = [], True
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        if document := re.search(r"^# newdoc id = (.*)", block, re.M):
            wanted = not NON_COMMERCIAL.match(document[1])
        if not wanted:
            continue
        rows = [line.split("\t") for line in block.split("\n") if not line.startswith("#")]
        words = [[*r[:FEATS], "_", r[HEAD], r[DEPREL], "_", "_"] for r in rows if r[0].isdigit()]
        text = re.findall(r"^# text = (.*)", block, re.M)[0]
        trees.append(Tree(text, words, bool(re.search(r"^# new(par|doc)", block, re.M))))
    return trees


def ewt(data: Path, part: str) -> list[Tree]:
    return read(data / f"training/ud-ewt/en_ewt-ud-{part}.conllu")


def gum(data: Path) -> list[Tree]:
    paths = sorted((data / "training/ud-gum").glob("*.conllu"))
    return [tree for path in paths for tree in read(path)]


def training(data: Path) -> list[Tree]:
    return ewt(data, "train") + gum(data)


def conllu(trees: list[Tree]) -> str:
    return "".join("".join("\t".join(w) + "\n" for w in tree.words) + "\n" for tree in trees)


def paragraphs(trees: list[Tree], most: int = 8) -> list[list[Tree]]:
    grouped: list[list[Tree]] = []
    for tree in trees:
        if tree.opens_paragraph or not grouped or len(grouped[-1]) == most:
            grouped.append([])
        grouped[-1].append(tree)
    return grouped
