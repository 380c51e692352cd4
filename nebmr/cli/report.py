from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated

from typer import Option

import nebmr
from nebmr.cli import options


def report(
    run: options.RunPath,
    out: options.Out,
    where: options.Where = None,
    labels: options.Labels = None,
    encoding: options.Encoding = None,
    no_text: Annotated[bool, Option("--no-text", help="Leave corpus sentences out, as a licence may demand.")] = False,
    figures: Annotated[Path | None, Option(metavar="DIR", help="Also save each figure as SVG and PDF.")] = None,
    resolver: options.Resolver = None,
    partial: options.Partial = False,
) -> None:
    """Write one HTML page that works offline."""
    opened = nebmr.open(run, resolver, partial)
    opened.report(out, where=where or (), labels=labels, text=not no_text, figures=figures, encoding=encoding)
    print(f"Report: {out}", file=sys.stderr)
