"""One step of training the neural resolver: python -m jobs.neural DATA WORK STEP [PART]. See docs/training.md."""

import argparse
import sys
from pathlib import Path

import torch

from jobs.neural import examples, student, teacher

STEPS = {
    "examples": examples.run,
    "everyday": examples.add_everyday,
    "lower": teacher.lower_half,
    "teach": teacher.train,
    "label": teacher.label,
    "distil": student.train,
    "calibrate": student.calibrate,
}

arguments = argparse.ArgumentParser(description=__doc__)
arguments.add_argument("data", type=Path, help="the folder that holds training/, gold/ and corpora/")
arguments.add_argument("work", type=Path)
arguments.add_argument("step", choices=STEPS)
arguments.add_argument("part", nargs="*")
options = arguments.parse_args()
options.work.mkdir(parents=True, exist_ok=True)
torch.set_num_threads(1)
sys.setrecursionlimit(10_000)  # Pickling follows dependency trees up and down.
STEPS[options.step](options.data, options.work, *options.part)
