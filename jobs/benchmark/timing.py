"""Timing whole commands, start-up included."""

import json
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil


class Timed(NamedTuple):
    seconds: float
    gigabytes: float  # the most that any one process held


def timed(*commands, env=None):
    """Run them side by side."""
    began, peak = time.perf_counter(), 0
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    running = [psutil.Popen([sys.executable, *map(str, command)], env=env, **quiet) for command in commands]
    while alive := psutil.wait_procs(running, timeout=0.5)[1]:
        for process in alive:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, *(p.memory_info().rss for p in (process, *process.children(recursive=True))))
    if any(process.returncode not in (0, 3) for process in running):
        sys.exit(f"failed: {commands}")
    return Timed(time.perf_counter() - began, peak / 1e9)


def nebmr(*arguments):
    return timed(["-m", "nebmr", *arguments])


def job(corpus, out, *options):
    """Its timing and its manifest."""
    return nebmr("run", *corpus, "-o", out, *options), json.loads(Path(out, "manifest.json").read_text())


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells):
    print()
    row(*cells)
    print("|---" * len(cells) + "|")
