"""SQL, frames, the concordance and the report."""

import json
import shutil

import pyarrow.parquet as pq
import pytest

import nebmr
from tests.support import command, written

MARK_UP = "<img src=x onerror=document.title='owned'></script>"


@pytest.fixture(scope="module")
def hostile_run(client, tmp_path_factory):
    folder = tmp_path_factory.mktemp("hostile")
    rows = [
        {
            "id": "=1+1",
            "genre": f"{MARK_UP} $x$",
            "date": "1990",
            "text": f"Britain signed the zebra treaty, {MARK_UP} they said.",
        },
        {"id": "it's", "genre": "news", "date": "1991", "text": "They live in Peru. He drove a Volvo."},
    ]
    written(folder / "in/bad.xml", "<a>secret&zebra;</a>")
    return nebmr.run(written(folder / "in/a.jsonl", "\n".join(map(json.dumps, rows))).parent, folder / "run", client)


def test_one_run_as_sql_arrow_pandas_and_dask(demo_run):
    count = demo_run.manifest["counts"]["pms"]
    assert demo_run.sql("select count(*), count(distinct pm_id) from mentions").fetchall() == [(count, count)]
    assert demo_run.sql("select count(*), count(distinct resolver) from all_decisions").fetchall() == [(3 * count, 3)]
    for name in ("mentions", "documents", "sentences"):
        assert len(demo_run.table(name)) == len(demo_run.pandas(name)) == len(demo_run.dask(name).compute())


def test_query_formats(hostile_run, tmp_path):
    sql = "select doc_id, sum(words) as words from documents group by all order by all"
    assert command("query", hostile_run.path, sql, "--format", "csv").stdout.splitlines()[1].startswith("'=1+1,")
    assert json.loads(command("query", hostile_run.path, sql, "--format", "json").stdout)[1] == {
        "doc_id": "it's",
        "words": 8,
    }
    assert command("query", hostile_run.path, sql, "-o", tmp_path / "out.parquet").returncode == 0
    assert pq.read_table(tmp_path / "out.parquet")["doc_id"].to_pylist() == ["=1+1", "it's"]
    for wrong in ("select nothing from pms", "select name::int from pms"):
        result = command("query", hostile_run.path, wrong)
        assert result.returncode == 1 and result.stderr.startswith("nebmr: ")


def test_concordance(demo_run):
    lines = demo_run.concordance("base_class=organisation", sort="right", context=1)
    texts = {
        (doc_id, n): text for doc_id, n, text in demo_run.sql("select doc_id, sentence, text from sentences").fetchall()
    }
    for line in lines:
        assert line["left"] + line["name"] + line["right"] == texts[line["doc_id"], line["sentence"]]
        assert line["before"] == texts.get((line["doc_id"], line["sentence"] - 1), "")
    assert (keys := [line["right"][:30].lstrip().lower() for line in lines]) == sorted(keys)
    one, again, other = (demo_run.concordance(sample=10, seed=seed) for seed in (1, 1, 2))
    assert len(one) == 10 and one == again != other

    shown = command("concordance", demo_run.path, "uk", "--sort", "left").stdout.splitlines()
    first = demo_run.concordance("canonical=United Kingdom", sort="left")[0]
    assert len({line.index("[") for line in shown}) == 1 and shown[0].startswith(f"{first['doc_id']} {first['ref']} ")


def test_a_report_keeps_text_as_text_or_leaves_it_out(hostile_run, tmp_path):
    hostile_run.report(tmp_path / "a.html", figures=tmp_path / "figures")
    page = (tmp_path / "a.html").read_text()
    assert (
        "zebra treaty" in page and "bad.xml" in page and "<img src=x" not in page and str(tmp_path.parent) not in page
    )
    assert (tmp_path / "figures/genres.pdf").read_bytes().startswith(b"%PDF")
    assert "&lt;img" in (tmp_path / "figures/genres.svg").read_text()
    assert command("report", hostile_run.path, "-o", tmp_path / "b.html", "--no-text").returncode == 0
    assert "zebra" not in (tmp_path / "b.html").read_text()


def test_a_run_with_no_names(client, tmp_path):
    run = nebmr.run(written(tmp_path / "a.txt", "it rained all day."), tmp_path / "run", client)
    run.report(tmp_path / "a.html")
    assert "No name of the wanted classes" in (tmp_path / "a.html").read_text()
    assert run.stats().select(["words", "pms", "share"]).to_pylist() == [{"words": 4, "pms": 0, "share": None}]
    assert run.concordance() == [] and run.stats("name").num_rows == 0


@pytest.mark.programs
def test_the_report_in_a_browser(hostile_run, tmp_path):
    from playwright.sync_api import sync_playwright

    hostile_run.report(tmp_path / "a.html")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        page, requests, errors = browser.new_context(offline=True).new_page(), [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", errors.append)
        page.goto((tmp_path / "a.html").as_uri())
        assert page.title() == "Metonymy in in" and not errors
        assert all(url.startswith(("file:", "data:")) for url in requests)
        assert page.evaluate("document.images.length > 3 && [...document.images].every(image => image.naturalWidth)")
        names = page.locator("#lines tr:visible .name")
        page.fill("#search", "volvo")
        assert names.all_inner_texts() == ["Volvo"]
        page.fill("#search", "")
        page.select_option("#reading", "literal")
        assert "Peru" in names.all_inner_texts() and "Britain" not in names.all_inner_texts()
        with page.expect_download() as download:
            page.click("a[download='genres.pdf']")
        assert download.value.path().read_bytes().startswith(b"%PDF")
