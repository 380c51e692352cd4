"""Measure metonymy in whole corpora.

Imports wait until a function needs them, so that `import nebmr` costs next to nothing.
"""

from __future__ import annotations

from collections.abc import Iterable
from os import PathLike, fspath
from typing import TYPE_CHECKING, Any

from nebmr.errors import InputError, ModelError, NebmrError

if TYPE_CHECKING:
    from distributed import Client

    from nebmr.pipeline.direct import Explanation
    from nebmr.study import Run

__all__ = ["InputError", "ModelError", "NebmrError", "explain", "open", "run"]

_Path = str | PathLike[str]


def run(
    corpus: _Path | Iterable[_Path],
    out: _Path,
    client: Client | None = None,
    *,
    job: _Path | None = None,
    overwrite: bool = False,
    progress: bool = False,
    **options: Any,
) -> Run:
    """Find and resolve the names in `corpus`, and write the tables into the folder `out`.

    `options` are the settings of a job file, such as `classes=["location"]` or `workers=4`. With no `client`
    a local cluster runs the job. Files that cannot be read are listed in `table("problems")`.
    """
    from nebmr.pipeline import runner
    from nebmr.pipeline.job import settings
    from nebmr.store.folder import RunFolder

    paths = [fspath(path) for path in ([corpus] if isinstance(corpus, str | PathLike) else corpus)]
    runner.run(paths, RunFolder(out), settings(job, **options), client, overwrite, progress)
    return open(out)


def open(run: _Path, resolver: str | None = None, partial: bool = False) -> Run:
    """A run, with the readings of its first resolver or the one named: `nebmr.open("run").stats("genre")`."""
    from nebmr.study import Run

    return Run(run, resolver, partial)


def explain(text: str, *, job: _Path | None = None, **options: Any) -> list[Explanation]:
    """Each name in `text`, with every resolver's decision.

    >>> [(e.pm.name, e.decisions["thesis"].reading) for e in explain("Britain signed.", resolvers="thesis")]
    [('Britain', 'metonymic')]
    """
    from nebmr.pipeline import direct
    from nebmr.pipeline.job import settings

    return direct.explain(text, settings(job, **options))
