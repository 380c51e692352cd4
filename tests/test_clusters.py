"""The ways in, and the checks before the work starts."""

import json
import shutil
import socket
import subprocess
import sys

import pytest
import yaml
from distributed import Client, Security

import nebmr
from nebmr.pipeline import profiles
from nebmr.store import claims
from nebmr.store.folder import RunFolder
from tests.servers import DaskCluster, free_port, kill, started, until
from tests.support import DEMO, ROOT, command, contents, written

TEXT = DEMO / "DC1.xml"


def profile(tmp_path, name, **changes):
    """One of ours, on loopback."""
    settings = yaml.safe_load((ROOT / "cluster" / name).read_text())
    [queue] = settings["jobqueue"].values()
    queue |= {
        "interface": "lo",
        "log-directory": str(tmp_path / "logs"),
        "shared-temp-directory": str(tmp_path),
    } | changes
    return written(tmp_path / name, yaml.safe_dump(settings))


@pytest.mark.parametrize(
    "name, lines",
    [
        ("slurm-cpu.yaml", ["#SBATCH --cpus-per-task=16", "--nworkers 16"]),
        ("slurm-gpu.yaml", ["#SBATCH --gres=gpu:1", "#SBATCH -p gpu"]),
        ("pbs.yaml", ["#PBS -l select=1:ncpus=16:mem=32GB"]),
    ],
)
def test_job_scripts(tmp_path, name, lines):
    with profiles.opened(profile(tmp_path, name)) as cluster:
        script = cluster.job_script()
        assert cluster.dashboard_link.startswith("http://127.0.0.1:")
    assert all(line in script for line in [*lines, " tls://127.0.0.1:", "--tls-key", "--interface lo", "--nthreads 1"])


@pytest.mark.parametrize(
    "changes, message",
    [
        ({"coers": 2}, "unknown setting 'coers'"),
        ({"interface": None}, "name the `interface`"),
        ({"walltime": 43200}, "quotation"),
        ({"interface": "none0"}, "none0"),
        ({}, "could not be submitted"),
    ],
)
def test_a_wrong_profile(tmp_path, changes, message):
    with pytest.raises(nebmr.NebmrError, match=message):
        nebmr.run(TEXT, tmp_path / "run", cluster=profile(tmp_path, "pbs.yaml", **changes))
    assert not (tmp_path / "run").exists()


def test_a_dry_run_estimates_and_writes_nothing(demo_run, tmp_path):
    cluster = profile(tmp_path, "slurm-cpu.yaml")
    result = command("run", DEMO, "-o", tmp_path / "run", "--dry-run", "--cluster", cluster, "--format", "json")
    [plan] = json.loads(result.stdout)
    assert (plan["files"], plan["workers"]) == (8, 64) and "#SBATCH" in result.stderr
    assert plan["words"] == pytest.approx(demo_run.manifest["counts"]["words"], rel=0.1) and plan["minutes"] > 0
    assert not (tmp_path / "run").exists()


def test_dask_nebmr_over_tls(client, tmp_path, monkeypatch):
    keys = Security.temporary()
    files = {"ca-file": keys.tls_ca_file, "cert": keys.tls_client_cert, "key": keys.tls_client_key}
    paths = {name: str(written(tmp_path / name, text)) for name, text in files.items()}
    with DaskCluster(
        tmp_path, "--protocol", "tls", *(x for n, p in paths.items() for x in (f"--tls-{n}", p))
    ) as cluster:
        cluster.add_worker()
        address = json.loads(cluster.file.read_text())["address"]
        for name, setting in {"ca-file": "CA_FILE", "cert": "CLIENT__CERT", "key": "CLIENT__KEY"}.items():
            monkeypatch.setenv(f"DASK_DISTRIBUTED__COMM__TLS__{setting}", paths[name])
        job = started(
            "dask", "nebmr", "run", TEXT, "-o", tmp_path / "run", "--cluster", address, "--resolvers", "rules"
        )
        assert address.startswith("tls://") and job.wait(120) == 0, job.stderr.read()
    assert contents(nebmr.open(tmp_path / "run")) == contents(
        nebmr.run(TEXT, tmp_path / "local", client, resolvers="rules")
    )


