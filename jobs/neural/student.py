"""Distil a teacher into MiniLM. Student 0, 1 or 2 knows nothing of that fold, not even through its teacher."""

from __future__ import annotations

from pathlib import Path

import torch
from torch.nn import functional

from jobs.neural import teacher
from jobs.neural.teacher import DEVICE, GRITTA, NATURAL, NO_FOLD, SEMEVAL
from nebmr.resolve.neural import fitting, model_file
from nebmr.resolve.neural.features import OUTCOMES
from nebmr.resolve.neural.network import POSITIONS, Encoded, Network

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
EPOCHS, BATCH, RATES = 10, 384, (3e-4, 2e-3)
PARTS = {
    "query": ["attention.self.query"],
    "key_value": ["attention.self.key", "attention.self.value"],
    "mix": ["attention.output.dense"],
    "first_norm": ["attention.output.LayerNorm"],
    "widen": ["intermediate.dense"],
    "narrow": ["output.dense"],
    "second_norm": ["output.LayerNorm"],
}


def untrained() -> Network:
    from transformers import AutoModel, AutoTokenizer

    model, vocabulary = AutoModel.from_pretrained(MODEL), AutoTokenizer.from_pretrained(MODEL).vocab
    pieces = {p: n for p, n in sorted(vocabulary.items(), key=lambda item: item[1]) if is_useful(p)}
    network, embeddings = Network(list(pieces), model.config.hidden_size, len(model.encoder.layer)), model.embeddings
    for ours, theirs in zip(network.layers, (layer.state_dict() for layer in model.encoder.layer), strict=True):
        ours.load_state_dict(
            {
                f"{part}.{kind}": torch.cat([theirs[f"{source}.{kind}"] for source in sources])
                for part, sources in PARTS.items()
                for kind in ("weight", "bias")
            }
        )
    network.norm = embeddings.LayerNorm
    network.pieces.weight.data = embeddings.word_embeddings.weight.data[list(pieces.values())]
    positions = embeddings.position_embeddings.weight + embeddings.token_type_embeddings.weight[0]
    network.positions.weight.data = positions[:POSITIONS].detach()
    network.places.weight.data.zero_()
    return network


def is_useful(piece: str) -> bool:
    return not piece.startswith("[unused") and (piece.isascii() or piece in "£€¥—–…‘’“”")


def train(data: Path, work: Path, fold: str) -> None:
    torch.manual_seed(1)
    examples, network = teacher.load(work), untrained().to(DEVICE)
    teachers = [fold] if fold.isdigit() else ["all", "all", "0", "1", "2"]
    targets = torch.stack([torch.load(work / f"scores-{name}.pt").float() for name in teachers]).mean(0)
    source = examples["source"]
    is_gold = source == SEMEVAL
    targets[is_gold] = (targets[is_gold] + functional.one_hot(examples["outcome"][is_gold].long(), len(OUTCOMES))) / 2
    # Real names count for more than made-up ones, and those in SemEval's texts, which are the BNC's, for more again.
    copies = 1 + (source < GRITTA) + (source == NATURAL) * (1 + (examples["fold"] != NO_FOLD)) + 2 * is_gold
    if fold.isdigit():
        copies[examples["fold"] == int(fold)] = 0
    rows = torch.repeat_interleave(copies)
    fitting.fit(
        network, Encoded(*(examples[name][rows] for name in Encoded._fields)), targets[rows], EPOCHS, BATCH, RATES
    )
    model_file.save(network, work / f"student-{fold}.npz")
