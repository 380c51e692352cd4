"""The command line: arguments and printing only. Commands import their work late, so `--help` is quick."""

from __future__ import annotations

import signal
import sys
import warnings
from io import TextIOWrapper

import typer

from nebmr.cli import concordance, download, evaluate, explain, labelling, query, report, run, stats, train
from nebmr.errors import NebmrError

app = typer.Typer(
    help="Measure metonymy in whole corpora.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (
    run.run,
    explain.explain,
    stats.stats,
    stats.compare,
    stats.factors,
    query.query,
    concordance.concordance,
    report.report,
    labelling.sample,
    labelling.agree,
    labelling.export,
    evaluate.evaluate,
    download.download,
):
    app.command()(command)
app.add_typer(train.app, name="train")


def main(arguments: list[str] | None = None, name: str = "nebmr") -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that batch jobs are cancelled, as on Ctrl-C.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Names come in every script, whatever the locale.
    warnings.formatwarning = lambda message, *_, **__: f"nebmr: {message}\n"
    try:
        app(arguments, prog_name=name)
    except (NebmrError, OSError) as error:
        sys.exit(f"nebmr: {error}")
