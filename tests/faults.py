"""A worker preload. Files in the folder $FAULTS say what is to go wrong, and when."""

import errno
import os
import signal
import time
from pathlib import Path

from nebmr.store import spool

FOLDER, stretches, fsync = Path(os.environ.get("FAULTS", "")), spool.stretches, os.fsync


def faulty_stretches(folder, entries):
    (FOLDER / "working").touch()
    while (FOLDER / "stall").exists():
        time.sleep(0.05)
    if (FOLDER / "poison").exists() and any(entry.doc_id == (FOLDER / "poison").read_text() for entry in entries):
        os.kill(os.getpid(), signal.SIGKILL)
    return stretches(folder, entries)


def faulty_fsync(descriptor):
    if (FOLDER / "full").exists() and (FOLDER / "working").exists():
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    fsync(descriptor)


def dask_setup(worker):
    spool.stretches, os.fsync = faulty_stretches, faulty_fsync
