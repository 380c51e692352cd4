"""Distil the teachers into MiniLM, in two rounds.

The first round knows nothing of the held-out fold, not even through a teacher: it gives the held-out figures
and the temperature. The second goes on from it with all the data, and is the model that ships.
"""

from __future__ import annotations

from pathlib import Path

import torch
from torch import Tensor

from jobs.folds import HELD_OUT
from jobs.neural import examples as stored
from jobs.neural.examples import Example
from jobs.neural.pretrained import pretrained
from nebmr.resolve.neural import model_file, training
from nebmr.resolve.neural.network import POSITIONS, Network, outcome
from nebmr.resolve.rules import Rules

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
# What the rules' verdict adds to the log odds of its own outcome. Set constructions are rare and reliable.
RULE_WEIGHT, CONSTRUCTION_WEIGHT = 0.8, 2.5
CONSTRUCTIONS = {"share-price", "sports-result", "counted-product", "premises", "naming"}


def untrained() -> Network:
    tokenizer, embeddings, layers = pretrained(MODEL)
    pieces = {p: n for p, n in sorted(tokenizer.vocab.items(), key=lambda item: item[1]) if is_useful(p)}
    network = Network(list(pieces), embeddings.word_embeddings.embedding_dim, len(layers))
    network.layers, network.norm = layers, embeddings.LayerNorm
    network.pieces.weight.data = embeddings.word_embeddings.weight.data[list(pieces.values())]
    network.positions.weight.data = (
        embeddings.position_embeddings.weight + embeddings.token_type_embeddings.weight[0]
    )[:POSITIONS].detach()
    network.places.weight.data.zero_()
    return network


def is_useful(piece: str) -> bool:
    return not piece.startswith("[unused") and (piece.isascii() or piece in "£€¥—–…‘’“”")


def soft_targets(work: Path, examples: list[Example], folds: list[int | str]) -> dict[int, Tensor]:
    scored = [torch.load(work / f"scores-pool-{fold}.pt") for fold in folds]
    scores, rules = torch.stack([s.softmax(1) for _, s in scored]).mean(0).log(), Rules()
    for row, n in zip(scores, scored[0][0], strict=True):
        decision = rules.decide(examples[n].mention)
        if decision.rule != "default":
            row[outcome(decision.label)] += CONSTRUCTION_WEIGHT if decision.rule in CONSTRUCTIONS else RULE_WEIGHT
    return dict(zip(scored[0][0], scores.softmax(1), strict=True))


def train(data: Path, work: Path, which: str) -> None:
    """`which` is `held-out`, then `final`."""
    torch.manual_seed(1)
    examples, is_final = stored.load(work), which == "final"
    network = untrained()
    if is_final:
        network.load_state_dict(torch.load(work / "student-held-out.pt"))
    soft = soft_targets(work, examples, [HELD_OUT, "all"] if is_final else [HELD_OUT])
    allowed = [n for n, example in enumerate(examples) if is_final or example.fold != HELD_OUT]
    rows = allowed + [n for n in allowed if examples[n].label]  # Real labels count twice.
    targets = torch.stack([soft[n] if n in soft else training.one_hot([examples[n].label])[0] for n in rows])
    every = [network.encode(example.mention) for example in examples]
    encoded = [every[n] for n in rows]
    training.fit_screen(network, encoded, targets, 2 if is_final else 5, 2e-3)
    training.fit_encoder(network, encoded, targets, 3, 1e-4 if is_final else 1.5e-4)
    torch.save(network.state_dict(), work / f"student-{which}.pt")

    if not is_final:
        unseen = [n for n, example in enumerate(examples) if example.fold == HELD_OUT and example.label]
        found = training.inference_probabilities(network, [every[n] for n in unseen])
        temperature = training.best_temperature(found, training.one_hot(examples[n].label for n in unseen))
        (work / "temperature.txt").write_text(str(temperature))
    training.temper(network, float((work / "temperature.txt").read_text()))
    # Unlabelled names only: the threshold is not fitted to any gold rate.
    pool = [every[n] for n in allowed if examples[n].source == "semeval" and not examples[n].label]
    network.threshold = training.counting_threshold(training.inference_probabilities(network, pool))
    model_file.save(network, work / f"neural-{which}.npz")
    print(which, "threshold", network.threshold, "temperature", (work / "temperature.txt").read_text())