def test_unfit_workers_are_refused_before_any_work(tmp_path):
    def refused(message, patience=60):
        with pytest.raises(nebmr.NebmrError, match=message):
            nebmr.run(TEXT, tmp_path / "run", cluster=cluster.file, patience=patience)
        assert not (tmp_path / "run").exists()
        cluster.kill_workers()

    other = shutil.copytree(ROOT / "nebmr", tmp_path / "other/nebmr")
    written(other / "scheme.py", (other / "scheme.py").read_text() + "# edited")
    with DaskCluster(tmp_path) as cluster:
        refused("has had no workers", patience=1)
        cluster.add_worker("--memory-limit", "1GB")
        refused("may use 1.0 GB")
        cluster.add_worker(PYTHONPATH=str(other.parent))
        refused("differs from this machine in its nebmr")


def test_workers_that_declare_a_gpu_parse_and_the_others_do_not(tmp_path):
    with DaskCluster(tmp_path) as cluster, Client(scheduler_file=cluster.file) as client:
        cluster.add_worker("--resources", "GPU=1")
        cluster.add_worker()
        client.wait_for_workers(2)
        nebmr.run(DEMO, tmp_path / "run", client, resolvers="rules", partition_words=1)
        loaded = client.run(lambda dask_worker: (bool(dask_worker.state.total_resources), "stanza" in sys.modules))
    assert sorted(loaded.values()) == [(False, False), (True, True)]


def test_workers_must_see_the_corpus_and_the_run(client, tmp_path):
    """fsspec's memory is one process's own."""
    import fsspec

    fsspec.filesystem("memory").pipe("/private/a.txt", b"Peru won.")
    with pytest.raises(nebmr.NebmrError, match="cannot see memory:///private/a.txt"):
        nebmr.run("memory://private", tmp_path / "run", client)
    with pytest.raises(nebmr.NebmrError, match="cannot see memory:///run"):
        nebmr.run(TEXT, "memory://run", client)


def test_no_scheduler_at_the_address(tmp_path):
    with pytest.raises(nebmr.NebmrError, match="cannot connect to the scheduler"):
        nebmr.run(TEXT, tmp_path / "run", cluster=f"tcp://127.0.0.1:{free_port()}", patience=1)


@pytest.fixture
def s3(tmp_path, monkeypatch):
    import s3fs

    port = free_port()
    server = started("moto.server", "-H", "127.0.0.1", "-p", port, stderr=subprocess.DEVNULL)
    settings = {"AWS_ENDPOINT_URL": f"http://127.0.0.1:{port}", "AWS_ACCESS_KEY_ID": "a", "AWS_SECRET_ACCESS_KEY": "b"}
    for name, value in (settings | {"NO_PROXY": "127.0.0.1", "AWS_EC2_METADATA_DISABLED": "true"}).items():
        monkeypatch.setenv(name, value)
    until(lambda: socket.socket().connect_ex(("127.0.0.1", port)) == 0)
    yield s3fs.S3FileSystem(use_listings_cache=False)
    server.kill()


def test_corpus_and_run_on_s3(s3, demo_run):
    s3.mkdir("bucket")
    s3.put(f"{DEMO}/", "bucket/corpus", recursive=True)
    arguments = ["run", "s3://bucket/corpus", "-o", "s3://bucket/run", "--resolvers", "neural,rules,thesis"]
    with claims.claimed(RunFolder("s3://bucket/run")):
        assert "another job is writing" in command(*arguments).stderr
    killed = started("nebmr", *arguments)
    until(lambda: s3.exists("bucket/run/manifest.json"))
    kill(killed)
    assert command(*arguments).returncode == 0

    def unplaced(run):
        return contents(run) | {("documents", None): sorted(run.table("documents")["words"].to_pylist())}

    assert unplaced(nebmr.open("s3://bucket/run")) == unplaced(demo_run)


@pytest.mark.slurm
def test_a_real_slurm_queue_and_a_job_that_ends_early(demo_run, tmp_path):
    cluster = profile(tmp_path, "slurm-cpu.yaml", cores=1, memory="2GB", python=sys.executable)
    options = ["--cluster", cluster, "--workers", 1, "--partition-words", 1, "--resolvers", "neural,rules,thesis"]
    job = started("nebmr", "run", DEMO, "-o", tmp_path / "run", *options)

    def queued():
        return subprocess.run(
            ["squeue", "--me", "-h", "-n", "nebmr", "-o", "%i"], capture_output=True, text=True
        ).stdout.split()

    until((tmp_path / "run/manifest.json").exists)
    subprocess.run(["scancel", *queued()], check=True)
    assert job.wait(240) == 0, job.stderr.read()
    assert (
        contents(nebmr.open(tmp_path / "run")) == contents(demo_run)
        and len(list((tmp_path / "logs").glob("*.err"))) == 2
    )
    until(lambda: not queued())
