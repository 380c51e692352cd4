"""Training the neural resolver on a user's own labels."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from nebmr.devices import choose_device
from nebmr.errors import NebmrError
from nebmr.pipeline import direct, evaluation
from nebmr.pipeline.job import Job
from nebmr.resolve.neural import features, model_file, training


def train_neural(gold: Sequence[Path], out: Path, job: Job, epochs: int) -> tuple[int, int]:
    """Go on from the job's model, or the bundled one. Return how many samples were used, and of how many."""
    if not out.absolute().parent.is_dir() or out.is_dir():
        raise NebmrError(f"{out} cannot be written: give a file in a folder that exists")
    samples = evaluation.read_gold(gold)
    usable = [sample for sample in samples if sample.label and sample.base_class in features.STAND_INS]
    mentions = direct.mentions(
        (s.document for s in usable), job.model_copy(update={"classes": tuple(features.STAND_INS)})
    )
    recipe = job.recipe("neural")
    network, rules = model_file.load(recipe.network_file), recipe.rules()
    training.adapt(
        network, mentions, [str(sample.label) for sample in usable], rules, epochs, choose_device(job.device)
    )
    model_file.save(network, out)
    return len(usable), len(samples)
