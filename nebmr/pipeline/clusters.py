"""The ways to a cluster: one of our own on this machine, a running scheduler, or a batch queue."""

from __future__ import annotations

import logging
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec
from multiprocessing import resource_tracker
from pathlib import Path
from types import ModuleType

import dask
from dask.system import CPU_COUNT
from distributed import Client, LocalCluster
from distributed.system import MEMORY_LIMIT
from distributed.utils import silence_logging_cmgr

from nebmr.errors import NebmrError
from nebmr.pipeline import profiles
from nebmr.pipeline.graph import Cluster
from nebmr.pipeline.job import Job

LOOPBACK = "127.0.0.1"
WORKER_BYTES = 1.5e9
CORPUS_BYTES_A_WORKER = 100_000  # A smaller share is done before another worker has loaded its models.
WORKERLESS_SECONDS, QUEUE_SECONDS, STALLED_SECONDS = 60, 48 * 3600, 3600
SETTINGS = {"distributed.worker.profile.enabled": False, "distributed.admin.system-monitor.gil.enabled": False}


def default_workers(corpus_bytes: int) -> int:
    return max(1, min(CPU_COUNT, int(MEMORY_LIMIT // WORKER_BYTES), corpus_bytes // CORPUS_BYTES_A_WORKER))


@contextmanager
def started(job: Job, client: Client | None, corpus_bytes: int, progress: bool) -> Iterator[Cluster]:
    """What is started here is stopped here; a user's cluster is left running."""
    with ExitStack() as stack:
        workerless, replenish = WORKERLESS_SECONDS, lambda: None
        if not client:
            stack.enter_context(silence_logging_cmgr(logging.CRITICAL))  # We say what went wrong, without tracebacks.
        if not client and not job.cluster:
            client = stack.enter_context(local_client(job.workers or default_workers(corpus_bytes)))
        elif not client and job.cluster and profiles.is_profile(job.cluster):
            queue, replenish = stack.enter_context(profiles.submitted(Path(job.cluster), job.workers))
            client, workerless = stack.enter_context(Client(queue, set_as_default=False)), QUEUE_SECONDS
            if progress:
                print(f"Waiting for the queue to start the jobs of {job.cluster}", file=sys.stderr)
        elif not client:
            client = stack.enter_context(_connected(str(job.cluster), job.patience))
        yield Cluster(client, job.patience or workerless, job.patience or STALLED_SECONDS, replenish, progress)


def dashboard(cluster: Cluster) -> str:
    return f", dashboard at {cluster.client.dashboard_link}" if find_spec("bokeh") else ""


@contextmanager
def local_client(workers: int) -> Iterator[Client]:
    with ExitStack() as stack:
        stack.enter_context(_main_module_hidden())
        stack.enter_context(dask.config.set(SETTINGS))
        with _interrupts_held():
            cluster = LocalCluster(
                n_workers=workers,
                threads_per_worker=1,
                host=LOOPBACK,
                dashboard_address=f"{LOOPBACK}:0",
                worker_dashboard_address=f"{LOOPBACK}:0",
                memory_limit=0,  # Dask cannot spill a model, and would pause a worker near its limit for ever.
                silence_logs=logging.CRITICAL,
            )
            stack.enter_context(cluster)
        yield stack.enter_context(Client(cluster, set_as_default=False))


def _connected(address: str, patience: float | None) -> Client:
    """TLS certificates come from Dask's own configuration."""
    is_file = "://" not in address and not address.rpartition(":")[2].isdigit()
    if is_file and not Path(address).is_file():
        raise NebmrError(f"--cluster {address}: no such file. Give tcp://HOST:PORT, a scheduler file or a profile.yaml")
    try:
        where = {"scheduler_file" if is_file else "address": address}
        return Client(**where, set_as_default=False, timeout=min(patience or 15, 15))
    except (OSError, ValueError, TypeError, KeyError, AssertionError) as error:
        raise NebmrError(f"cannot connect to the scheduler at {address}: {error}") from None


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Ctrl-C goes to every process of a terminal. Workers inherit this mask, and so leave it to us to stop them."""
    resource_tracker.ensure_running()  # Starting it lifts the mask.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def _main_module_hidden() -> Iterator[None]:
    """A spawned worker imports the caller's script, and would run an unguarded `nebmr.run` again."""
    main = sys.modules["__main__"]
    sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main
