"""A trained spotter: how it is fitted, stored, and used as the gate."""

from __future__ import annotations

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from nebmr.annotate.spotter import classifiers
from nebmr.annotate.spotter.attributes import Token, features
from nebmr.annotate.spotter.windows import Encoding, Sentences, laid_out
from nebmr.errors import ModelError

FORMAT_VERSION = 1
Floats = NDArray[np.float64]


@dataclass
class Spotter:
    """A linear one on discrete attributes is its weights. Any other is its examples, and is fitted again when it is
    opened: scikit-learn's own files are pickles, which run code and do not outlast its versions.
    """

    encoding: Encoding
    classifier: str
    threshold: float = 0.5
    weights: Any = None  # [place in the window, feature], then the bias
    bias: float = 0
    examples: tuple[Sentences, Sequence[bool]] | None = None

    @classmethod
    def trained(cls, encoding: Encoding, classifier: str, sentences: Sentences, is_name: Sequence[bool]) -> Spotter:
        spotter = cls(encoding, classifier, examples=(sentences, is_name))
        if classifier != "lp" or encoding.embeddings:
            return spotter
        weights = spotter._fitted.coef_.reshape(2 * encoding.width + 1, -1).astype(np.float16)
        return replace(spotter, weights=weights, bias=float(spotter._fitted.intercept_[0]), examples=None)

    @cached_property
    def _fitted(self) -> Any:
        assert self.examples
        rows = self.encoding.rows(self.examples[0])
        return classifiers.fitted(self.classifier, rows, np.array(self.examples[1]), bool(self.encoding.embeddings))

    @cached_property
    def _scores_of(self) -> Any:
        """What a token adds at each place in a window. It is worked out once for each distinct token."""
        columns = dict(zip(self.encoding.vocabulary, self.weights.T.tolist(), strict=True))
        nothing = [0.0] * len(self.weights)

        def scores(token: Token | str) -> list[float]:
            own = features(Token(token) if isinstance(token, str) else token, self.encoding.attributes)
            return [*map(sum, zip(nothing, *(columns[f] for f in own if f in columns), strict=True))]

        return lru_cache(200_000)(scores)

    def probabilities(self, sentences: Sequence[Sequence[Token | str]]) -> Floats:
        """That each running token is part of a name."""
        if self.weights is None:
            tokens = [[Token(t) if isinstance(t, str) else t for t in sentence] for sentence in sentences]
            return np.array(self._fitted.predict_proba(self.encoding.rows(tokens))[:, 1])
        distinct, windows = laid_out(sentences, self.encoding.width, "")
        scores = np.array([*map(self._scores_of, distinct)])[windows, np.arange(windows.shape[1])]
        return np.array(1 / (1 + np.exp(-scores.sum(1) - self.bias)))

    def save(self, path: Path) -> None:
        header = {"nebmr_spotter": FORMAT_VERSION, "encoding": vars(self.encoding) | {"vectors": None}}
        header |= {key: getattr(self, key) for key in ("classifier", "threshold", "bias", "examples")}
        arrays = {
            "weights": self.weights,
            "vectors": self.encoding.vectors,
            "header": np.frombuffer(json.dumps(header).encode(), np.uint8),
        }
        with path.open("wb") as file:
            np.savez_compressed(file, **{name: array for name, array in arrays.items() if array is not None})


def load(path: Path) -> Spotter:
    try:
        with np.load(path) as arrays:
            header = json.loads(arrays["header"].tobytes())
            if (version := header.pop("nebmr_spotter")) != FORMAT_VERSION:
                raise ModelError(f"{path} has format {version}, from a later nebmr: upgrade to use it")
            given = header["encoding"] | {
                "vectors": arrays.get("vectors"),
                "attributes": tuple(header["encoding"]["attributes"]),
            }
            if examples := header["examples"]:
                examples[0] = [[Token(*token) for token in sentence] for sentence in examples[0]]
            return Spotter(**header | {"encoding": Encoding(**given), "weights": arrays.get("weights")})
    except OSError as error:
        raise ModelError(f"{path} cannot be read: {error.strerror}") from None
    except (ValueError, KeyError, TypeError, EOFError, BadZipFile, zlib.error):
        raise ModelError(f"{path} is not a model made by `nebmr train spotter`, or is damaged") from None


@lru_cache(maxsize=1)
def as_gate(path: Path, fingerprint: str) -> Spotter:
    spotter = load(path)
    if spotter.encoding.needs_tags:
        raise ModelError(
            f"{path} uses tags or roots, and nothing is tagged yet at the gate: train it on surface attributes"
        )
    return spotter
