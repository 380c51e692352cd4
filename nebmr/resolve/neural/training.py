"""Fitting the network to labels or to a teacher's probabilities, and calibrating it."""

from __future__ import annotations

import random
import zlib
from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy

import torch
from torch import Tensor, nn
from torch.nn import functional

from nebmr.errors import NebmrError
from nebmr.grammar import Mention
from nebmr.resolve.neural import calibration
from nebmr.resolve.neural.calibration import Calibration
from nebmr.resolve.neural.network import OUTCOMES, Encoded, Network, outcome
from nebmr.resolve.neural.resolver import Neural
from nebmr.resolve.rules import Rules
from nebmr.scheme import LITERAL

FEWEST_LABELS, FEWEST_TO_CALIBRATE = 20, 250


def one_hot(labels: Iterable[str]) -> Tensor:
    return functional.one_hot(torch.tensor([outcome(label) for label in labels]), len(OUTCOMES)).float()


def fit_screen(network: Network, encoded: Sequence[Encoded], targets: Tensor, epochs: int, rate: float) -> None:
    def loss(rows: list[int]) -> Tensor:
        return functional.cross_entropy(network.screen.head(network.glance([encoded[n] for n in rows])), targets[rows])

    network.train()
    _descend([(network.screen.parameters(), rate)], loss, dict.fromkeys(range(len(encoded)), 1), epochs, 64)


def fit_encoder(network: Network, encoded: Sequence[Encoded], targets: Tensor, epochs: int, rate: float) -> None:
    """It learns from what the screen will hand it, with a margin, and from what the screen gets wrong."""
    with torch.no_grad():
        summary = network.eval().glance(encoded)
        literal = network.screen.head(summary).softmax(1)[:, 0]
    rows = (((literal - 0.5).abs() < 0.44) | ((literal - targets[:, 0]).abs() > 0.15)).nonzero()[:, 0].tolist()

    def loss(rows: list[int]) -> Tensor:
        glanced = functional.dropout(summary[rows], 0.3)
        return functional.cross_entropy(network.read([encoded[n] for n in rows], glanced), targets[rows])

    pretrained = [*network.layers.parameters(), *network.positions.parameters(), *network.norm.parameters()]
    fresh = [*network.head.parameters(), *network.places.parameters()]
    network.train()
    _descend([(pretrained, rate), (fresh, 8 * rate)], loss, {n: len(encoded[n].pieces) for n in rows}, epochs, 24)


def as_resolver(network: Network, rules: Rules) -> Neural:
    """A copy that computes as it will in a run."""
    return Neural(deepcopy(network).for_inference("cpu"), rules)


def adapt(
    network: Network, mentions: Sequence[Mention], labels: Sequence[str], rules: Rules, epochs: int, device: str
) -> None:
    """Go on training on a user's labels. With enough of them, a fifth of the names is kept back to calibrate."""
    if len(labels) < FEWEST_LABELS or len(set(labels)) < 2:
        raise NebmrError(f"training needs at least {FEWEST_LABELS} labelled places or organisations, not all alike")
    torch.manual_seed(0)
    encoded, targets = [network.encode(mention) for mention in mentions], one_hot(labels).to(device)
    kept = [n for n, m in enumerate(mentions) if zlib.crc32(m.pm.canonical.encode()) % 5 == 0]
    if len(labels) < FEWEST_TO_CALIBRATE or not 0.1 < len(kept) / len(labels) < 0.4:
        kept = []
    rows = sorted(set(range(len(labels))) - set(kept))
    network.to(device)
    fit_screen(network, [encoded[n] for n in rows], targets[rows], max(epochs, 2000 // len(rows)), 1e-3)
    fit_encoder(network, [encoded[n] for n in rows], targets[rows], epochs, 5e-5)
    network.calibration = Calibration()  # The user's scheme need not be the one that the rules follow.
    if kept:
        evidence = as_resolver(network, rules).evidence([mentions[n] for n in kept])
        network.calibration = calibration.fit(evidence, [labels[n] != LITERAL for n in kept]).for_counting(evidence)


def _descend(
    groups: list[tuple[Iterable[nn.Parameter], float]],
    loss: Callable[[list[int]], Tensor],
    lengths: dict[int, int],
    epochs: int,
    size: int,
) -> None:
    """AdamW with a short warm-up and linear decay, over shuffled batches of rows of nearly one length."""
    chance, batches = random.Random(0), []
    for _ in range(epochs):
        order = sorted(lengths, key=lambda n: lengths[n] + chance.uniform(0, 4))
        epoch = [order[k : k + size] for k in range(0, len(order), size)]
        batches += chance.sample(epoch, len(epoch))
    optimizer = torch.optim.AdamW(
        [{"params": list(p), "lr": rate} for p, rate in groups], betas=(0.9, 0.98), fused=True
    )
    steps = max(1, len(batches))
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda n: min(0.1 + 20 * n / steps, 1.05 * (1 - n / steps)))
    for batch in batches:
        loss(batch).backward()
        nn.utils.clip_grad_norm_([p for group in optimizer.param_groups for p in group["params"]], 1.0)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
