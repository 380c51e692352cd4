"""The loop around stanza's trainers: a decaying learning rate, checkpoints, and small files at the end."""

from __future__ import annotations

import random
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import torch


def length_batches(lengths: Sequence[int], words: int) -> list[list[int]]:
    """Shuffled batches of sentences of nearly one length."""
    batches, size = [[]], 0
    for n in sorted(range(len(lengths)), key=lambda n: lengths[n] + random.uniform(0, 6)):
        if size >= words:
            batches.append([])
            size = 0
        batches[-1].append(n)
        size += lengths[n]
    random.shuffle(batches)
    return batches


def adam(model: torch.nn.Module) -> torch.optim.Optimizer:
    weights = [p for p in model.parameters() if p.requires_grad]
    return torch.optim.AdamW(weights, betas=(0.9, 0.95), eps=1e-6, weight_decay=0.02, fused=True)


def fit(
    trainer: Any,
    optimizer: torch.optim.Optimizer,
    epoch: Callable[[], tuple[int, Iterable[Any]]],
    score: Callable[[], object],
    epochs: int,
    checkpoint: Path,
    rate: float = 4e-3,
) -> None:
    """`epoch` gives the number of batches and the batches. Training resumes from `checkpoint`."""
    first, began = 0, time.monotonic()
    if checkpoint.exists():
        first, weights, moments = torch.load(checkpoint)
        trainer.model.load_state_dict(weights)
        optimizer.load_state_dict(moments)
    for n in range(first, epochs):
        steps, batches = epoch()
        for step, batch in enumerate(batches):
            done = (n + step / steps) / epochs
            optimizer.param_groups[0]["lr"] = rate * min(0.1 + done * 50, 1, 1.5 * (1 - done))
            trainer.update(batch)
        torch.save((n + 1, trainer.model.state_dict(), optimizer.state_dict()), checkpoint)
        with torch.no_grad():
            print(f"{checkpoint.stem} epoch {n + 1}, {time.monotonic() - began:.0f} s:", score(), flush=True)


def save_small(trainer: Any, path: Path) -> None:
    """Word tables in 8 bits and the rest in 16: loading copies both into float32 parameters."""
    trainer.save(str(path))
    saved = torch.load(path)
    for name, weights in (saved["model"] or {}).items():
        is_table = name in ("word_emb.weight", "delta_emb.weight")
        saved["model"][name] = weights.to(torch.float8_e4m3fn if is_table else torch.float16)
    for key in saved["config"]:
        if key.endswith(("_file", "_dir", "_name")):
            saved["config"][key] = None  # The trainer's own paths mean nothing elsewhere.
    torch.save(saved, path)
