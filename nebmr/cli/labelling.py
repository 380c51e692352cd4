from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, BadParameter, Option

import nebmr
from nebmr.cli import options, printing

ROUND = 10


def sample(
    run: options.RunPath,
    out: Annotated[Path, Option("--out", "-o", metavar="SHEET", help="A new .xlsx, .csv, .tsv or .xml file.")],
    size: Annotated[int | None, Option("--size", "-n", help="Names to draw.", show_default="10 if uncertain")] = None,
    by: Annotated[list[str] | None, Option(metavar="COLUMN", help="Draw as many from each of its values.")] = None,
    where: options.Where = None,
    seed: options.Seed = 0,
    strategy: Annotated[
        Literal["random", "uncertain"], Option(help="Uncertain samples teach, but correct no rate.")
    ] = "random",
    exclude: Annotated[
        list[Path] | None, Option(metavar="SHEET", help="With uncertain: names not to ask again.")
    ] = None,
    resolver: options.Resolver = None,
) -> None:
    """Draw names, with their context and without their readings, into a sheet to label."""
    if size is None and strategy == "random":
        raise BadParameter("say how many names to draw with -n")
    choices = {"by": by or (), "where": where or (), "seed": seed, "strategy": strategy, "exclude": exclude or ()}
    count = nebmr.open(run, resolver).sample(ROUND if size is None else size, out, **choices)  # type: ignore[arg-type]
    print(f"{count:,} names: {out}", file=sys.stderr)


def agree(
    labels: Annotated[list[Path], Argument(help="Two or more sheets or XML files with the same ids.")],
    out: Annotated[
        Path | None, Option("--out", "-o", metavar="SHEET", help="Write the disagreements to adjudicate.")
    ] = None,
    encoding: options.Encoding = None,
    style: options.Format = "table",
) -> None:
    """Observed and expected agreement and kappa, at each level of the scheme and for each category."""
    if len(labels) < 2:
        raise BadParameter("agreement needs two files or more")
    from nebmr.labelling import agreement, blank_sheets
    from nebmr.labelling.labels import read
    from nebmr.study import new_sheet

    path, sheets = out and new_sheet(out), [read(file, encoding) for file in labels]
    items = agreement.shared(sheets)
    rows = agreement.measures(items)
    printing.show(rows, list(rows[0]), style)
    used = {item[0].id for item in items}
    for file, sheet in zip(labels, sheets, strict=True):
        if extra := [row for row in sheet if row.label and row.id not in used]:
            print(
                f"{file}: {len(extra):,} labels are left out, as another file has none for them, "
                f"such as {extra[0].id!r} in row {extra[0].line}",
                file=sys.stderr,
            )
    if path:
        merged = agreement.to_adjudicate(items, [f"{n}_{file.stem}" for n, file in enumerate(labels, 1)])
        blank_sheets.write(merged, list(merged[0]), path)
        print(f"{sum(row['disputed'] == 'yes' for row in merged):,} disagreements head {path}", file=sys.stderr)


def export(
    run: options.RunPath, out: options.Out, where: options.Where = None, resolver: options.Resolver = None
) -> None:
    """Write a run's names and readings in Markert and Nissim's XML."""
    print(f"{nebmr.open(run, resolver).export(out, where or ()):,} names: {out}", file=sys.stderr)
