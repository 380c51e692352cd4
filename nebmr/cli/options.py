"""Options that several commands share. None means "as the job file or the default has it"."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

JobFile = Annotated[Path | None, Option("--job", metavar="FILE.toml", help="Settings; options given here win.")]
Resolvers = Annotated[
    str | None,
    Option(
        metavar="A,B", help="Of neural, rules, thesis, memory. Statistics use the first.", show_default="neural,rules"
    ),
]
Classes = Annotated[
    str | None, Option(metavar="A,B", help="Of location, organisation, person.", show_default="location,organisation")
]
Models = Annotated[str | None, Option(metavar="compact|stanford|DIR", help="Stanza models.", show_default="compact")]
Device = Annotated[Literal["auto", "cpu", "cuda"] | None, Option(case_sensitive=False, show_default="auto")]
Format = Annotated[Literal["table", "csv", "json"], Option("--format", case_sensitive=False)]
MemoryModel = Annotated[str | None, Option(metavar="FILE", help="For the memory resolver.")]
RunPath = Annotated[str, Argument(metavar="RUN", help="A run's folder or URL.")]
By = Annotated[list[str] | None, Option(metavar="COLUMN", help="A column or metadata field; repeat it for more.")]
Where = Annotated[
    list[str] | None, Option(metavar="FILTER", help="As in genre=news, 'role=subject|object' or 'year>=1990'.")
]
Resolver = Annotated[str | None, Option(metavar="NAME", help="Whose readings.", show_default="the run's first")]
Partial = Annotated[bool, Option("--partial", help="Accept a run that is not complete.")]
Unit = Annotated[
    Literal["document", "speaker"], Option("--cluster-by", help="What the intervals treat as independent.")
]
Labels = Annotated[Path | None, Option(metavar="SHEET", help="A labelled sample, to correct the shares with.")]
Encoding = Annotated[str | None, Option(help="Of files that do not declare one.", show_default="utf-8")]
Seed = Annotated[int, Option(help="The same seed draws the same names.")]
Out = Annotated[Path, Option("--out", "-o", metavar="FILE")]
