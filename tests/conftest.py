import pytest
import torch
from hypothesis import settings

import nebmr
from nebmr.pipeline.clusters import local_client
from tests import tiny_stanford
from tests.support import DEMO

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")
torch.set_num_threads(1)


@pytest.fixture(scope="session")
def client():
    """Two real worker processes, which keep their models from test to test."""
    with local_client(2) as running:
        yield running


@pytest.fixture(scope="session")
def demo_run(client, tmp_path_factory):
    return nebmr.run(DEMO, tmp_path_factory.mktemp("demo") / "run", client, resolvers="neural,rules,thesis")


@pytest.fixture(scope="session")
def stanford_like(tmp_path_factory):
    return tiny_stanford.build(tmp_path_factory.mktemp("stanford"))
