"""The network. A cheap screen reads the parse and settles the plain cases; an encoder reads the rest."""

from __future__ import annotations

import zlib
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

import torch
from tokenizers import BertWordPieceTokenizer
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from nebmr import scheme
from nebmr.grammar import Mention
from nebmr.resolve.neural import encoder, features
from nebmr.resolve.neural.calibration import Calibration

# "people" is place-for-people or organisation-for-members, and "other" any pattern too rare to learn.
OUTCOMES = (scheme.LITERAL, "people", "product", scheme.MIXED, "other")
WIDTH, PIECES_A_WORD, POSITIONS = 11, 3, 128
FACTS, SCREEN = 4096, 160
SETTLED = 0.75  # The screen's word is taken when it is this sure, either way.
BATCH = 32


def outcome(label: str) -> int:
    """The output that stands for a fine-grained label."""
    name = label.rpartition("-")[2].replace("members", "people")
    return OUTCOMES.index(name if name in OUTCOMES else "other")


class Encoded(NamedTuple):
    pieces: list[int]
    places: list[int]
    target: int
    facts: list[int]
    anchors: list[int]


class Screen(nn.Module):
    def __init__(self, size: int) -> None:
        super().__init__()
        self.facts = nn.EmbeddingBag(FACTS, SCREEN, mode="sum")
        nn.init.normal_(self.facts.weight, std=0.02)
        self.anchors = nn.Sequential(
            nn.LayerNorm(size),
            nn.Dropout(0.2),
            nn.Linear(size, 48),
            nn.Flatten(),
            nn.Linear(48 * features.ANCHORS, SCREEN),
        )
        self.mix = nn.Sequential(nn.GELU(), nn.Dropout(0.2), nn.Linear(SCREEN, SCREEN), nn.GELU())
        self.head = nn.Linear(SCREEN, len(OUTCOMES))


class Network(nn.Module):
    def __init__(self, vocabulary: list[str], size: int, depth: int) -> None:
        super().__init__()
        self.vocabulary, self.size, self.depth = vocabulary, size, depth
        self.calibration = Calibration()
        self.pieces = nn.Embedding(len(vocabulary), size).requires_grad_(False)
        self.positions, self.places = nn.Embedding(POSITIONS, size), nn.Embedding(len(features.PLACES), size)
        self.norm = nn.LayerNorm(size)
        self.layers = nn.ModuleList(encoder.Layer(size) for _ in range(depth))
        self.screen = Screen(size)
        self.head = nn.Linear(size + SCREEN, len(OUTCOMES))

        ids = {piece: n for n, piece in enumerate(vocabulary)}
        tokenizer = BertWordPieceTokenizer(ids)
        self._ends = ids["[CLS]"], ids["[SEP]"]
        self._split = lru_cache(100_000)(
            lambda word: tokenizer.encode(word.replace("’", "'"), add_special_tokens=False).ids[:PIECES_A_WORD] or [0]
        )

    def encode(self, mention: Mention) -> Encoded:
        view = features.view(mention, WIDTH)
        words = [self._split(word) for word in view.words]
        return Encoded(
            [self._ends[0], *(piece for word in words for piece in word), self._ends[1]],
            [
                features.OUTSIDE,
                *(p for p, word in zip(view.places, words, strict=True) for _ in word),
                features.OUTSIDE,
            ],
            1 + sum(map(len, words[: view.target])),
            [zlib.crc32(fact.encode()) % FACTS for fact in view.facts],
            [self._split(word)[0] for word in view.anchors],
        )

    def glance(self, batch: Sequence[Encoded]) -> Tensor:
        """The screen's summary of each mention."""
        offsets = [0, *accumulate(len(e.facts) for e in batch[:-1])]
        facts = self.screen.facts(self._ids([fact for e in batch for fact in e.facts]), self._ids(offsets))
        anchors = self.screen.anchors(self.pieces(self._ids([e.anchors for e in batch])).to(facts.dtype))
        summary: Tensor = self.screen.mix(facts + anchors)
        return summary

    def read(self, batch: Sequence[Encoded], summary: Tensor) -> Tensor:
        """The encoder's scores."""
        pieces, places = (pad_sequence([self._ids(e[n]) for e in batch], batch_first=True) for n in (0, 1))
        lengths = [len(e.pieces) for e in batch]
        present = None if min(lengths) == max(lengths) else self._ids(range(max(lengths))) < self._ids(lengths)[:, None]
        states = self.norm(self.pieces(pieces) + self.positions.weight[: max(lengths)] + self.places(places))
        names = encoder.name_vectors(self.layers, states, present, self._ids([e.target for e in batch]))
        scores: Tensor = self.head(torch.cat([names.to(summary.dtype), summary], 1))
        return scores

    def for_inference(self, device: str) -> Network:
        """Whole-number products and double precision elsewhere keep a result independent of its batch."""
        self.to(device).eval()
        for layer in self.layers:
            assert isinstance(layer, encoder.Layer)
            layer.quantise()
        self.screen.double()
        self.head.double()
        return self

    @torch.inference_mode()
    def probabilities(self, encoded: Sequence[Encoded]) -> Tensor:
        """[mention, outcome]. Batches hold sequences of one length, since padding would change the rounding."""
        summary = torch.cat([self.glance(encoded[n : n + 1024]) for n in range(0, len(encoded), 1024)])
        found: Tensor = self.screen.head(summary).softmax(1)
        is_open = (found[:, 0] < SETTLED) & (found[:, 0] > 1 - SETTLED)
        unsettled = sorted((len(encoded[n].pieces), n) for n in is_open.nonzero()[:, 0].tolist())
        for _, group in groupby(unsettled, lambda pair: pair[0]):
            alike = [n for _, n in group]
            for rows in (alike[k : k + BATCH] for k in range(0, len(alike), BATCH)):
                found[rows] = self.read([encoded[n] for n in rows], summary[rows]).softmax(1)
        return found.cpu()

    def _ids(self, values: object) -> Tensor:
        return torch.tensor(values, device=self.pieces.weight.device)
