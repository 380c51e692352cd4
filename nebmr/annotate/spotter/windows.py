"""Sentences as rows for a classifier: each token's own vector, side by side with those of its neighbours."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nebmr.annotate.spotter.attributes import NEED_TAGS, SURFACE, Token, features

Sentences = Sequence[Sequence[Token]]
EDGE, FEWEST_USES = Token(""), 2


def laid_out(sentences: Sequence[Sequence[Any]], width: int, edge: Any) -> tuple[list[Any], NDArray[np.int64]]:
    """The distinct tokens, and for each running token the index among them of each token in its window."""
    index, margin = {edge: 0}, [edge] * width
    running = np.array(
        [index.setdefault(t, len(index)) for sentence in (*sentences, ()) for t in (*margin, *sentence)], np.int64
    )
    lengths = [len(sentence) for sentence in sentences]
    places = np.arange(sum(lengths)) + width * np.repeat(np.arange(1, len(lengths) + 1), lengths)
    return list(index), running[places[:, None] + np.arange(-width, width + 1)]


@dataclass
class Encoding:
    """The paper's discrete model, or with `embeddings` (skip-gram or cbow) its continuous one."""

    width: int = 1
    attributes: tuple[str, ...] = SURFACE
    embeddings: str | None = None
    forms: str = "surface"
    dimensions: int = 100
    vocabulary: list[str] = field(default_factory=list)
    vectors: Any = None

    @property
    def needs_tags(self) -> bool:
        return self.forms == "root" if self.embeddings else not NEED_TAGS.isdisjoint(self.attributes)

    def learn(self, sentences: Sentences) -> None:
        if self.embeddings:
            from gensim.models import Word2Vec

            text = [[self._word(token) for token in sentence] for sentence in sentences]
            epochs = min(20, max(5, 2_000_000 // sum(map(len, text))))  # A small corpus needs more passes.
            learnt = Word2Vec(
                text,
                vector_size=self.dimensions,
                window=5,
                min_count=1,
                sg=self.embeddings == "skip-gram",
                epochs=epochs,
                workers=1,
            )
            self.vocabulary, self.vectors = learnt.wv.index_to_key, learnt.wv.vectors - learnt.wv.vectors.mean(0)
            self.vectors /= self.vectors.std(0) + 1e-9  # Penalties and distances assume one scale.
        else:
            uses: Counter[str] = Counter({"edge": FEWEST_USES})
            for token, count in Counter(token for sentence in sentences for token in sentence).items():
                uses.update(dict.fromkeys(features(token, self.attributes), count))
            self.vocabulary = sorted(feature for feature, count in uses.items() if count >= FEWEST_USES)

    def rows(self, sentences: Sentences) -> Any:
        from scipy import sparse

        tokens, windows = laid_out(sentences, self.width, EDGE)
        numbers = {name: n for n, name in enumerate(self.vocabulary)}
        if self.embeddings:  # An unknown word is all zeros.
            own = np.vstack([self.vectors, np.zeros_like(self.vectors[0])])[
                [numbers.get(self._word(t), -1) for t in tokens]
            ]
            return own[windows].reshape(len(windows), -1)
        cells = np.array(
            [(n, numbers[f]) for n, t in enumerate(tokens) for f in features(t, self.attributes) if f in numbers],
            np.int32,
        )
        own = sparse.csr_matrix((np.ones(len(cells), np.float32), tuple(cells.T)), (len(tokens), len(numbers)))
        return sparse.hstack([own[column] for column in windows.T], "csr")

    def _word(self, token: Token) -> str:
        return token.root if self.forms == "root" else token.form
