"""Options that several commands share. None means "as the job file or the default has it"."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Literal

from typer import Option

JobFile = Annotated[Path | None, Option("--job", metavar="FILE.toml", help="Settings; options given here win.")]
Resolvers = Annotated[
    str | None,
    Option(metavar="A,B", help="Of neural, rules, thesis. Statistics use the first.", show_default="neural,rules"),
]
Classes = Annotated[
    str | None, Option(metavar="A,B", help="Of location, organisation, person.", show_default="location,organisation")
]
Models = Annotated[str | None, Option(metavar="compact|stanford|DIR", help="Stanza models.", show_default="compact")]
Device = Annotated[Literal["auto", "cpu", "cuda"] | None, Option(case_sensitive=False, show_default="auto")]
Format = Annotated[Literal["table", "csv", "json"], Option("--format", case_sensitive=False)]
