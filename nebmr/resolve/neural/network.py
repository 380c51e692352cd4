"""The network. A cheap screen reads the parse, then an encoder reads the words, a layer at a time until it is sure."""

from __future__ import annotations

import zlib
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import torch
from tokenizers import BertWordPieceTokenizer
from torch import Tensor, nn

from nebmr.resolve.neural import encoder, features
from nebmr.resolve.neural.calibration import Calibration
from nebmr.resolve.neural.features import OUTCOMES, View

PIECES_A_WORD, POSITIONS = 3, 128
FACTS, MOST_FACTS, SCREEN = 4096, 32, 160
# A name goes no further than the screen, or than each layer, once it is this likely to be literal or not to be.
SURE = (0.9, 0.85, 0.8, 0.7, 0.6, 0.55, 0.5)
BATCH, PADDING = 64, 4


class Encoded(NamedTuple):
    """A row for each mention, padded with zeros."""

    pieces: Tensor
    places: Tensor
    lengths: Tensor
    targets: Tensor
    facts: Tensor
    anchors: Tensor

    def rows(self, rows: Tensor | slice, length: int = POSITIONS) -> Encoded:
        return Encoded(self.pieces[rows, :length], self.places[rows, :length], *(column[rows] for column in self[2:]))

    def to(self, device: torch.device | str) -> Encoded:
        return Encoded(*(column.to(device).long() for column in self))


class Screen(nn.Module):
    def __init__(self, size: int) -> None:
        super().__init__()
        self.facts = nn.EmbeddingBag(FACTS, SCREEN, mode="sum", padding_idx=0)
        nn.init.normal_(self.facts.weight, std=0.02)
        self.anchors = nn.Sequential(
            nn.LayerNorm(size),
            nn.Dropout(0.1),
            nn.Linear(size, 48),
            nn.Flatten(),
            nn.Linear(48 * features.ANCHORS, SCREEN),
        )
        self.mix = nn.Sequential(nn.GELU(), nn.Dropout(0.1), nn.Linear(SCREEN, SCREEN), nn.GELU())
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
        self.exits = nn.ModuleList(nn.Linear(size + SCREEN, len(OUTCOMES)) for _ in range(depth))

        ids = {piece: n for n, piece in enumerate(vocabulary)}
        tokenizer = BertWordPieceTokenizer(ids)
        self._ends = [ids["[CLS]"]], [ids["[SEP]"]]
        self._split = lru_cache(100_000)(
            lambda word: tokenizer.encode(word.replace("’", "'"), add_special_tokens=False).ids[:PIECES_A_WORD] or [0]
        )

    def encode(self, views: Sequence[View]) -> Encoded:
        widths = POSITIONS, POSITIONS, 1, 1, MOST_FACTS, features.ANCHORS
        pieces, places, lengths, targets, facts, anchors = (np.zeros((len(views), n), np.int16) for n in widths)
        for n, view in enumerate(views):
            words = [self._ends[0], *map(self._split, view.words), self._ends[1]]
            row = [piece for word in words for piece in word]
            pieces[n, : len(row)] = row
            places[n, 1 : len(row) - 1] = [p for p, word in zip(view.places, words[1:], strict=False) for _ in word]
            lengths[n], targets[n] = len(row), sum(map(len, words[: view.target + 1]))
            hashed = [1 + zlib.crc32(fact.encode()) % (FACTS - 1) for fact in view.facts[:MOST_FACTS]]
            facts[n, : len(hashed)] = hashed
            anchors[n] = [self._split(word)[0] for word in view.anchors]
        return Encoded(*map(torch.from_numpy, (pieces, places, lengths[:, 0], targets[:, 0], facts, anchors)))

    def forward(self, batch: Encoded) -> Tensor:
        """For training: [stage, mention, outcome], where the screen is the first stage and each layer another."""
        summary = self._glance(batch)
        states, present = self._embed(batch)
        scores, rows = [self.screen.head(summary)], torch.arange(len(states), device=states.device)
        for layer, head in zip(self.layers, self.exits, strict=True):
            assert isinstance(layer, encoder.Layer)
            states = layer(states, layer.key_value(states), present)
            scores.append(head(torch.cat([states[rows, batch.targets], summary], 1)))
        return torch.stack(scores)

    def for_inference(self, device: str) -> Network:
        """Whole-number products and double precision elsewhere keep a result independent of its batch."""
        self.to(device).eval()
        for layer in self.layers:
            assert isinstance(layer, encoder.Layer)
            layer.quantise()
        self.screen.double()
        self.exits.double()
        return self

    @torch.inference_mode()
    def probabilities(self, encoded: Encoded) -> Tensor:
        """[mention, outcome]"""
        encoded = encoded.to(self.pieces.weight.device)
        starts = range(0, len(encoded.lengths), 1024)
        summary = torch.cat([self._glance(encoded.rows(slice(n, n + 1024))) for n in starts])
        found: Tensor = self.screen.head(summary).softmax(1)
        for rows, length in _batches(encoded.lengths, _is_open(found, SURE[0])):
            states, present = self._embed(encoded.rows(rows, length))
            for layer, head, sure in zip(self.layers, self.exits, SURE[1:], strict=True):
                assert isinstance(layer, encoder.Layer)
                memory = layer.key_value(states)
                name = layer(states[torch.arange(len(rows)), encoded.targets[rows], None], memory, present)[:, 0]
                found[rows] = head(torch.cat([name.double(), summary[rows]], 1)).softmax(1)
                if not (is_open := _is_open(found[rows], sure)).any():
                    break
                rows, present = rows[is_open], present[is_open]
                states = layer(states[is_open], memory[is_open], present)
        return found.cpu()

    def _glance(self, batch: Encoded) -> Tensor:
        facts = self.screen.facts(batch.facts)
        summary: Tensor = self.screen.mix(facts + self.screen.anchors(self.pieces(batch.anchors).to(facts.dtype)))
        return summary

    def _embed(self, batch: Encoded) -> tuple[Tensor, Tensor]:
        steps = torch.arange(batch.pieces.shape[1], device=batch.pieces.device)
        states = self.norm(self.pieces(batch.pieces) + self.positions(steps) + self.places(batch.places))
        return states, steps < batch.lengths[:, None]


def _is_open(probabilities: Tensor, sure: float) -> Tensor:
    return (probabilities[:, 0] - 0.5).abs() < sure - 0.5


def _batches(lengths: Tensor, wanted: Tensor) -> Iterator[tuple[Tensor, int]]:
    """A mention's padding depends on its own length alone, since padding changes the rounding."""
    padded = -(-lengths // PADDING) * PADDING
    for length in padded[wanted].unique().tolist():
        for rows in (wanted & (padded == length)).nonzero()[:, 0].split(BATCH):
            yield rows, length
