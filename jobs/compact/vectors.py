"""What pretrained models know of each lower-cased word, and how a network learns small vectors from it."""

from __future__ import annotations

import math
import re
import zlib
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
import torch
from stanza.models.common.vocab import VOCAB_PREFIX
from stanza.models.pos.vocab import WordVocab
from torch import Tensor, nn

from jobs.compact import treebanks

ENCODER = "google-bert/bert-base-cased"
COMMON_WORDS, ALL_WORDS = 40_000, 90_000  # Past the common words, only likely names earn a row.
FREQUENT_WORDS = 4_000
SPELLABLE = re.compile(r"[^\W\d_][\w.&']{0,19}")


def frequency_ranks() -> tuple[Any, dict[str, int]]:
    """spaCy's large vocabulary, whose keys are in order of frequency, and the rank of each spelling."""
    import spacy

    table = spacy.load("en_core_web_lg", enable=[]).vocab
    return table, {table.strings[key]: n for n, key in enumerate(table.vectors.key2row)}


def train(data: Path, work: Path) -> None:
    from nltk.corpus import wordnet

    table, rank = frequency_ranks()
    seen = defaultdict(int)
    for tree in treebanks.training(data):
        for word in tree.words:
            seen[word[treebanks.FORM].lower()] += 1
    common = [form for form in sorted(seen, key=seen.get, reverse=True) if seen[form] > 3]
    common += [form.lower() for form in rank if SPELLABLE.fullmatch(form)]
    names = [part for s in wordnet.all_synsets("n") for name in s.lemma_names() for part in name.split("_")]
    names = [name for name in names if name[:1].isupper() and name in rank]
    names += [f for f in rank if f[0].isupper() and rank[f] < rank.get(f.lower(), math.inf)]
    words = list(dict.fromkeys(common))[:COMMON_WORDS]
    words += [name.lower() for name in names if SPELLABLE.fullmatch(name) and not name.endswith(".")]
    words = list(dict.fromkeys(words))[:ALL_WORDS]

    casings = [(word, word.capitalize(), word.upper()) for word in words]
    static = np.stack([table.get_vector(min(c, key=lambda f: rank.get(f, math.inf))) for c in casings])
    rarity = [[math.log(rank.get(form, 2e6) + 100) for form in forms] for forms in casings]
    rarity = torch.tensor(rarity)
    endings = torch.randn(4096, 32, generator=torch.Generator().manual_seed(0))
    ending = sum(endings[[zlib.crc32(w[-n:].encode()) % 4096 for w in words]] for n in (1, 2, 3))
    parts = [
        nn.functional.normalize(torch.from_numpy(static)),
        word_piece_components([forms[0] for forms in casings]),
        word_piece_components([min(forms[1:], key=lambda f: rank.get(f, 1e9)) for forms in casings]),
        ending,
    ]
    parts = [(part - part.mean(0)) / part.std() for part in parts]
    features = torch.cat([*parts, rarity - rarity.mean(0), 2 * (rarity[:, 1:] - rarity[:, :1])], 1)
    torch.save({"words": words, "features": features.half()}, work / "vectors.pt")


def word_piece_components(forms: list[str], size: int = 80) -> Tensor:
    from transformers import AutoModel, AutoTokenizer

    table = AutoModel.from_pretrained(ENCODER).get_input_embeddings().weight.detach()
    pieces = AutoTokenizer.from_pretrained(ENCODER)(forms, add_special_tokens=False).input_ids
    table = table - table.mean(0)
    table = table @ torch.pca_lowrank(table, size)[2]
    return torch.stack([table[ids or [0]].mean(0) for ids in pieces])


class SeededEmbedding(nn.Module):
    """Learns a map from fixed features to small vectors, so words absent from training get good ones too."""

    def __init__(self, work: Path, words: int, size: int) -> None:
        super().__init__()
        saved = torch.load(work / "vectors.pt")
        self.vocab = WordVocab([[(word,) for word in saved["words"][:words]]], "en_combined", lower=True)
        features = saved["features"][:words].float()
        self.features = torch.cat([torch.zeros(len(VOCAB_PREFIX), features.shape[1]), features])
        self.project = nn.Sequential(
            nn.Dropout(0.15), nn.Linear(features.shape[1], 192), nn.GELU(), nn.Linear(192, size)
        )
        self.own = nn.Embedding(FREQUENT_WORDS, size, padding_idx=0)
        nn.init.zeros_(self.own.weight)

    def forward(self, ids: Tensor) -> Tensor:
        distinct, places = ids.unique(return_inverse=True)
        vectors = self.project(self.features[distinct]) + self.own(distinct * (distinct < FREQUENT_WORDS))
        return nn.functional.embedding(places, vectors)

    def baked(self) -> nn.Embedding:
        """The plain table that stanza expects in this place."""
        return nn.Embedding.from_pretrained(self.eval()(torch.arange(len(self.features))).detach())
