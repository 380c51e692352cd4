from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Exit, Option

import nebmr
from nebmr.cli import options, printing

FINISHED_WITH_PROBLEMS = 3
PROBLEMS_SHOWN = 10


def run(
    corpus: Annotated[list[Path], Argument(help="Files and folders of BNC XML, SemEval XML or plain text.")],
    out: Annotated[Path, Option("--out", "-o", metavar="RUN", help="The folder for the tables.")],
    job: options.JobFile = None,
    resolvers: options.Resolvers = None,
    classes: options.Classes = None,
    models: options.Models = None,
    device: options.Device = None,
    parse: Annotated[Literal["names", "all"] | None, Option(help="Which sentences.", show_default="names")] = None,
    workers: Annotated[int | None, Option(help="Worker processes.", show_default="one a core")] = None,
    partition_words: Annotated[int | None, Option(help="Words in a task, roughly.", show_default="100000")] = None,
    overwrite: Annotated[bool, Option("--overwrite", help="Discard what RUN holds and start again.")] = False,
    style: options.Format = "table",
) -> None:
    """Find and resolve the names in a corpus, write Parquet tables, and print the rates.

    Repeat the command to resume. Exit status 3 means that some files were skipped.
    """
    result = nebmr.run(
        corpus,
        out,
        job=job,
        overwrite=overwrite,
        progress=True,
        resolvers=resolvers,
        classes=classes,
        models=models,
        device=device,
        parse=parse,
        workers=workers,
        partition_words=partition_words,
    )
    rates = result.table("frequencies")
    printing.show(rates.to_pylist(), rates.column_names, style, sections=("resolver", "breakdown"))
    counts, seconds = result.manifest["counts"], result.manifest["seconds"]["wall"]
    print(f"{counts['documents']:,} texts, {counts['words']:,} words, {seconds:.0f} s: {out}", file=sys.stderr)
    if counts["problems"]:
        for problem in result.table("problems").slice(0, PROBLEMS_SHOWN).to_pylist():
            cause = nebmr.InputError(problem["source"], problem["location"], problem["message"])
            print(f"skipped {cause}", file=sys.stderr)
        print(f"Skipped files: {counts['problems']:,}, all listed in {out / 'problems'}", file=sys.stderr)
        raise Exit(FINISHED_WITH_PROBLEMS)
