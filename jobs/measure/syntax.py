"""The tagger, lemmatiser and parser on EWT's test set with gold tokens, and the tokenizer on its raw text."""

import io
import sys
from pathlib import Path

import torch
from udtools import udeval

from jobs.compact import treebanks
from jobs.compact.treebanks import FORM, Tree
from nebmr.annotate.model_folders import COMPACT
from nebmr.annotate.networks import loading, parser, tagger, tokenizer

trees = treebanks.ewt(Path(sys.argv[1]), "test")
processors = loading.load(COMPACT, "cpu", "")


def scores(conllu: str, *measures: str) -> None:
    gold, found = (udeval.load_conllu(io.StringIO(text), "", {}) for text in (treebanks.conllu(trees), conllu))
    result = udeval.evaluate(gold, found)
    print(", ".join(f"{measure} {100 * result[measure].f1:.1f}" for measure in measures))


forms = [[word[FORM] for word in tree.words] for tree in trees]
with torch.inference_mode():
    upos, xpos = tagger.tag(processors["pos"], forms)
    lemmas = tagger.lemmatise(processors["lemma"], forms, upos)
    parses = parser.parse(processors["depparse"], forms, lemmas, upos, xpos)
predicted = [
    Tree(
        "",
        [[str(n), *w[:4], "_", str(w[4]), w[5], "_", "_"] for n, w in enumerate(zip(*columns, *parse, strict=True), 1)],
        False,
    )
    for *columns, parse in zip(forms, lemmas, upos, xpos, parses, strict=True)
]
scores(treebanks.conllu(predicted), "UPOS", "XPOS", "Lemmas", "UAS", "LAS")

texts = [" ".join(" ".join(tree.text for tree in paragraph).split()) for paragraph in treebanks.paragraphs(trees)]
with torch.inference_mode():
    found = [
        [text[a:b] for a, b in s]
        for text, split in zip(texts, tokenizer.tokenize(processors, texts), strict=True)
        for s in split
    ]
chains = [[[str(n), form, *"____", str(n - 1), "dep", *"__"] for n, form in enumerate(s, 1)] for s in found]
scores(treebanks.conllu([Tree("", words, False) for words in chains]), "Words", "Sentences")
