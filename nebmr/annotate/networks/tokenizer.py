"""Paragraphs into sentences and words, with character offsets."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import torch
from stanza import Document
from stanza.models.tokenization.data import PER_CHAR_FEAT_FUNCS, STRUCTURAL_FEATURES
from stanza.models.tokenization.utils import update_pred_regex

from nebmr.annotate.networks.batches import Integers, batches, device_of, halving

Offsets = tuple[int, int]
INSIDE, WORD_END, SENTENCE_END, MULTIWORD_END, MULTIWORD_SENTENCE_END = range(5)
LONGEST_STRETCH = 10_000
# Past the limit, break after the last sentence, else the last word, that fits.
STRETCH = re.compile(
    rf".{{1,{LONGEST_STRETCH}}}\Z|.{{1,{LONGEST_STRETCH}}}(?<=[a-z]{{3}}[.?!])(?= [A-Z])"
    rf"|.{{1,{LONGEST_STRETCH}}}(?= )|.{{1,{LONGEST_STRETCH}}}",
    re.S,
)
MAY_HOLD_ADDRESS = re.compile(r"@|\w\.[a-z]{2}")


@halving
def tokenize(processors: dict[str, Any], texts: Sequence[str]) -> list[list[list[Offsets]]]:
    """For each text, its sentences as the offsets of their words."""
    stretches = [(n, match.start(), match[0]) for n, text in enumerate(texts) for match in STRETCH.finditer(text)]
    results: list[list[list[Offsets]]] = [[] for _ in texts]
    multiwords: list[tuple[list[Offsets], Offsets, str]] = []
    for k, labels in sorted(_labels(processors["tokenize"].trainer, [s[2] for s in stretches]), key=lambda x: x[0]):
        n, shift, text = stretches[k]
        start, sentence = 0, []
        ends = np.flatnonzero(labels)
        for end, label in zip((ends + 1).tolist(), labels[ends].tolist(), strict=True):
            if token := text[start:end].strip():
                start = text.index(token, start)
                sentence.append((shift + start, shift + start + len(token)))
                if label >= MULTIWORD_END:
                    multiwords.append((sentence, sentence[-1], token))
            start = end
            if sentence and label in (SENTENCE_END, MULTIWORD_SENTENCE_END):
                results[n].append(sentence)
                sentence = []
    if multiwords and "mwt" in processors:
        _expand(processors["mwt"], multiwords)
    return results


def _labels(trainer: Any, texts: Sequence[str]) -> Iterator[tuple[int, Integers]]:
    device = device_of(trainer.model)
    # Stanza's networks saw one padding character after each paragraph.
    for batch in batches([len(text) + 1 for text in texts], device, scale=16):
        chosen = [texts[n] for n in batch.sentences]
        units, features = (torch.from_numpy(a).to(device) for a in _inputs(trainer, chosen))
        raw = [[*text, "<PAD>"] for text in chosen] if trainer.model.charmodel else None
        best = trainer.model(units, features, batch.lengths.tolist(), raw).argmax(2).cpu().numpy()
        for n, text, row in zip(batch.sentences.tolist(), chosen, best, strict=True):
            labels = row[: len(text)]
            labels[-1] = SENTENCE_END if labels[-1] <= SENTENCE_END else MULTIWORD_SENTENCE_END
            yield n, update_pred_regex(text, labels) if MAY_HOLD_ADDRESS.search(text) else labels


def _inputs(trainer: Any, texts: list[str]) -> tuple[Any, Any]:
    wanted = trainer.args["feat_funcs"]
    lengths = np.array([len(text) for text in texts])
    steps = np.arange(lengths[0] + 1)
    present = steps < lengths[:, None]
    codes, ids = np.unique(np.frombuffer("".join(texts).encode("utf-32-le"), np.uint32), return_inverse=True)
    characters = [chr(code) for code in codes]

    def laid_out(values: list[int]) -> Any:
        grid = np.zeros(present.shape, np.int64)
        grid[present] = np.array(values)[ids]
        return grid

    features = [laid_out([*map(PER_CHAR_FEAT_FUNCS[f], characters)]) for f in wanted if f in PER_CHAR_FEAT_FUNCS]
    if "end_of_para" in wanted:
        features.append(steps == lengths[:, None] - 1)
    if "start_of_para" in wanted:
        features.append(present & (steps == 0))
    for pattern in (pattern for name, pattern in STRUCTURAL_FEATURES.items() if name in wanted):
        features.append(np.zeros(present.shape))
        for row, text in zip(features[-1], texts, strict=True):
            for match in pattern.finditer(text):
                row[match.start() : match.end()] = 1
    return laid_out(trainer.vocab.map(characters)), np.stack(features, 2).astype(np.float32)


def _expand(processor: Any, multiwords: list[tuple[list[Offsets], Offsets, str]]) -> None:
    """Split "Britain's" in place. A token whose words are not its own letters stays whole, to keep offsets."""
    tokens = sorted({token for _, _, token in multiwords})
    document = processor.process(Document([[{"id": (1,), "text": t, "misc": "MWT=Yes"}] for t in tokens]))
    parts = {t: [word.text for word in s.words] for t, s in zip(tokens, document.sentences, strict=True)}
    for sentence, offsets, token in multiwords:
        if "".join(parts[token]) == token:
            ends = (offsets[0] + np.cumsum([len(part) for part in parts[token]])).tolist()
            n = sentence.index(offsets)
            sentence[n : n + 1] = zip([offsets[0], *ends], ends, strict=False)
