"""Checking each worker as it joins: a wrong one would fail on Saturday, or worse, give other numbers."""

from __future__ import annotations

import time
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

from nebmr import fingerprints
from nebmr.annotate import model_folders
from nebmr.corpus.sources import Source
from nebmr.errors import ModelError, NebmrError
from nebmr.pipeline.clusters import WORKER_BYTES
from nebmr.pipeline.graph import Cluster
from nebmr.pipeline.order import Order
from nebmr.store.folder import OWNER

SAMPLED_FILES = 5


def admit_workers(cluster: Cluster, order: Order, files: Sequence[Source]) -> None:
    """Wait for the first workers and check them. Later ones are checked when they come."""
    expected, sample = _kit(order), files[:: max(1, len(files) // SAMPLED_FILES)]

    def check(addresses: list[str]) -> None:
        has_gpus = any("GPU" in worker["resources"] for worker in cluster.workers.values())
        for address in addresses:
            if 0 < (limit := cluster.workers[address]["memory_limit"] or 0) < WORKER_BYTES:
                raise NebmrError(
                    f"worker {address} may use {limit / 1e9:.1f} GB, and nebmr needs {WORKER_BYTES / 1e9} GB"
                )
        try:
            answers = cluster.client.run(inspect, order, sample, has_gpus, workers=addresses, on_error="return")
        except (KeyError, OSError):  # One has gone again; the next check will see who is left.
            for address in addresses:
                del cluster.workers[address]
            return
        for address, answer in answers.items():
            if isinstance(answer, OSError):
                continue
            if isinstance(answer, BaseException):
                cause = answer if isinstance(answer, NebmrError) else f"it cannot load this nebmr: {answer!r}"
                raise (ModelError if isinstance(answer, ModelError) else NebmrError)(f"worker {address}: {cause}")
            if other := [name for name in expected if answer.get(name) != expected[name]]:
                raise NebmrError(
                    f"worker {address} differs from this machine in its {', '.join(other)}: install the same on both"
                )

    cluster.on_new_workers = check
    cluster.check()
    while not cluster.workers:
        time.sleep(0.5)
        cluster.check()


def inspect(order: Order, files: Sequence[Source], has_gpus: bool, dask_worker: Any) -> dict[str, Any]:
    """Runs on a worker."""
    for file in files:
        if not file.fs.exists(file.path):
            raise NebmrError(f"it cannot see {file.label}; the corpus must have the same path on every node")
    if not order.folder.exists(OWNER) or order.folder.read(OWNER).decode() != order.folder.owner:
        raise NebmrError(f"it cannot see {order.folder.label}; the run must be on storage that every node shares")
    order.folder.write(OWNER + ".probe", b"")
    if order.job.device == "cuda" and ("GPU" in dask_worker.state.total_resources or not has_gpus):
        from nebmr.devices import choose_device

        choose_device("cuda")
    return _kit(order)


def _kit(order: Order) -> dict[str, Any]:
    return {
        "nebmr": fingerprints.of_package(["**/*.py", "annotate/*.txt"]),
        "stanza": version("stanza"),
        "models": model_folders.hashes(model_folders.locate(order.job.models)),
        "resolvers": [order.job.recipe(name).fingerprint() for name in order.fingerprints],
    }
