from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

import nebmr
from nebmr.cli import options, printing

SECTIONS = ["system", "base_class", "level"]
COLUMNS = [*SECTIONS, "measure", "label", "value", "n", "ci_low", "ci_high", "always_literal"]


def evaluate(
    gold: Annotated[list[Path], Argument(help="SemEval XML files, or labelled sheets.")],
    resolver: Annotated[str | None, Option(metavar="NAME", help="One, or several with commas.")] = None,
    submission: Annotated[list[Path] | None, Option(metavar="FILE", help="Score this instead of a resolver.")] = None,
    write_submission: Annotated[
        Path | None, Option(metavar="DIR", help="Save the answers in SemEval's format.")
    ] = None,
    run: Annotated[
        str | None, Option("--run", metavar="RUN", help="Score the decisions that this run has stored.")
    ] = None,
    encoding: options.Encoding = None,
    memory_model: options.MemoryModel = None,
    job: options.JobFile = None,
    models: options.Models = None,
    device: options.Device = None,
    style: options.Format = "table",
) -> None:
    """Score a resolver or a SemEval submission against gold labels."""
    if submission and (resolver or write_submission):
        raise BadParameter("--submission goes with neither --resolver nor --write-submission")
    if run and (submission or write_submission):
        raise BadParameter("--run goes with neither --submission nor --write-submission")
    from nebmr.pipeline import evaluation
    from nebmr.pipeline.job import settings

    if run:
        printing.show(evaluation.score_run(nebmr.open(run, resolver), gold, encoding), COLUMNS, style, SECTIONS)
        return
    samples = evaluation.read_gold(gold, encoding)
    if submission:
        rows = [row for path in submission for row in evaluation.score_submission(samples, path)]
    else:
        chosen = settings(job, resolvers=resolver, memory_model=memory_model, models=models, device=device)
        rows = evaluation.evaluate(samples, chosen, write_submission)
    printing.show(rows, COLUMNS, style, SECTIONS)
    if unlabelled := sum(sample.label is None for sample in samples):
        print(f"{unlabelled:,} samples are noise or have no label, and were not scored.", file=sys.stderr)
