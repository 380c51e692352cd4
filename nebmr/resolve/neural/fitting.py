"""Gradient descent for the network, and for its teachers."""

from __future__ import annotations

from collections.abc import Callable, Iterable

import torch
from torch import Tensor, nn
from torch.nn import functional

from nebmr.resolve.neural.network import Encoded, Network


def fit(
    network: Network, encoded: Encoded, targets: Tensor, epochs: int, size: int, rates: tuple[float, float]
) -> None:
    """Every stage learns the same probabilities. `rates` are for the encoder, and for what was not pretrained."""
    device = network.pieces.weight.device
    lengths, encoded, targets = encoded.lengths, encoded.to(device), targets.to(device)
    weights = torch.tensor([1.0] * network.depth + [3.0], device=device)

    def loss(rows: Tensor, length: int) -> Tensor:
        scores = network(encoded.rows(rows, length)).float()
        return -(weights @ (functional.log_softmax(scores, 2) * targets[rows]).sum(2).mean(1))

    fresh = [p for part in (network.screen, network.exits, network.places) for p in part.parameters()]
    pretrained = [p for part in (network.layers, network.positions, network.norm) for p in part.parameters()]
    network.train()
    descend(zip((pretrained, fresh), rates, strict=True), loss, batches(lengths, epochs, size))


def batches(lengths: Tensor, epochs: int, size: int) -> list[tuple[Tensor, int]]:
    """Shuffled batches of rows of nearly one length, each with its longest length."""
    found = []
    for _ in range(epochs):
        epoch = (lengths + 6 * torch.rand(len(lengths))).argsort().split(size)
        found += [(epoch[n], int(lengths[epoch[n]].max())) for n in torch.randperm(len(epoch)).tolist()]
    return found


def descend(
    groups: Iterable[tuple[list[nn.Parameter], float]],
    loss: Callable[[Tensor, int], Tensor],
    steps: list[tuple[Tensor, int]],
) -> None:
    """AdamW with a short warm-up and linear decay."""
    # cuDNN's attention plans anew for every length, which makes a step several times slower.
    torch.backends.cuda.enable_cudnn_sdp(False)
    optimizer = torch.optim.AdamW([{"params": p, "lr": rate} for p, rate in groups], betas=(0.9, 0.98), fused=True)
    parameters = [p for group in optimizer.param_groups for p in group["params"]]
    device, last = parameters[0].device, len(steps)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda n: min(0.05 + 12 * n / last, 1.08 * (1 - n / last)))
    for step, (rows, length) in enumerate(steps):
        with torch.autocast(device.type, torch.bfloat16, enabled=device.type == "cuda"):
            cost = loss(rows.to(device, non_blocking=True), length)
        cost.backward()
        nn.utils.clip_grad_norm_(parameters, 1.0, error_if_nonfinite=step % 50 == 49 or step == last - 1)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
