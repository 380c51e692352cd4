"""A run as users hold it: its tables, and everything that can be asked of it."""

from __future__ import annotations

import json
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from nebmr.errors import NebmrError
from nebmr.scheme import Label
from nebmr.stats import concordance
from nebmr.stats.subcorpus import Level, Subcorpus, listed
from nebmr.store.run import StoredRun

if TYPE_CHECKING:
    import pyarrow as pa

    from nebmr.stats.factors import Factors

Names = str | Iterable[str]
File = str | PathLike[str]
SHEET_COLUMNS = """order id base_class before sentence after name reading pattern subtype notes
    probability stratum design frame""".split()
SENTENCES_BEFORE, SENTENCES_AFTER = 2, 1  # as in Markert and Nissim's samples
LARGEST_SAMPLE = 100_000


class Run(StoredRun):
    """`by` names columns or metadata fields, and `where` holds filters such as "genre=news" and "year>=1990"."""

    def stats(
        self,
        by: Names = (),
        where: Names = (),
        *,
        unit: str = "document",
        labels: File | None = None,
        encoding: str | None = None,
    ) -> pa.Table:
        """Counts, shares, intervals and dispersion for each group. With `labels`, corrected shares too."""
        from nebmr.stats.rates import rates

        if any(column.level == Level.RELATION for column in Subcorpus(self, by).by):
            by = ["base_class", *listed(by)]  # A pattern's share is of the names that could have had it.
        if labels is None:
            return rates(Subcorpus(self, by, where, unit))
        from nebmr.labelling import corrected
        from nebmr.labelling.labels import read

        return corrected.corrected_rates(self, read(labels, encoding), by, where, unit)

    def compare(
        self, a: Names = (), b: Names = (), other: Run | None = None, *, keys: str | None = None, unit: str = "document"
    ) -> pa.Table:
        """The names that pass `a` against those that pass `b`, here or in another run.

        It gives the difference of their shares, or with `keys` the key values of that column, such as "canonical".
        """
        from nebmr.stats import comparison

        sides = Subcorpus(self, keys or (), a, unit), Subcorpus(other or self, keys or (), b, unit)
        if len(sides[0].by) > 1:
            raise NebmrError("keyness is of one column at a time")
        return (comparison.keys if keys else comparison.difference)(*sides)

    def factors(self, where: Names = ()) -> Factors:
        """Its `readings()` and `explained()` are lists of rows."""
        from nebmr.stats import factors

        return factors.of_run(self, listed(where))

    def concordance(
        self,
        where: Names = (),
        *,
        sort: str = "corpus",
        sample: int | None = None,
        seed: int = 0,
        context: int = 0,
        limit: int | None = None,
    ) -> list[dict[str, Any]]:
        """A line for each name, with `context` sentences on either side."""
        ids, _ = concordance.chosen(Subcorpus(self, (), where), sort, sample, seed, limit)
        return [
            {key: line[key] for key in concordance.COLUMNS} for line in concordance.lines(self, ids, context, context)
        ]

    def sample(
        self,
        size: int,
        out: File,
        *,
        by: Names = (),
        where: Names = (),
        seed: int = 0,
        strategy: str = "random",
        exclude: Iterable[File] = (),
    ) -> int:
        """Write a blind sheet, and return its number of rows. The names in the sheets of `exclude` are not drawn."""
        from nebmr.labelling import blank_sheets, labels, sampling, scheme_xml

        path, subcorpus = new_sheet(out, ".xml"), Subcorpus(self, by, where)
        if not 0 < size <= LARGEST_SAMPLE:
            raise NebmrError(f"a sample has from 1 to {LARGEST_SAMPLE:,} names")
        if strategy == sampling.UNCERTAIN and not subcorpus.by:
            draws = sampling.most_uncertain(subcorpus, size, seed, {row.id for f in exclude for row in labels.read(f)})
        elif strategy == sampling.RANDOM and not exclude:
            draws, strategy = (
                sampling.at_random(subcorpus, size, seed),
                sampling.STRATIFIED if subcorpus.by else strategy,
            )
        else:
            raise NebmrError("the strategy is random, which may have strata, or uncertain, which may exclude sheets")
        lines = concordance.lines(self, [draw.pm_id for draw in draws], SENTENCES_BEFORE, SENTENCES_AFTER)
        design = {"design": f"{strategy}, seed {seed}", "frame": json.dumps(listed(where)) if where else None}
        extras = [
            {"order": n, "probability": d.probability, "stratum": d.stratum} | design for n, d in enumerate(draws, 1)
        ]
        if path.suffix.lower() == ".xml":
            scheme_xml.write(((line, None, extra) for line, extra in zip(lines, extras, strict=True)), path)
        else:
            blank_sheets.write(
                [blank_sheets.row(line) | extra for line, extra in zip(lines, extras, strict=True)], SHEET_COLUMNS, path
            )
        return len(lines)

    def export(self, out: File, where: Names = ()) -> int:
        """Write the names and the resolver's readings in Markert and Nissim's XML, and return their number."""
        from nebmr.labelling import scheme_xml

        ids, count = concordance.chosen(Subcorpus(self, (), where), "corpus", None, 0, None)
        chunks = (ids[n : n + 50_000] for n in range(0, count, 50_000))
        lines = (line for chunk in chunks for line in concordance.lines(self, chunk, SENTENCES_BEFORE, SENTENCES_AFTER))
        samples = (
            (line, Label(line["reading"], line["pattern"], line["subtype"]), {"resolver": self.resolver})
            for line in lines
        )
        scheme_xml.write(samples, new_file(out))
        return count

    def report(
        self,
        out: File,
        *,
        where: Names = (),
        labels: File | None = None,
        text: bool = True,
        figures: File | None = None,
        encoding: str | None = None,
    ) -> None:
        """One HTML page. `figures` is a folder for SVG and PDF copies of its figures."""
        from nebmr.report import page

        page.write(self, Path(out), listed(where), labels, encoding, text, Path(figures) if figures else None)


def new_file(out: File) -> Path:
    """Such a file may hold days of labelling."""
    if (path := Path(out)).exists():
        raise NebmrError(f"{path} exists already, and may hold labels: choose another name, or remove it")
    return path


def new_sheet(out: File, *others: str) -> Path:
    if Path(out).suffix.lower() not in (kinds := (".xlsx", ".csv", ".tsv", *others)):
        raise NebmrError(f"{out}: a sheet's name ends in {', '.join(kinds)}")
    return new_file(out)
