"""Model folders, the download and devices."""

import json
import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
import torch
from stanza.resources.common import DEFAULT_RESOURCES_VERSION

import nebmr
from nebmr.annotate import model_folders
from nebmr.annotate.networks import batches, loading, tagger
from tests.support import DEMO, ROOT, command, demo_passages


@pytest.fixture
def mirror(stanford_like, tmp_path):
    served = shutil.copytree(stanford_like, tmp_path / "served")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=served)) as server:
        url = f"http://127.0.0.1:{server.server_port}"
        resources = json.loads((served / "resources.json").read_text()) | {"url": url + "/{lang}/{filename}"}
        (served / f"resources_{DEFAULT_RESOURCES_VERSION}.json").write_text(json.dumps(resources))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield url, served
        server.shutdown()


def test_download_once_then_run_with_stanfords_architecture(mirror, tmp_path):
    environment = os.environ | {"NEBMR_STANFORD": str(tmp_path / "models"), "NO_PROXY": "127.0.0.1"}
    text = tmp_path / "talk.txt"
    text.write_text("He had been in Portugal for three years. It's all going to Korea. Peter's in Spain.")
    job = ["run", text, "-o", tmp_path / "run", "--models", "stanford", "--parse", "all", "--resolvers", "rules"]

    before = command(*job, env=environment)
    assert before.returncode == 1 and "nebmr download" in before.stderr
    assert command("download", "--resources-url", mirror[0], env=environment).returncode == 0
    shutil.rmtree(mirror[1])
    assert command(*job, env=environment).returncode == 0

    run = nebmr.open(tmp_path / "run")
    assert {"pretrain/tiny.pt", "forward_charlm/tiny.pt", "mwt/tiny.pt"} < run.manifest["models"].keys()
    assert "'s" in [token["form"] for tokens in run.table("sentences")["tokens"].to_pylist() for token in tokens]
    assert {"name": "Portugal", "base_class": "location"} in run.table("pms").select(["name", "base_class"]).to_pylist()


def test_a_corrupt_download_is_an_error(mirror, tmp_path, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    (mirror[1] / "en/ner/tiny.pt").write_bytes(b"cut short")
    with pytest.raises(nebmr.ModelError, match="md5"):
        model_folders.download(tmp_path / "models", mirror[0])


def test_a_missing_or_damaged_model_is_named(client, tmp_path):
    folder = shutil.copytree(model_folders.COMPACT, tmp_path / "models")
    (folder / "en/pos/compact.pt").write_bytes(b"cut short")
    with pytest.raises(nebmr.ModelError, match="cannot load the models in"):
        nebmr.run(DEMO, tmp_path / "run", client, models=folder)
    (folder / "en/pos/compact.pt").unlink()
    with pytest.raises(nebmr.ModelError, match="pos/compact.pt is missing"):
        nebmr.run(DEMO, tmp_path / "run", client, models=folder)
    with pytest.raises(nebmr.ModelError, match="no resources.json"):
        nebmr.run(DEMO, tmp_path / "run", client, models=tmp_path)


@pytest.mark.skipif(torch.cuda.is_available(), reason="there is a GPU")
def test_asking_for_a_gpu_that_is_not_there_is_an_error(client, tmp_path):
    with pytest.raises(nebmr.ModelError, match="no CUDA GPU"):
        nebmr.run(DEMO, tmp_path / "run", client, device="cuda")


@pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no GPU")
def test_a_gpu_finds_what_the_cpu_finds():
    text = " ".join(passage.text for passage in demo_passages())
    cpu, cuda = (
        [(e.pm, e.decisions["neural"].reading) for e in nebmr.explain(text, device=d)] for d in ("cpu", "cuda")
    )
    assert [pm for pm, _ in cpu] == [pm for pm, _ in cuda]
    assert sum(one != other for one, other in zip(cpu, cuda, strict=True)) <= 1


@pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no GPU")
def test_batches_are_halved_when_a_gpu_runs_out_of_memory(monkeypatch):
    processors, sentences = loading.load(model_folders.COMPACT, "cuda:0", ""), [p.tokens for p in demo_passages()] * 30
    with torch.inference_mode():
        expected = tagger.tag(processors["pos"], sentences)
        torch.cuda.empty_cache()
        monkeypatch.setitem(batches.BATCH_WORDS, "cuda", 1 << 20)
        torch.cuda.set_per_process_memory_fraction(
            (torch.cuda.memory_reserved() + 150e6) / torch.cuda.mem_get_info()[1]
        )
        try:
            assert tagger.tag(processors["pos"], sentences) == expected and batches.BATCH_WORDS["cuda"] < 1 << 20
        finally:
            torch.cuda.set_per_process_memory_fraction(1.0)


def test_bundled_models_keep_to_their_budget():
    assert sum(path.stat().st_size for path in (ROOT / "nebmr/models").rglob("*") if path.is_file()) < 45e6
