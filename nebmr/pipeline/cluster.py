"""The cluster that a run starts for itself when it is given none."""

from __future__ import annotations

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

import dask
from dask.system import CPU_COUNT
from distributed import Client, LocalCluster
from distributed.system import MEMORY_LIMIT

LOOPBACK = "127.0.0.1"
WORKER_BYTES = 1.5e9
SETTINGS = {
    "distributed.worker.profile.enabled": False,
    "distributed.admin.system-monitor.gil.enabled": False,
    # Dask has glibc hand back every freed block, and the networks then spend a third of their time in page faults.
    "distributed.nanny.pre-spawn-environ.MALLOC_TRIM_THRESHOLD_": 128 << 20,
    "distributed.nanny.pre-spawn-environ.MALLOC_MMAP_THRESHOLD_": 32 << 20,
}


def default_workers() -> int:
    return max(1, min(CPU_COUNT, int(MEMORY_LIMIT // WORKER_BYTES)))


@contextmanager
def local_client(workers: int) -> Iterator[Client]:
    with (
        _main_module_hidden(),
        dask.config.set(SETTINGS),
        LocalCluster(
            n_workers=workers,
            threads_per_worker=1,
            host=LOOPBACK,
            dashboard_address=f"{LOOPBACK}:0",
            worker_dashboard_address=f"{LOOPBACK}:0",
            memory_limit=0,  # Dask cannot spill a model, and would pause a worker near its limit for ever.
            silence_logs=logging.CRITICAL,
        ) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        yield client


@contextmanager
def _main_module_hidden() -> Iterator[None]:
    """A spawned worker imports the caller's script, and would run an unguarded `nebmr.run` again."""
    main = sys.modules["__main__"]
    sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main
