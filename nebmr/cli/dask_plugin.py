"""`dask nebmr ...`. Dask wants a click command, and typer has its own copy of click."""

from __future__ import annotations

import click

from nebmr.cli import main


@click.command("nebmr", context_settings={"ignore_unknown_options": True}, add_help_option=False)
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def command(arguments: tuple[str, ...]) -> None:
    """Measure metonymy in whole corpora."""
    main(list(arguments), "dask nebmr")
