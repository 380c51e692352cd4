import csv
import io
import json
import os
import subprocess
import sys

import pytest

import nebmr
from nebmr.cli import printing
from nebmr.pipeline.job import settings
from tests.support import DEMO, ROOT, bnc_file, command


def python(code, *arguments):
    return subprocess.run([sys.executable, code, *map(str, arguments)], capture_output=True, text=True, timeout=120)


def test_a_broken_file_is_wholly_out_and_the_exit_status_says_so(tmp_path):
    bnc_file(tmp_path / "in/good.xml", "Britain signed the treaty .")
    bad = bnc_file(tmp_path / "in/bad.xml", *["France refused ."] * 2000)
    bad.write_text(bad.read_text().replace('<s n="2000">', '<s n="2000">&'))
    result = command("run", tmp_path / "in", "-o", tmp_path / "run", "--format", "csv")
    assert result.returncode == 3 and "bad.xml, line 2001: not well-formed" in result.stderr
    total = next(csv.DictReader(io.StringIO(result.stdout)))
    assert [total[key] for key in ("resolver", "base_class", "words", "pms", "metonymic")] == [
        "neural",
        "location",
        "4",
        "1",
        "1",
    ]
    assert nebmr.open(tmp_path / "run").table("problems")["location"].to_pylist() == ["line 2001"]


def test_explain():
    rows = json.loads(command("explain", "Britain signed the treaty in Paris.", "--format", "json").stdout)
    assert [(r["name"], r["role"], r["resolver"], r["reading"], r["pattern"]) for r in rows] == [
        ("Britain", "subject", "neural", "metonymic", "place-for-people"),
        ("Britain", "subject", "rules", "metonymic", "place-for-people"),
        ("Paris", "prepositional", "neural", "literal", None),
        ("Paris", "prepositional", "rules", "literal", None),
    ]
    assert "subject of 'sign'" in rows[1]["reason"]


@pytest.mark.parametrize(
    "arguments, message",
    [
        (["run", "nowhere", "-o", "out"], "nowhere: no such file"),
        (["run", ".", "-o", "out"], "nothing to read"),
        (["run", DEMO, "-o", "out", "--resolvers", "oracle"], "resolvers cannot be 'oracle'"),
        (["run", DEMO, "-o", "out", "--workers", "0"], "workers cannot be 0"),
        (["evaluate", "missing.xml"], "missing.xml"),
    ],
)
def test_mistakes_get_a_message_and_leave_nothing_behind(tmp_path, arguments, message):
    result = command(*arguments, cwd=tmp_path)
    assert result.returncode == 1 and message in result.stderr and "Traceback" not in result.stderr
    assert not list(tmp_path.iterdir())


def test_job_files(tmp_path):
    path = tmp_path / "job.toml"
    path.write_text('\ufeffclasses = "Location, Organization"\nworkers = 3\nmodels = "mine"', "utf-8")
    job = settings(path, workers=1, device=None)
    assert (job.classes, job.workers, job.models) == (("location", "organisation"), 1, str(tmp_path / "mine"))
    path.write_text("wrokers = 3")
    with pytest.raises(nebmr.NebmrError, match=r"job\.toml: unknown setting 'wrokers'"):
        settings(path)
    path.write_text('[xml]\ntetx = "p"')
    with pytest.raises(nebmr.NebmrError, match="unknown setting 'xml.tetx'; the settings are preset, document"):
        settings(path)
    path.write_text('[xml]\ntext = "p[position() > 1]"')
    with pytest.raises(nebmr.NebmrError, match="a selector is made like"):
        settings(path)
    assert [settings(path).resolvers[0] for path in (ROOT / "jobs").glob("*.toml")] == ["neural"] * 4


def test_a_script_needs_no_main_guard_and_its_own_process_never_imports_torch(tmp_path):
    script = tmp_path / "study.py"
    script.write_text(
        "import sys, nebmr, nebmr.cli\n"
        "print(nebmr.run(sys.argv[1], sys.argv[2]).table('documents').num_rows, 'torch' in sys.modules)"
    )
    assert python(script, DEMO / "DC1.xml", tmp_path / "run").stdout == "1 False\n"


def test_onnx_runtimes_telemetry_never_starts(tmp_path):
    """When it does, it first stores an identifier in the user's cache."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("ORT_", "XDG_"))}
    assert command("explain", "Peru won.", "--device", "cpu", env=environment | {"HOME": str(tmp_path)}).returncode == 0
    assert not list(tmp_path.rglob("Microsoft"))


def test_corpus_text_stays_text(capsys):
    rows = [{"name": "=cmd|' /C calc'!A0"}, {"name": "[bold red]Peru[/] \x1b[2J"}]
    printing.show(rows, ["name"], "csv")
    assert capsys.readouterr().out.splitlines()[1].startswith("'=cmd")
    printing.show(rows, ["name"], "table")
    shown = capsys.readouterr().out
    assert "[bold red]Peru[/]" in shown and "\x1b[2J" not in shown
