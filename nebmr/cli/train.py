from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from nebmr.cli import options

app = Typer(help="Build a table or train a model.", no_args_is_help=True)
Out = Annotated[Path, Option("--out", "-o", metavar="FILE")]


@app.command()
def lexicon(out: Out) -> None:
    """Compile NLTK's WordNet into the table that nebmr bundles."""
    from nebmr.lexicon.build import build

    print(f"{build(out):,} senses: {out}", file=sys.stderr)


@app.command()
def neural(
    gold: Annotated[list[Path], Argument(help="Your labels, as SemEval XML.")],
    out: Out,
    epochs: Annotated[int, Option(min=1, help="Passes over the labels.")] = 3,
    job: options.JobFile = None,
    models: options.Models = None,
    device: options.Device = None,
) -> None:
    """Adapt the neural resolver to your own labels. Name the result as neural_model in a job file."""
    from nebmr.pipeline.job import settings
    from nebmr.pipeline.teaching import train_neural

    used, read = train_neural(gold, out, settings(job, models=models, device=device), epochs)
    print(f"Trained on the {used:,} labelled places and organisations among {read:,} samples: {out}", file=sys.stderr)
