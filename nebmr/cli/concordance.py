from __future__ import annotations

import shutil
import sys
from typing import Annotated, Any, Literal

from typer import Argument, Option

import nebmr
from nebmr import scheme
from nebmr.cli import options, printing

LINES_SHOWN = 100


def concordance(
    run: options.RunPath,
    name: Annotated[str | None, Argument(help="A name in any of its spellings.")] = None,
    where: options.Where = None,
    sort: Annotated[Literal["corpus", "name", "left", "right", "confidence"], Option(case_sensitive=False)] = "corpus",
    sample: Annotated[int | None, Option("--sample", "-n", min=1, help="Thin to this many lines at random.")] = None,
    seed: options.Seed = 0,
    context: Annotated[int, Option(min=0, max=50, help="Sentences on either side.")] = 0,
    width: Annotated[int | None, Option(min=5, help="Characters on either side.", show_default="to fit")] = None,
    limit: Annotated[int | None, Option(min=0, help="Most lines; 0 for all.", show_default="100 in a table")] = None,
    resolver: options.Resolver = None,
    partial: options.Partial = False,
    style: options.Format = "table",
) -> None:
    """Names in their context, aligned, with the corpus's own references."""
    from nebmr.annotate import gazetteer
    from nebmr.stats import concordance as kwic
    from nebmr.stats.subcorpus import Subcorpus

    opened, filters = nebmr.open(run, resolver, partial), list(where or ())
    if name:
        listed = opened.manifest["settings"]["names"]
        spellings = [gazetteer.look_up(name, base_class).canonical for base_class in scheme.BASE_CLASSES]
        spellings += [entry["name"] for entry in listed if name.lower() in map(str.lower, entry["aliases"])]
        filters.append("canonical=" + "|".join([name, *spellings]))
    limit = LINES_SHOWN if limit is None and style == "table" and not sample else limit
    ids, count = kwic.chosen(Subcorpus(opened, (), filters), sort, sample, seed, limit)
    lines = (
        line for n in range(0, len(ids), 100_000) for line in kwic.lines(opened, ids[n : n + 100_000], context, context)
    )
    if style == "table":
        _aligned([line | {"citation": kwic.citation(line)} for line in lines], width)
    else:
        printing.show(lines, kwic.COLUMNS, style)
    print(f"{len(ids):,} of {count:,} lines, read by {opened.resolver}", file=sys.stderr)


def _aligned(lines: list[dict[str, Any]], width: int | None) -> None:
    from rich.cells import cell_len, set_cell_size

    for line in lines:
        line["label"] = line["pattern"] if line["reading"] == "metonymic" else line["reading"]
    cited, named, labelled = (
        max((cell_len(line[k]) for line in lines), default=0) for k in ("citation", "name", "label")
    )
    named = min(named, 24)
    width = width or max(30, (shutil.get_terminal_size((160, 0)).columns - cited - named - labelled - 9) // 2)
    for line in lines:
        left = set_cell_size(line["left"].rstrip()[::-1], width)[::-1]
        right = set_cell_size(f"[{line['name']}]{line['right']}", width + named + 2)
        own = f"{set_cell_size(line['citation'], cited)}  {left} {right}  {line['label']}"
        wider = (
            [f"{'':{cited}}  {line['left']}[{line['name']}]{line['right']}"] if line["before"] or line["after"] else []
        )
        around = [[f"{'':{cited}}  {text}" for text in line[side].splitlines()] for side in ("before", "after")]
        print(*map(printing.harmless, [own, *around[0], *wider, *around[1], *[""] * len(wider)]), sep="\n")
