"""Whatever goes wrong, the same command ends with the tables of an undisturbed run."""

import os
import random
import signal
import time

import duckdb
import psutil
import pytest

import nebmr
from nebmr.pipeline import graph
from tests.servers import DaskCluster, kill, started, until
from tests.support import DEMO, contents

SETTINGS = {"resolvers": "rules", "partition_words": 900}
OPTIONS = ["--resolvers", "rules", "--partition-words", 900]


@pytest.fixture(scope="module")
def undisturbed(client, tmp_path_factory):
    return contents(nebmr.run(DEMO, tmp_path_factory.mktemp("undisturbed"), client, resolvers="rules"))


@pytest.fixture(scope="module")
def shared_cluster(tmp_path_factory):
    with DaskCluster(tmp_path_factory.mktemp("cluster")) as running:
        running.add_worker()
        yield running


@pytest.fixture
def cluster(shared_cluster):
    for name in ("working", "stall", "poison", "full"):
        (shared_cluster.faults / name).unlink(missing_ok=True)
    return shared_cluster


def stalled_job(cluster, out, *options):
    (cluster.faults / "stall").touch()
    job = started("nebmr", "run", DEMO, "-o", out, "--cluster", cluster.file, *OPTIONS, *options)
    until((cluster.faults / "working").exists)
    return job


def resumed(client, out):
    with pytest.raises(nebmr.NebmrError, match="not complete"):
        nebmr.open(out)
    return contents(nebmr.run(DEMO, out, client, **SETTINGS))


def test_a_worker_is_killed(cluster, undisturbed, tmp_path):
    job = stalled_job(cluster, tmp_path)
    max(cluster.workers[0].children(), key=lambda child: child.memory_info().rss).kill()
    (cluster.faults / "stall").unlink()
    assert job.wait(120) == 0 and contents(nebmr.open(tmp_path)) == undisturbed


def test_the_client_is_killed_at_random_moments(cluster, undisturbed, tmp_path):
    """The worker outlives each client, and may finish its task under the next."""
    chance = random.Random(0)
    for _ in range(5):
        (cluster.faults / "working").unlink(missing_ok=True)
        job = started("nebmr", "run", DEMO, "-o", tmp_path, "--cluster", cluster.file, *OPTIONS[:3], 1)
        until(lambda job=job: (cluster.faults / "working").exists() or job.poll() is not None)
        time.sleep(chance.uniform(0, 0.25))
        kill(job)
        if list(tmp_path.glob("pms/*.parquet")):
            assert duckdb.sql(f"select count(*) = count(distinct pm_id) from '{tmp_path}/pms/*.parquet'").fetchall()[0][
                0
            ]
    assert contents(nebmr.run(DEMO, tmp_path, cluster=cluster.file, **SETTINGS)) == undisturbed


def test_the_disk_fills(cluster, client, undisturbed, tmp_path):
    (cluster.faults / "full").touch()
    with pytest.raises(nebmr.NebmrError, match="cannot write to .*: No space left"):
        nebmr.run(DEMO, tmp_path, cluster=cluster.file, **SETTINGS)
    assert resumed(client, tmp_path) == undisturbed


def test_a_text_that_kills_its_worker_is_isolated(cluster, client, undisturbed, tmp_path):
    (cluster.faults / "poison").write_text("DF1")
    run = nebmr.run(DEMO, tmp_path / "run", cluster=cluster.file, **SETTINGS)
    [problem] = run.table("problems").to_pylist()
    assert (problem["location"], problem["message"][:20]) == ("text DF1", "it killed its worker") and problem[
        "words"
    ] > 300
    others = nebmr.run([p for p in DEMO.glob("*.xml") if p.stem != "DF1"], tmp_path / "others", client, **SETTINGS)
    assert contents(run) | {("problems", None): []} == contents(others)
    assert contents(nebmr.run(DEMO, run.path, client, **SETTINGS)) == undisturbed


def test_no_progress_ends_in_a_message(cluster, tmp_path):
    job = stalled_job(cluster, tmp_path, "--patience", 2)
    assert job.wait(60) == 1 and "no task has ended for 2 s" in job.stderr.read()


def test_a_walltime_ends_every_worker_and_then_the_scheduler_is_lost(client, undisturbed, tmp_path):
    with DaskCluster(tmp_path) as cluster:
        cluster.add_worker()
        job = stalled_job(cluster, tmp_path / "run", "--patience", 15)  # A busy machine takes seconds to start a task.
        cluster.kill_workers()
        assert job.wait(60) == 1 and "has had no workers for 15 s" in job.stderr.read()

        (tmp_path / "working").unlink()
        cluster.add_worker()
        job = stalled_job(cluster, tmp_path / "run")
        kill(cluster.scheduler)
        message = job.communicate(timeout=120)[1]
        assert job.returncode == 1 and "repeat the command" in message and "Traceback" not in message
    assert resumed(client, tmp_path / "run") == undisturbed


def test_every_task_runs_twice(client, undisturbed, tmp_path, monkeypatch):
    def twice(function, *arguments):
        return lambda: [function(*arguments), function(*arguments)][1]

    monkeypatch.setattr(graph, "partial", twice)
    assert contents(nebmr.run(DEMO, tmp_path, client, **SETTINGS)) == undisturbed


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_no_process_outlives_the_command(client, undisturbed, tmp_path, how):
    job = started("nebmr", "run", DEMO, "-o", tmp_path, "--workers", 2, *OPTIONS)
    until((tmp_path / "manifest.json").exists)
    family = job.children(recursive=True)
    os.killpg(job.pid, how) if how == signal.SIGINT else job.kill()
    message = job.communicate(timeout=60)[1]
    assert len(family) >= 2 and job.returncode != 0
    until(lambda: all(not p.is_running() or p.status() == psutil.STATUS_ZOMBIE for p in family), 20)
    assert how == signal.SIGKILL or "Traceback" not in message
    assert resumed(client, tmp_path) == undisturbed
