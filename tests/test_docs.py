"""Every command, query and program in the docs, in the order that a reader meets them."""

import re
import shlex
import tomllib

import duckdb
import openpyxl
import pytest

import nebmr
from nebmr import cli
from nebmr.pipeline import clusters
from nebmr.pipeline.job import settings
from tests.support import ROOT, written

PAGES = [
    "README.md",
    *(f"docs/{name}.md" for name in "running clusters statistics queries labelling resolvers models".split()),
]
# A comment above a block says why it cannot run here.
BLOCK = re.compile(r"(?:<!-- ([^\n]*) -->\n)?```(\w+)\n(.*?)```", re.S)


def blocks(page, language, note=""):
    return [
        code
        for above, kind, code in BLOCK.findall((ROOT / page).read_text("utf-8"))
        if (kind, above) == (language, note)
    ]


def label(path, resolver):
    """A resolver stands in for a labeller, wherever the reading is still blank."""
    readings = dict(
        nebmr.open("run", resolver).sql("select pm_id, coalesce(pattern, reading) from mentions").fetchall()
    )
    if path.suffix == ".xlsx":
        book = openpyxl.load_workbook(path)
        header, *rows = book.active.rows
        for row in ({heading.value: cell for heading, cell in zip(header, row, strict=True)} for row in rows):
            row["reading"].value = row["reading"].value or readings[row["id"].value]
        book.save(path)
    else:
        import pandas as pd

        sheet = pd.read_csv(path)
        sheet.assign(reading=sheet["id"].map(readings)).to_csv(path, index=False)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("reader")
    for name in ("data", "jobs"):
        (path / name).symlink_to(ROOT / name)
    return path


@pytest.mark.parametrize("page", PAGES)
def test_page(page, folder, client, monkeypatch, capsys):
    started = clusters.started
    monkeypatch.setattr(
        clusters, "started", lambda job, _, *rest: started(job, client, *rest)
    )  # Its models are loaded.
    monkeypatch.chdir(folder)
    commands = [shlex.split(line, comments=True) for code in blocks(page, "sh") for line in code.splitlines()]
    for program, *arguments in commands:
        if program == "make":  # .ci/run does these.
            continue
        assert program == "nebmr" and not cli.app(arguments, standalone_mode=False), arguments
        assert any(capsys.readouterr()) or (folder / arguments[-1]).stat().st_size
        if arguments[0] in ("sample", "agree"):
            label(folder / arguments[-1], "neural" if "ben" in arguments[-1] else "rules")
    for code in blocks(page, "python"):
        exec(code, {})
    assert commands


def test_the_ten_questions_have_the_same_answers_in_plain_duckdb(demo_run, monkeypatch):
    monkeypatch.chdir(demo_run.path.parent)
    plain, questions = duckdb.connect(), blocks("docs/queries.md", "sql")
    plain.execute(*blocks("docs/queries.md", "sql", "plain DuckDB"))
    for question in questions:
        ours, theirs = (
            sorted(tables.sql(question.replace(" limit 20", "")).fetchall(), key=str) for tables in (demo_run, plain)
        )
        assert ours and ours == theirs, question
    assert len(questions) == 10


def test_job_files_in_the_docs_are_valid(tmp_path):
    found = [code for page in ("running", "corpora") for code in blocks(f"docs/{page}.md", "toml")]
    jobs = [settings(written(tmp_path / "job.toml", code)) for code in found]
    assert jobs[0].names and jobs[1].input.xml.metadata


def test_links_lead_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            linked = page.parent / target if target else page
            assert linked.exists(), (page.name, target)
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.M) if anchor else []
            assert not anchor or anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings], (
                page.name,
                anchor,
            )


def test_the_report_quotes_the_documented_accuracy(demo_run):
    measured = tomllib.loads((ROOT / "nebmr/report/accuracy.toml").read_text("utf-8"))
    assert measured.pop("version") == demo_run.manifest["versions"]["nebmr"]
    lines = (ROOT / "docs/accuracy.md").read_text("utf-8").splitlines()
    for resolver, entry in measured.items():
        for figures in entry["sets"]:
            wanted = (f"`{resolver}`", f"| {figures['accuracy']} ", f"| {figures['rate']} |")
            assert any(all(part in line for part in wanted) for line in lines), wanted
