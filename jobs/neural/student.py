"""Distil the teachers into MiniLM, in three rounds.

The first round knows nothing of the held-out fold, not even through a teacher: it gives the held-out figures
and the calibration. The second goes on with all of SemEval, and the third, which ships, adds everyday text.
"""

from __future__ import annotations

from pathlib import Path

import torch
from torch import Tensor

from jobs.folds import HELD_OUT
from jobs.neural import examples as stored
from jobs.neural.examples import Example
from jobs.neural.pretrained import pretrained
from nebmr.resolve.neural import calibration, model_file, training
from nebmr.resolve.neural.network import POSITIONS, Network, outcome
from nebmr.resolve.neural.resolver import Neural
from nebmr.resolve.rules import RELIABLE, Rules

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
# What the rules' verdict adds to the log odds of its own outcome. Set constructions are rare and reliable.
RULE_WEIGHT, CONSTRUCTION_WEIGHT = 0.8, 2.5
TEMPERATURE = 1.6  # Students are overconfident by about this much on the held-out fold.
# The round that it goes on from, the teachers of each part, epochs for the screen and the encoder, and the rate.
ROUNDS = {
    "held-out": (None, {"pool": ["0"]}, 5, 3, 1.5e-4),
    "full": ("held-out", {"pool": ["0", "1", "all"]}, 2, 6, 1.2e-4),
    "final": ("full", {"pool": ["0", "1", "all"], "everyday": ["all"]}, 2, 1, 6e-5),
}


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


def soft_targets(work: Path, examples: list[Example], part: str, teachers: list[str]) -> dict[int, Tensor]:
    scored = [torch.load(work / f"scores-{part}-{teacher}.pt") for teacher in teachers]
    scores, rules = torch.stack([s.softmax(1) for _, s in scored]).mean(0).log(), Rules()
    for row, n in zip(scores, scored[0][0], strict=True):
        decision = rules.decide(examples[n].mention)
        if decision.rule != "default":
            row[outcome(decision.label)] += CONSTRUCTION_WEIGHT if decision.rule in RELIABLE else RULE_WEIGHT
    return dict(zip(scored[0][0], scores.softmax(1), strict=True))


def train(data: Path, work: Path, which: str) -> None:
    torch.manual_seed(1)
    examples, network = stored.load(work), untrained()
    after, teachers, screen_epochs, epochs, rate = ROUNDS[which]
    if after:
        network.load_state_dict(torch.load(work / f"student-{after}.pt"))
    soft = {n: row for part in teachers for n, row in soft_targets(work, examples, part, teachers[part]).items()}
    allowed = [n for n, e in enumerate(examples) if (e.label or n in soft) and (after or e.fold != HELD_OUT)]
    rows = allowed + [n for n in allowed if examples[n].label]  # Real labels count twice.
    targets = torch.stack([soft[n] if n in soft else training.one_hot([examples[n].label])[0] for n in rows])
    encoded = [network.encode(examples[n].mention) for n in rows]
    training.fit_screen(network, encoded, targets, screen_epochs, 2e-3)
    training.fit_encoder(network, encoded, targets, epochs, rate)
    torch.save(network.state_dict(), work / f"student-{which}.pt")
    calibrate(data, work, which)


def calibrate(data: Path, work: Path, which: str) -> None:
    """The weights are fitted on the held-out fold, and the thresholds on unlabelled names, to no gold rate."""
    examples, network = stored.load(work), untrained()

    def resolver(student: str) -> Neural:
        network.load_state_dict(torch.load(work / f"student-{student}.pt"))
        for parameter in (*network.head.parameters(), *network.screen.head.parameters()):
            parameter.data /= TEMPERATURE
        return training.as_resolver(network, Rules())

    unseen = [example for example in examples if example.fold == HELD_OUT and example.label]
    labelled = [(example.mention, example.label) for example in unseen]
    # SemEval has no towns, so their weight comes from model-labelled names that no student has seen.
    labelled += [pair for pair in stored.checked(data) if calibration.group(pair[0].pm) == "other place"]
    evidence = resolver("held-out").evidence([mention for mention, _ in labelled])
    weights = calibration.fit(evidence, [label != "literal" for _, label in labelled])
    # Names of fold 0's texts, which the held-out student never trained on.
    pool = [e.mention for e in examples if e.source == "semeval" and e.fold == HELD_OUT and not e.label]
    network.calibration = weights.for_counting(resolver(which).evidence(pool))
    model_file.save(network, work / f"neural-{which}.npz")
    print(which, network.calibration)
