"""Where the networks run."""

from __future__ import annotations

import os
from functools import cache
from itertools import count
from pathlib import Path
from tempfile import gettempdir

import torch
from filelock import BaseFileLock, FileLock, Timeout

from nebmr.errors import ModelError


def choose_device(device: str) -> str:
    """Stanza only warns when a GPU is missing, and a cluster job would then crawl unnoticed."""
    if device == "cuda" and not torch.cuda.is_available():
        raise ModelError("--device cuda was asked for, but torch finds no CUDA GPU here; use cpu or auto")
    if device == "cpu" or not torch.cuda.is_available():
        return "cpu"
    torch.backends.cudnn.allow_tf32 = False  # A GPU is to compute in float32, as a CPU does.
    return f"cuda:{_seat()[0] % torch.cuda.device_count()}" if torch.cuda.device_count() > 1 else "cuda:0"


@cache
def _seat() -> tuple[int, BaseFileLock]:
    """The lowest number that no other process of this user holds, so that a node's workers spread over its GPUs."""
    for number in count():
        lock = FileLock(Path(gettempdir(), f"nebmr-{os.getuid()}-gpu-{number}.lock"), thread_local=False)
        try:
            lock.acquire(timeout=0)
        except Timeout:
            continue
        break
    return number, lock
