"""One step of training the neural resolver: python -m jobs.neural DATA WORK STEP [PART]. See docs/training.md."""

import argparse
import pkgutil
from pathlib import Path

STEPS = {
    "examples": "examples:run",
    "prepare": "teacher:prepare",
    "teach": "teacher:train",
    "distil": "student:train",
    "calibrate": "calibrate:run",
}

arguments = argparse.ArgumentParser(description=__doc__)
arguments.add_argument("data", type=Path, help="the folder that holds training/, gold/ and corpora/")
arguments.add_argument("work", type=Path)
arguments.add_argument("step", choices=STEPS)
arguments.add_argument("part", nargs="*")
options = arguments.parse_args()
options.work.mkdir(parents=True, exist_ok=True)
pkgutil.resolve_name(f"jobs.neural.{STEPS[options.step]}")(options.data, options.work, *options.part)
