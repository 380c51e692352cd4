"""Training a name spotter on a run's own names, or on tokens that a user has labelled."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import Any, NamedTuple

import numpy as np

from nebmr.annotate import gate
from nebmr.annotate.spotter.attributes import ATTRIBUTES, Token
from nebmr.annotate.spotter.model import Spotter
from nebmr.annotate.spotter.windows import Encoding
from nebmr.corpus.files import File
from nebmr.errors import NebmrError
from nebmr.store.run import StoredRun

HELD_OUT, FEWEST_NAMES = 0.2, 20
MOST_TOKENS, MOST_STORED_TOKENS = 3_000_000, 200_000  # The second is for spotters that are fitted anew when opened.


class Labelled(NamedTuple):
    tokens: list[Token]
    classes: list[str | None]


def of_run(run: StoredRun) -> Iterator[Labelled]:
    for words in run.trees():
        yield Labelled([Token(w.form, w.lemma, w.upos, w.upos) for w in words], [w.entity for w in words])


def of_columns(file: File) -> Iterator[Labelled]:
    """CoNLL's layout: a token a line, its form first and its tag last, and an empty line after each sentence."""
    classes = {"LOC": "location", "GPE": "location", "ORG": "organisation", "PER": "person"}
    for _, block in groupby(enumerate(file.lines(), 1), lambda pair: pair[1].isspace()):
        rows = [(n, line.split()) for n, line in block if line.strip() and not line.startswith(("-DOCSTART-", "# "))]
        if short := [n for n, row in rows if len(row) < 2]:
            raise file.error("a line needs a form and a tag, such as O or B-LOC", short[0])
        if rows:
            tags = [row[-1].upper().rpartition("-")[2][:3] for _, row in rows]
            yield Labelled(
                [Token(row[0], row[0].lower(), row[1] * (len(row) > 2)) for _, row in rows], [*map(classes.get, tags)]
            )


def train(
    labelled: Iterator[Labelled],
    classes: Sequence[str],
    encoding: Encoding,
    classifier: str,
    recall: float,
    lower_case: bool,
) -> tuple[Spotter, dict[str, Any]]:
    """A fifth of the text, in blocks so that it has names of its own, sets the threshold and gives the figures."""
    if unknown := set(encoding.attributes) - ATTRIBUTES.keys():
        raise NebmrError(f"there is no attribute {min(unknown)}; they are {', '.join(ATTRIBUTES)}")
    sentences, size = [], 0
    for tokens, found in labelled:
        sentences.append(Labelled([t._replace(form=t.form.lower()) for t in tokens] if lower_case else tokens, found))
        if (size := size + len(tokens)) > MOST_TOKENS:
            break
    step = max(1, len(sentences) // 50)
    blocks = [sentences[n : n + step] for n in range(0, len(sentences), step)]
    random.Random(0).shuffle(blocks)
    cut = round(len(blocks) * HELD_OUT)
    unseen, seen = ([s for block in part for s in block] for part in (blocks[:cut], blocks[cut:]))
    if (
        min(sum(any(c in classes for c in s.classes) for s in part) for part in (seen, unseen))
        < FEWEST_NAMES * HELD_OUT
    ):
        raise NebmrError(
            f"a spotter needs more sentences with names of {' or '.join(classes)}: at least {FEWEST_NAMES}"
        )
    encoding.learn([s.tokens for s in (sentences if encoding.embeddings else seen)])
    if classifier != "lp" or encoding.embeddings:
        seen = list(islice(random.Random(0).sample(seen, len(seen)), len(sentences) * MOST_STORED_TOKENS // size))
    spotter = Spotter.trained(
        encoding, classifier, [s.tokens for s in seen], [c in classes for s in seen for c in s.classes]
    )

    probabilities = spotter.probabilities([s.tokens for s in unseen])
    lengths = np.array([len(s.tokens) for s in unseen])
    best = np.maximum.reduceat(probabilities, np.cumsum(lengths) - lengths)
    names = np.array([sum(c in classes for c, _ in groupby(s.classes)) for s in unseen])
    spotter.threshold = float(np.quantile(np.repeat(best, names), 1 - recall, method="lower"))
    is_name = np.array([c in classes for s in unseen for c in s.classes])
    figures = {
        "tokens": size,
        "error": float(((probabilities > 0.5) != is_name).mean()),
        "dummy_error": float(is_name.mean()),
    }
    by_capitals = np.array([gate.may_hold_name(t.form for t in s.tokens) for s in unseen])
    for prefix, passes in {"": best >= spotter.threshold, "capitals_": by_capitals}.items():
        figures |= {
            f"{prefix}recall": float(names @ passes / names.sum()),
            f"{prefix}words_passed": float(lengths @ passes / lengths.sum()),
        }
    return spotter, figures
