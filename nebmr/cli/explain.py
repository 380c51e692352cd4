from __future__ import annotations

import sys
from typing import Annotated

from typer import Argument

import nebmr
from nebmr.cli import options, printing

PM_COLUMNS = ["name", "base_class", "role", "head"]
COLUMNS = ["sentence", *PM_COLUMNS, "resolver", "reading", "pattern", "referent", "confidence", "rule", "reason"]


def explain(
    text: Annotated[str, Argument(help="A sentence or a few, in quotes.")],
    job: options.JobFile = None,
    resolvers: options.Resolvers = None,
    memory_model: options.MemoryModel = None,
    classes: options.Classes = None,
    models: options.Models = None,
    device: options.Device = None,
    style: options.Format = "table",
) -> None:
    """Show each name in TEXT with its role, reading, pattern and reason."""
    explained = nebmr.explain(
        text, job=job, resolvers=resolvers, memory_model=memory_model, classes=classes, models=models, device=device
    )
    rows = [
        {"sentence": explanation.sentence, "resolver": resolver}
        | {column: getattr(explanation.pm, column) for column in PM_COLUMNS}
        | {column: getattr(decision, column) for column in ("reading", "confidence", "rule", "reason")}
        | {
            column: "; ".join(filter(None, (getattr(relation, column) for relation in decision.relations))) or None
            for column in ("pattern", "referent")
        }
        for explanation in explained
        for resolver, decision in explanation.decisions.items()
    ]
    printing.show(rows, COLUMNS[1:] if style == "table" else COLUMNS, style, sections=PM_COLUMNS)
    if not rows:
        print("No name of the wanted classes was found.", file=sys.stderr)
