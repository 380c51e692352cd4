"""Cluster profiles: YAML in dask-jobqueue's own terms, and the batch jobs submitted from one."""

from __future__ import annotations

import logging
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from typing import Any

import dask
import yaml
from distributed import Status
from platformdirs import user_cache_path

from nebmr.errors import InputError, NebmrError

# Each queue's class in dask-jobqueue, and the command that knows a job for as long as it is queued or running.
QUEUES = {
    "slurm": ("SLURMCluster", "squeue -h -j"),
    "pbs": ("PBSCluster", "qstat"),
    "sge": ("SGECluster", "qstat -j"),
}
POLL_SECONDS, MOST_FAILURES = 5, 5


def is_profile(cluster: str) -> bool:
    return cluster.lower().endswith((".yaml", ".yml"))


def read(path: Path) -> tuple[str, dict[str, Any], int]:
    """The kind of queue, the arguments of its cluster class, and the number of jobs."""
    import dask_jobqueue  # noqa: F401  It registers its defaults, which list its settings.

    def wrong(message: str) -> InputError:
        return InputError(str(path), None, message)

    try:
        profile = yaml.safe_load(path.read_bytes())
        [(kind, given)] = profile.pop("jobqueue").items()
        options, jobs = {key.replace("-", "_"): value for key, value in given.items()}, int(profile.pop("jobs", 1))
    except OSError as error:
        raise wrong(f"cannot be read: {error.strerror}") from None
    except yaml.YAMLError as error:
        raise wrong(f"not valid YAML: {error}") from None
    except (KeyError, ValueError, TypeError, AttributeError):
        raise wrong("a profile holds `jobs: N`, and `jobqueue:` with the settings of one queue") from None
    if kind not in QUEUES:
        raise wrong(f"unknown queue {kind!r}; the queues are {', '.join(QUEUES)}")
    known = {key.replace("-", "_") for key in dask.config.get(f"jobqueue.{kind}")} | {"security"}
    if unknown := [*profile, *(key for key in given if key.replace("-", "_") not in known)]:
        raise wrong(f"unknown setting {unknown[0]!r}")
    if not isinstance(options.get("walltime", ""), str):
        raise wrong("put the walltime in quotation marks: YAML reads 12:00:00 as a number")
    if not options.get("interface"):
        raise wrong("name the `interface` that the nodes share, such as ib0, or the scheduler would listen on all")
    # Dask's dashboards have no password, and without TLS anyone on the network can run code as the user.
    defaults = {
        "security": True,
        "processes": options.get("cores"),
        "shared_temp_directory": str(user_cache_path("nebmr")),
    }
    options = defaults | options
    options["security"] = options["security"] or None
    options["job_name"] = options.pop("name", "nebmr")
    options["scheduler_options"] = {"dashboard_address": "127.0.0.1:0"} | options.get("scheduler_options", {})
    options["worker_extra_args"] = [*options.get("worker_extra_args", []), "--dashboard-address", "127.0.0.1:0"]
    return kind, options, max(1, jobs)


def opened(path: Path) -> Any:
    """Its scheduler, with no jobs yet."""
    import dask_jobqueue

    kind, options, _ = read(path)
    Path(options["shared_temp_directory"]).expanduser().mkdir(parents=True, exist_ok=True)
    try:
        return getattr(dask_jobqueue, QUEUES[kind][0])(**options, silence_logs=logging.CRITICAL)
    except (ValueError, RuntimeError, TypeError) as error:
        raise InputError(str(path), None, str(error)) from None


@contextmanager
def submitted(path: Path, workers: int | None) -> Iterator[tuple[Any, Callable[[], None]]]:
    """The cluster, and a function to call now and then, which replaces jobs that have ended."""
    kind, options, jobs = read(path)
    jobs = -(-workers // options["processes"]) if workers else jobs
    with opened(path) as cluster:
        keeper = _Keeper(cluster, QUEUES[kind][1].split(), options.get("log_directory") or "the queue's output files")
        keeper.submit(jobs)
        yield cluster, keeper.poll


class _Keeper:
    """dask-jobqueue does not notice a job's end, by its walltime or by a fault in its script."""

    def __init__(self, cluster: Any, command: list[str], logs: str) -> None:
        self.cluster, self.command, self.logs = cluster, command, logs
        self.started: set[str] = set()
        self.asked: dict[str, float] = {}
        self.missed: set[str] = set()
        self.failures = 0

    def submit(self, jobs: int) -> None:
        async def scaled() -> None:
            while len(self.cluster.worker_spec) < jobs:
                self.cluster.worker_spec.update(self.cluster.new_worker_spec())
            await self.cluster._correct_state()  # `scale` would only log a refusal.

        try:
            self.cluster.sync(scaled)
        except (OSError, RuntimeError) as error:
            for job in self.cluster._created:
                if job.status == Status.created:  # Closing would otherwise wait for it to have started.
                    job.status = Status.failed
            raise NebmrError(f"the batch jobs could not be submitted: {error}") from None

    def poll(self) -> None:
        """Ask after one job without workers, so as not to flood the queue's server."""
        names = {str(worker["name"]) for worker in list(self.cluster.scheduler_info["workers"].values())}
        manned = names | {name.rpartition("-")[0] for name in names}
        self.started |= manned
        idle = [name for name in self.cluster.worker_spec if name not in manned]
        if not idle or monotonic() - max(self.asked.values(), default=0) < POLL_SECONDS:
            return
        name = min(idle, key=lambda name: self.asked.get(name, 0))
        self.asked[name], job = monotonic(), self.cluster.workers.get(name)
        if job and subprocess.run([*self.command, job.job_id], capture_output=True, check=False).stdout.strip():
            self.missed.discard(name)
        elif name not in self.missed:  # The server may just have been busy.
            self.missed.add(name)
        else:
            self.failures = 0 if name in self.started else self.failures + 1
            if self.failures > (MOST_FAILURES if self.started else 0):
                raise NebmrError(f"batch jobs end before their workers can connect: see {self.logs}")
            del self.cluster.worker_spec[name]
            self.submit(len(self.cluster.worker_spec) + 1)
