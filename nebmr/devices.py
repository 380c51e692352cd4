"""Where the networks run."""

from __future__ import annotations

import torch

from nebmr.errors import ModelError


def choose_device(device: str) -> str:
    """Stanza only warns when a GPU is missing, and a cluster job would then crawl unnoticed."""
    if device == "cuda" and not torch.cuda.is_available():
        raise ModelError("--device cuda was asked for, but torch finds no CUDA GPU here; use cpu or auto")
    return "cuda" if device != "cpu" and torch.cuda.is_available() else "cpu"
