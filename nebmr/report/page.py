"""Gathering what the report says, and filling in its template."""

from __future__ import annotations

import base64
import tomllib
from collections.abc import Callable, Sequence
from copy import copy
from importlib.resources import files
from os import PathLike
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from nebmr.errors import NebmrError
from nebmr.labelling import corrected, labels
from nebmr.report import figures
from nebmr.stats import concordance, factors, intervals
from nebmr.stats.rates import rates
from nebmr.stats.subcorpus import Subcorpus
from nebmr.store.run import StoredRun

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Row = dict[str, Any]
MOST_LINES, TOP_NAMES, MOST_PERIODS, EXAMPLES, PROBLEMS_SHOWN = 24, 15, 40, 600, 20


def write(
    run: StoredRun,
    out: Path,
    where: list[str],
    sheet: str | PathLike[str] | None,
    encoding: str | None,
    with_text: bool,
    folder: Path | None,
) -> None:
    if out.exists() and out.suffix.lower() not in (".html", ".htm"):
        raise NebmrError(f"{out} exists, and is not a report")
    labelled = labels.read(sheet, encoding) if sheet else []
    where = [*where, *(corrected.frame(labelled) if labelled else ())]

    # A dozen queries follow. In a connection of their own, tables in memory stand in for the files that they share.
    run = copy(run)
    run.database = run.database.cursor()
    for table in ("_judged", "documents"):
        run.database.execute(f"create temp table {table} as from memory.main.{table}")

    def by(*columns: str, is_corrected: bool = False) -> list[Row]:
        columns = ("base_class", *columns)
        if is_corrected and labelled:
            return list(corrected.corrected_rates(run, labelled, columns, where, "document").to_pylist())
        return list(rates(Subcorpus(run, columns, where)).to_pylist())

    classes = sorted(by(is_corrected=True), key=lambda row: row["base_class"])
    sections = _sections(by) if classes else {}
    drawn = {name: _embedded(name, s["figure"], folder) for name, s in sections.items()}
    [(texts, words)] = run.sql(
        f"select count(distinct doc_id), coalesce(sum(words), 0) from ({Subcorpus(run, (), where).words()})"
    ).fetchall()
    explained = factors.of_run(run, where).explained()
    environment = Environment(
        loader=PackageLoader("nebmr.report", ""),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "count": "{:,}".format,
        "percent": lambda value: "–" if value is None else f"{100 * value:.1f}%",
    }
    page = environment.get_template("page.html").render(
        title=", ".join(PurePosixPath(url).name for url in run.manifest["corpus"][:3])
        + ", …" * (len(run.manifest["corpus"]) > 3),
        run=run,
        where=where,
        texts=texts,
        words=words,
        classes=classes,
        sections=sections,
        figures=drawn,
        explained=explained,
        caveat=factors.CAVEAT,
        examples=_examples(run, where) if with_text else None,
        accuracy=_accuracy(run),
        on_sample=_on_sample(run, labelled) if labelled else None,
        problems=_problems(run, with_text),
        limits=intervals,
    )
    out.write_text(page, encoding="utf-8")


def _sections(by: Any) -> dict[str, Row]:
    def largest(rows: list[Row], most: int, size: Any) -> list[Row]:
        ranked = sorted(rows, key=size, reverse=True)
        return [row for name in figures.COLOURS for row in [r for r in ranked if r["base_class"] == name][:most]]

    def hits(row: Row) -> int:
        return int(row["metonymic"] + row["mixed"])

    sections: dict[str, Row] = {}
    choices: dict[str, tuple[str, Callable[[], list[Row]]]] = {
        "genres": (
            "genre",
            lambda: sorted(
                largest(by("genre", is_corrected=True), MOST_LINES, lambda r: r["pms"]), key=lambda r: str(r["genre"])
            ),
        ),
        "kinds": ("name_class", lambda: largest(by("name_class"), MOST_LINES, lambda r: r["pms"])),
        "patterns": ("pattern", lambda: largest(by("pattern"), MOST_LINES, hits)),
        "names": (
            "canonical",
            lambda: [r for r in largest(by("canonical"), TOP_NAMES, lambda r: (r["range"], hits(r))) if hits(r)],
        ),
        "roles": ("role", lambda: largest(by("role"), MOST_LINES, lambda r: r["share"])),
    }
    for name, (column, found) in choices.items():
        rows = found()
        if any(row[column] is not None for row in rows):
            sections[name] = {"column": column, "rows": rows, "figure": figures.dots(rows, column)}
    for period in ("year", "decade"):
        rows = [row for row in by(period) if row[period] is not None]
        if (count := len({row[period] for row in rows})) > 1:
            sections["time"] = {"column": period, "rows": rows, "figure": figures.over_time(rows, period)}
        if count <= MOST_PERIODS:
            break
    return sections


def _embedded(name: str, figure: Figure, folder: Path | None) -> dict[str, str]:
    """As an image, an SVG cannot run anything, whatever the names in it."""
    found = {}
    for kind, media in (("svg", "image/svg+xml"), ("pdf", "application/pdf")):
        content = figures.rendered(figure, kind)  # type: ignore[arg-type]
        found[kind] = f"data:{media};base64,{base64.b64encode(content).decode()}"
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
            (folder / f"{name}.{kind}").write_bytes(content)
    return found


def _examples(run: StoredRun, where: list[str]) -> list[Row]:
    """As many non-literal names as literal ones."""
    halves = (Subcorpus(run, (), [*where, f"reading{sign}literal"]) for sign in ("!=", "="))
    query = f"select pm_id from ({{}}) order by {concordance.shuffled(0)} limit {EXAMPLES // 2}"
    ids = [pm_id for half in halves for (pm_id,) in run.sql(query.format(half.names(["p.pm_id"]))).fetchall()]
    return [line | {"citation": concordance.citation(line)} for line in concordance.lines(run, ids)]


def _accuracy(run: StoredRun) -> Row | None:
    """Our measurements hold for the bundled models and rules only."""
    settings = run.manifest["settings"]
    if settings["models"] != "compact" or any(settings.get(key) for key in ("neural_model", "word_classes", "valence")):
        return None
    measured: dict[str, Any] = tomllib.loads(files("nebmr.report").joinpath("accuracy.toml").read_text("utf-8"))
    return measured.get(run.resolver) if measured["version"] == run.manifest["versions"]["nebmr"] else None


def _on_sample(run: StoredRun, rows: Sequence[labels.Row]) -> Row:
    truth = {row.id: row.label for row in rows if row.label}
    lines = concordance.lines(run, [pm_id for pm_id, label in truth.items() if not label.is_noise])
    right = sum((line["reading"] == "literal") == (truth[line["pm_id"]].reading == "literal") for line in lines)
    return {"labelled": len(truth), "noise": len(truth) - len(lines), "accuracy": right / len(lines) if lines else None}


def _problems(run: StoredRun, with_text: bool) -> Row:
    """A page is passed on, so it shows no folders. A parser's message may quote the corpus."""
    if run.is_partial:
        return {"count": 0, "words": 0, "rows": []}
    [(count, words)] = run.sql("select count(*), coalesce(sum(words), 0) from problems").fetchall()
    shortened = r"regexp_replace({}, '(\w+://)?/([^/]+/)+', '', 'g')"
    message = shortened.format("message") if with_text else r"regexp_extract(message, '^[^:,''(]*')"
    query = f"select regexp_extract(source, '[^/]*$'), location, {message} from problems limit {PROBLEMS_SHOWN}"
    return {"count": count, "words": words, "rows": run.sql(query).fetchall()}
