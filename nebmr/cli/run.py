from __future__ import annotations

import sys
from typing import Annotated, Any, Literal

from typer import Argument, Exit, Option

import nebmr
from nebmr.cli import options, printing

FINISHED_WITH_PROBLEMS = 3
PROBLEMS_SHOWN = 10


def run(
    corpus: Annotated[list[str], Argument(help="Files, folders, archives, globs or URLs.")],
    out: Annotated[str, Option("--out", "-o", metavar="RUN", help="The folder or URL for the tables.")],
    job: options.JobFile = None,
    resolvers: options.Resolvers = None,
    memory_model: options.MemoryModel = None,
    classes: options.Classes = None,
    models: options.Models = None,
    device: options.Device = None,
    parse: Annotated[Literal["names", "all"] | None, Option(help="Which sentences.", show_default="names")] = None,
    metadata: Annotated[
        list[str] | None, Option(metavar="FILE", help="A table to join by document, speaker or utterance.")
    ] = None,
    encoding: options.Encoding = None,
    text_column: Annotated[str | None, Option(help="In CSV, JSONL and Parquet.", show_default="text")] = None,
    date_order: Annotated[Literal["dmy", "mdy"] | None, Option(help="How to read 05/06/1991.")] = None,
    workers: Annotated[int | None, Option(help="Worker processes.", show_default="one a core")] = None,
    cluster: Annotated[
        str | None, Option(metavar="ADDRESS|FILE", help="A scheduler, its file, or a PROFILE.yaml.")
    ] = None,
    patience: Annotated[
        float | None, Option(metavar="SECONDS", help="How long to wait for workers or progress.")
    ] = None,
    partition_words: Annotated[int | None, Option(help="Most words in a task.", show_default="100000")] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Show the plan, and estimate time and disk.")] = False,
    overwrite: Annotated[bool, Option("--overwrite", help="Discard what RUN holds and start again.")] = False,
    style: options.Format = "table",
) -> None:
    """Find and resolve the names in a corpus, write Parquet tables, and print the rates.

    Repeat the command to resume. Exit status 3 means that something was skipped or did not match.
    """
    chosen: dict[str, Any] = {
        "resolvers": resolvers,
        "memory_model": memory_model,
        "classes": classes,
        "models": models,
        "device": device,
        "parse": parse,
    }
    chosen |= {"metadata": metadata, "encoding": encoding, "text_column": text_column, "date_order": date_order}
    chosen |= {"workers": workers, "cluster": cluster, "patience": patience, "partition_words": partition_words}
    if dry_run:
        from nebmr.pipeline.estimate import estimate
        from nebmr.pipeline.job import settings
        from nebmr.store.folder import RunFolder

        plan = estimate(corpus, RunFolder(out), settings(job, **chosen))
        if script := plan.pop("job_script"):
            print(f"Each batch job would be:\n\n{script}", file=sys.stderr)
        printing.show([plan], list(plan), style)
        return
    result = nebmr.run(corpus, out, job=job, overwrite=overwrite, progress=True, **chosen)
    rates = result.table("frequencies")
    printing.show(rates.to_pylist(), rates.column_names, style, sections=("resolver", "breakdown"))
    counts, seconds = result.manifest["counts"], result.manifest["seconds"]["wall"]
    print(f"{counts['documents']:,} texts, {counts['words']:,} words, {seconds:.0f} s: {result.path}", file=sys.stderr)
    if counts["problems"]:
        for problem in result.table("problems").slice(0, PROBLEMS_SHOWN).to_pylist():
            cause = nebmr.InputError(problem["source"], problem["location"], problem["message"])
            print(f"problem: {printing.harmless(str(cause))}", file=sys.stderr)
        print(f"Problems: {counts['problems']:,}, all listed in {result.path}/problems", file=sys.stderr)
        raise Exit(FINISHED_WITH_PROBLEMS)
