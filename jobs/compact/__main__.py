"""Train the compact stanza models: python -m jobs.compact DATA WORK [STEP...]. See docs/training.md."""

import argparse
import importlib
from pathlib import Path

import torch

STEPS = ["vectors", "tokenizer", "lemmatiser", "tagger", "parser", "silver", "names", "bundle"]

arguments = argparse.ArgumentParser(description=__doc__)
arguments.add_argument("data", type=Path, help="the folder that holds training/ and gold/")
arguments.add_argument("work", type=Path, help="for checkpoints; the models go to WORK/compact")
arguments.add_argument("steps", nargs="*", default=STEPS, help=", ".join(STEPS))
options = arguments.parse_args()
(options.work / "compact").mkdir(parents=True, exist_ok=True)
torch.set_num_threads(1)  # Networks this small gain more from one step a core.
for step in options.steps:
    importlib.import_module(f"jobs.compact.{step}").train(options.data, options.work)
