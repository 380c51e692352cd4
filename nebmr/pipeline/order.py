"""What every task of a job is told, and the state of a worker process."""

from __future__ import annotations

import ctypes
import gc
import platform
import threading
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from nebmr.pipeline.job import Job
from nebmr.store.folder import RunFolder

if TYPE_CHECKING:
    from nebmr.annotate.annotator import Annotator

LOADING = threading.Lock()  # A user's workers may have several threads, which must share one copy of the models.
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3


@dataclass(frozen=True)
class Order:
    job: Job
    folder: RunFolder
    model_version: str
    fingerprints: dict[str, str]  # of the resolvers that the run holds
    network_version: str  # of what `neural`'s stored scores depend on


def annotator(job: Job, model_version: str = "") -> Annotator:
    from nebmr.annotate.annotator import Annotator  # Brings torch, which the rules and the client do without.

    with LOADING:
        return Annotator(job.models, job.device, job.classes, job.parse == "all", job.names, model_version, job.gate)


@cache
def settle_for_networks() -> None:
    """Once a worker process, before it loads a network."""
    gc.disable()  # Importing makes a million objects that will never be garbage.
    import torch

    torch.set_num_threads(1)  # A core a process; more threads would also make results depend on the node.
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)
    gc.enable()
    if platform.libc_ver()[0] == "glibc":
        # Dask has glibc hand back every freed block, and the networks then spend a third of their time in page faults.
        for option, size in ((M_TRIM_THRESHOLD, 128 << 20), (M_MMAP_THRESHOLD, 32 << 20)):
            ctypes.CDLL(None).mallopt(option, size)
