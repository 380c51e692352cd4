"""Feeding Dask its tasks a few at a time, each once what it needs is ready, and noticing when the cluster has gone."""

from __future__ import annotations

import sys
import uuid
from collections import Counter, deque
from collections.abc import Callable, Iterable
from concurrent.futures import CancelledError
from dataclasses import dataclass
from functools import partial
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any

from distributed import Client, Future, KilledWorker
from rich.console import Console
from rich.progress import Progress, TimeElapsedColumn

from nebmr.errors import NebmrError

CHECK_SECONDS, ANSWER_SECONDS = 2, 60
RESUME = "What is done is stored: repeat the command to go on"


@dataclass
class Step:
    function: Callable[..., dict[str, Any]]
    arguments: tuple[Any, ...]
    then: Callable[[dict[str, Any]], Iterable[Step] | None]  # takes the result, and gives the steps that it allows
    if_killed: Callable[[], Iterable[Step] | None]  # Dask has seen workers die under it several times
    work: int = 0
    wants_gpu: bool = False


@dataclass
class Cluster:
    """A client, and how long its cluster may keep a job waiting."""

    client: Client
    workerless_seconds: float
    stalled_seconds: float
    replenish: Callable[[], None] = lambda: None  # asks for new workers in place of lost ones
    shows_progress: bool = False

    def __post_init__(self) -> None:
        self.seconds: Counter[str] = Counter()
        self.on_new_workers: Callable[[list[str]], None] = lambda addresses: None
        self.workers: dict[str, Any] = {}
        self.manned = self.checked = monotonic()

    @property
    def threads(self) -> int:
        return sum(worker["nthreads"] for worker in self.workers.values())

    def check(self) -> None:
        """Raise if the scheduler is lost, or has had no workers for too long."""
        try:
            if self.client.status != "running" or not self.client.scheduler:
                raise OSError
            found = self.client.sync(self.client.scheduler.identity, n_workers=-1, callback_timeout=ANSWER_SECONDS)
        except OSError:
            raise NebmrError(f"the connection to the scheduler was lost. {RESUME}") from None
        new, self.workers = sorted(found["workers"].keys() - self.workers.keys()), found["workers"]
        self.checked = monotonic()
        self.replenish()
        if new:
            self.on_new_workers(new)
        if self.workers:
            self.manned = self.checked
        elif self.checked - self.manned > self.workerless_seconds:
            raise NebmrError(
                f"the cluster has had no workers for {self.workerless_seconds:,.0f} s (--patience). {RESUME}"
            )

    def drive(self, title: str, steps: Iterable[Step], work: int, alone: bool = False) -> None:
        """With `alone`, one step at a time, so that a worker's death can be blamed on it."""
        planned, urgent = iter(steps), deque[Step]()
        running: dict[Future[Any], Step] = {}
        done: SimpleQueue[Future[Any]] = SimpleQueue()
        bar = Progress(
            *Progress.get_default_columns(),
            TimeElapsedColumn(),
            console=Console(file=sys.stderr),
            disable=not (self.shows_progress and work),
            refresh_per_second=2,
        )
        task, progressed = bar.add_task(title, total=work), monotonic()
        try:
            bar.start()
            while True:
                has_gpus = any("GPU" in worker["resources"] for worker in self.workers.values())
                # One more than the workers can run keeps them fed, and leaves the last tasks free to go to any.
                while len(running) < (1 if alone else self.threads + 1 + self.threads // 4):
                    if not (step := urgent.popleft() if urgent else next(planned, None)):
                        break
                    future = self.client.submit(
                        partial(step.function, *step.arguments),  # Dask would search bare arguments for futures.
                        key=f"{step.function.__name__}-{uuid.uuid4().hex}",
                        resources={"GPU": 1} if has_gpus and step.wants_gpu else None,
                    )
                    running[future] = step
                    future.add_done_callback(done.put)
                if not running:
                    return
                try:
                    step = running.pop(future := done.get(timeout=CHECK_SECONDS))
                    urgent += self._outcome(future, step) or ()
                    bar.advance(task, step.work)
                    progressed = monotonic()
                except Empty:
                    self.check()  # Workers that have just gone are not stalled.
                    progressed = progressed if self.workers else monotonic()
                    if monotonic() - progressed > self.stalled_seconds:
                        raise NebmrError(
                            f"no task has ended for {self.stalled_seconds:,.0f} s (--patience). {RESUME}"
                        ) from None
                if monotonic() - self.checked >= CHECK_SECONDS:
                    self.check()
        finally:
            if not bar.disable:
                bar.stop()
            for future in running:  # After an error, this stops the waiting tasks.
                future.release()

    def _outcome(self, future: Future[Any], step: Step) -> Iterable[Step] | None:
        try:
            result = future.result()
        except KilledWorker:
            return step.if_killed()
        except CancelledError:
            raise NebmrError(f"the scheduler was lost, or cancelled the job. {RESUME}") from None
        finally:
            future.release()
        self.seconds.update(result.pop("seconds", {}))
        return step.then(result)
