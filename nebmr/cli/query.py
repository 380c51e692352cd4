from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, BadParameter, Option

import nebmr
from nebmr.cli import options, printing


def query(
    run: options.RunPath,
    sql: Annotated[str, Argument(help="DuckDB's SQL, over the tables and the mentions view.")],
    out: Annotated[Path | None, Option("--out", "-o", metavar="FILE", help="Its extension gives the format.")] = None,
    resolver: options.Resolver = None,
    partial: options.Partial = False,
    style: Annotated[
        Literal["table", "csv", "json", "parquet"] | None,
        Option("--format", case_sensitive=False, show_default="table"),
    ] = None,
) -> None:
    """Run SQL over a run."""
    from contextlib import nullcontext, redirect_stdout

    import duckdb
    import pyarrow as pa
    import pyarrow.parquet as pq

    kind = style or (out.suffix.lower().lstrip(".") if out else "table")
    if kind not in ("table", "csv", "json", "parquet") or kind == "parquet" and not out and sys.stdout.isatty():
        raise BadParameter("give -o a file that ends in .csv, .json or .parquet")
    opened = nebmr.open(run, resolver, partial)
    if out and out.absolute().is_relative_to(opened.path) and out.absolute().parent != opened.path:
        raise BadParameter("-o would write among the run's own tables")
    try:
        if (result := opened.sql(sql)) is None:
            return
        rows = result.to_arrow_reader(20_000)
        if kind == "parquet":
            with pq.ParquetWriter(out or sys.stdout.buffer, rows.schema, compression="zstd") as writer:
                for batch in rows:
                    writer.write_batch(batch)
        else:
            with (
                out.open("w", encoding="utf-8", newline="") if out else nullcontext(sys.stdout) as file,
                redirect_stdout(file),
            ):
                printing.show_table(rows, kind)
    except (duckdb.Error, pa.ArrowException) as error:
        raise nebmr.NebmrError(str(error)) from None
