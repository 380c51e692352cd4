"""Real processes on loopback: Dask's scheduler and workers, and nebmr itself."""

import os
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil


def until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def started(*arguments, **options):
    """`python -m`, in a process group of its own, as a terminal would start it."""
    streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE} | options
    return psutil.Popen([sys.executable, "-m", *map(str, arguments)], start_new_session=True, text=True, **streams)


def kill(process):
    with suppress(ProcessLookupError):
        os.killpg(process.pid, 9)
    process.wait()


class DaskCluster:
    def __init__(self, folder, *scheduler_options):
        self.faults, self.file, self.workers = folder, folder / "scheduler.json", []
        self.options = ["--scheduler-file", self.file, "--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0"]
        self.options += scheduler_options
        environment = os.environ | {"DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES": "1"}
        self.scheduler = started(
            "dask", "scheduler", "--port", 0, *self.options, stderr=subprocess.DEVNULL, env=environment
        )
        until(lambda: self.file.exists() and self.file.stat().st_size)

    def add_worker(self, *options, **environment):
        options = ["--nthreads", 1, "--preload", Path(__file__).with_name("faults.py"), *self.options, *options]
        environment = os.environ | {"FAULTS": str(self.faults)} | environment
        self.workers.append(
            started("dask", "worker", *options, stderr=subprocess.DEVNULL, env=environment, cwd=self.faults)
        )

    def kill_workers(self):
        while self.workers:
            kill(self.workers.pop())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill_workers()
        kill(self.scheduler)
