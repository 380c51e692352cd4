"""Ertopçu et al.'s comparison of window classifiers: python -m jobs.papers.ertopcu DATA turkish|english.

Figures are token error rates on a fifth of the sentences. Word vectors are learnt from these sentences alone.
"""

import random
import re
import sys
from pathlib import Path

import numpy as np

from nebmr.annotate.spotter import classifiers
from nebmr.annotate.spotter.attributes import Token
from nebmr.annotate.spotter.windows import Encoding

# The paper's six discrete methods: attributes, window and classifier.
METHODS = [
    ("IC ID IR IT MP", 4, "rf"),
    ("IC ID IF IT MP RF SF", 1, "mlp"),
    ("IH IM MP RF SF", 0, "mlp"),
    ("C IC IH IO IR MP P RF RP SF", 2, "lp"),
    ("IC IN IP MP RF SF", 1, "mlp"),
    ("IC IP MP RF SF", 1, "mlp"),
]
CONTINUOUS_TOKENS = 25_000  # Trees and neighbours are slow on dense windows. The paper had 13,194 in all.


def turkish(data):
    for path in sorted(p for p in (data / "training/turkish-ner").rglob("*") if p.is_file()):
        sentence = []
        for word in path.read_text(encoding="utf-8").split():
            layers = dict(re.findall(r"\{(\w+)=([^}]*)\}", word))
            if layers.get("turkish") and "namedEntity" in layers:
                root, _, tags = layers.get("morphologicalAnalysis", "").partition("+")
                last = tags.rpartition("^DB+")[2]
                sentence.append(
                    (
                        Token(layers["turkish"], root, last.split("+")[0], re.split(r"[+^]", tags)[0], last),
                        layers["namedEntity"],
                    )
                )
        if sentence:
            yield sentence


def english(data):
    """Universal NER's names over EWT's own lemmas and tags."""
    from jobs.compact import treebanks
    from jobs.compact.named_text import columns

    tagged = {tuple(w[1] for w in tree.words): tree.words for tree in treebanks.ewt(data, "train")}
    for rows in columns(next(data.glob("training/ner-uner-ewt/*train*.iob2"))):
        if words := tagged.get(tuple(row[1] for row in rows)):
            labels = [row[2][2:] if row[2][2:] in ("LOC", "ORG", "PER") else "NONE" for row in rows]
            yield [(Token(w[1], w[2], w[3], w[3]), label) for w, label in zip(words, labels, strict=True)]


def errors(encoding, names, seen, unseen, most=None):
    (rows, labels), (new_rows, new_labels) = (
        (encoding.rows([[token for token, _ in s] for s in part]), np.array([label for s in part for _, label in s]))
        for part in (seen, unseen)
    )
    fitted = (classifiers.fitted(name, rows[:most], labels[:most], bool(encoding.embeddings)) for name in names)
    return [f"{100 * (classifier.predict(new_rows) != new_labels).mean():.2f}" for classifier in fitted]


if __name__ == "__main__":
    sentences = list({"turkish": turkish, "english": english}[sys.argv[2]](Path(sys.argv[1])))
    random.Random(0).shuffle(sentences)
    unseen, seen = sentences[: len(sentences) // 5], sentences[len(sentences) // 5 :]
    print(f"{len(sentences):,} sentences, {sum(map(len, sentences)):,} tokens")
    for n, (attributes, width, name) in enumerate(METHODS, 1):
        encoding = Encoding(width, tuple(attributes.split()))
        encoding.learn([[token for token, _ in sentence] for sentence in seen])
        print(f"method {n}", *errors(encoding, [name], seen, unseen), sep="\t", flush=True)
    names = ["dummy", "lp", "mlp", "nb", "knn", "c45", "rf"]
    print("vectors", *names, sep="\t")
    for kind, forms in (("skip-gram", "surface"), ("skip-gram", "root"), ("cbow", "root")):
        encoding = Encoding(1, (), kind, forms, 50)
        encoding.learn([[token for token, _ in sentence] for sentence in sentences])
        print(f"{kind}, {forms}", *errors(encoding, names, seen, unseen, CONTINUOUS_TOKENS), sep="\t", flush=True)
