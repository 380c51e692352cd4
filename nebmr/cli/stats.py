from __future__ import annotations

import sys
from typing import Annotated

from typer import Argument, BadParameter, Option

import nebmr
from nebmr.cli import options, printing

KEYS_SHOWN = 20


def stats(
    run: options.RunPath,
    by: options.By = None,
    where: options.Where = None,
    unit: options.Unit = "document",
    labels: options.Labels = None,
    encoding: options.Encoding = None,
    resolver: options.Resolver = None,
    partial: options.Partial = False,
    style: options.Format = "table",
) -> None:
    """Counts, shares with 95% intervals, and dispersion, for each group."""
    table = nebmr.open(run, resolver, partial).stats(by or (), where or (), unit=unit, labels=labels, encoding=encoding)
    if labels and style == "table":
        table = table.drop_columns(["words", "metonymic", "mixed", "per_million", "texts", "range", "dp"])
    printing.show_table(table.to_reader(), style, sections=["resolver"])
    if not sum(table["pms"].to_pylist()):
        print("No name passes these filters.", file=sys.stderr)


def compare(
    run: options.RunPath,
    other: Annotated[str | None, Argument(help="A second run, for side B.")] = None,
    a: Annotated[list[str] | None, Option("--a", metavar="FILTER", help="Side A's own.")] = None,
    b: Annotated[list[str] | None, Option("--b", metavar="FILTER", help="Side B's own.")] = None,
    where: options.Where = None,
    keys: Annotated[
        str | None, Option(metavar="COLUMN", help="List the key values of canonical, pattern, head...")
    ] = None,
    unit: options.Unit = "document",
    resolver: options.Resolver = None,
    partial: options.Partial = False,
    style: options.Format = "table",
) -> None:
    """Two subcorpora or two runs: the difference of their shares, and key names and patterns."""
    if not (other or a and b):
        raise BadParameter("give two runs, or --a and --b")
    first = nebmr.open(run, resolver, partial)
    second = nebmr.open(other, resolver or first.resolver, partial) if other else first
    sides = [*(where or ()), *(a or ())], [*(where or ()), *(b or ())]
    for column in [keys] if keys or style != "table" else [None, "canonical", "pattern"]:
        table = first.compare(*sides, second, keys=column, unit=unit)
        printing.show_table((table if keys else table.slice(0, KEYS_SHOWN)).to_reader(), style)
    if keys or style == "table":
        print(
            f"Keyness counts {first.resolver}'s non-literal uses as independent: check each one's range.",
            file=sys.stderr,
        )


def factors(
    source: Annotated[list[str], Argument(metavar="RUN|GOLD...", help="A run, or files of labelled names.")],
    values: Annotated[
        int, Option(min=0, metavar="N", help="Show readings under each factor's N commonest values.")
    ] = 0,
    where: options.Where = None,
    resolver: options.Resolver = None,
    partial: options.Partial = False,
    encoding: options.Encoding = None,
    style: options.Format = "table",
) -> None:
    """How much of the variation in readings grammatical function, determiner, number and head explain."""
    from nebmr import locations
    from nebmr.stats.factors import CAVEAT

    fs, path = locations.locate(source[0])
    if len(source) == 1 and fs.isdir(path):
        found = nebmr.open(source[0], resolver, partial).factors(where or ())
        print(CAVEAT, file=sys.stderr)
    elif where or resolver:
        raise BadParameter("--where and --resolver go with a run, not with gold files")
    else:
        from nebmr.pipeline import evaluation

        found = evaluation.gold_factors(evaluation.read_gold(source, encoding))
    if values or style == "table":
        rows = found.readings(values or 10)
        printing.show(rows, list(rows[0]) if rows else [], style, ["base_class", "factor"])
    if not values or style == "table":
        rows = found.explained()
        printing.show(rows, list(rows[0]) if rows else [], style, ["base_class"])
