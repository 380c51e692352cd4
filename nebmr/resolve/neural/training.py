"""Adapting the network to a user's labels, and calibrating it."""

from __future__ import annotations

import zlib
from collections.abc import Sequence
from copy import deepcopy

import torch
from torch.nn import functional

from nebmr.errors import NebmrError
from nebmr.grammar import Mention
from nebmr.resolve.neural import calibration, features, fitting
from nebmr.resolve.neural.calibration import Calibration
from nebmr.resolve.neural.features import OUTCOMES, outcome
from nebmr.resolve.neural.network import Network
from nebmr.resolve.neural.resolver import Neural
from nebmr.resolve.rules import Rules
from nebmr.scheme import LITERAL

FEWEST_LABELS, FEWEST_TO_CALIBRATE = 20, 250


def as_resolver(network: Network, rules: Rules) -> Neural:
    """A copy that computes as it will in a run."""
    ready = deepcopy(network).for_inference("cpu")
    return Neural(lambda: ready, network.calibration, rules)


def adapt(
    network: Network, mentions: Sequence[Mention], labels: Sequence[str], rules: Rules, epochs: int, device: str
) -> None:
    """Go on training on a user's labels. With enough of them, a fifth of the names is kept back to calibrate."""
    if len(labels) < FEWEST_LABELS or len(set(labels)) < 2:
        raise NebmrError(f"training needs at least {FEWEST_LABELS} labelled places or organisations, not all alike")
    torch.manual_seed(0)
    kept = [n for n, m in enumerate(mentions) if zlib.crc32(m.pm.canonical.encode()) % 5 == 0]
    if len(labels) < FEWEST_TO_CALIBRATE or not 0.1 < len(kept) / len(labels) < 0.4:
        kept = []
    rows = sorted(set(range(len(labels))) - set(kept))
    targets = functional.one_hot(torch.tensor([outcome(labels[n]) for n in rows]), len(OUTCOMES)).float()
    encoded = network.encode([features.view(mentions[n]) for n in rows])
    fitting.fit(network.to(device), encoded, targets, epochs, 16, (5e-5, 2e-3))
    network.calibration = Calibration()  # The user's scheme need not be the one that the rules follow.
    if kept:
        evidence = as_resolver(network, rules).evidence([mentions[n] for n in kept])
        network.calibration = calibration.fit(evidence, [labels[n] != LITERAL for n in kept]).for_counting(evidence)
