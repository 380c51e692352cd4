"""Training resolvers and the valence dictionary on a user's own labels and runs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import pyarrow.parquet as pq

from nebmr import scheme
from nebmr.corpus.semeval import Sample
from nebmr.errors import NebmrError
from nebmr.grammar import Mention
from nebmr.lexicon import valence
from nebmr.pipeline import evaluation
from nebmr.pipeline.job import Job
from nebmr.resolve.memory import learner, related
from nebmr.store.run import StoredRun


def writable(out: Path) -> Path:
    """Found out before the training, not after it."""
    if not out.absolute().parent.is_dir() or out.is_dir():
        raise NebmrError(f"{out} cannot be written: give a file in a folder that exists")
    return out


def wholly_parsed(path: str) -> StoredRun:
    run = StoredRun(path)
    [(unparsed,)] = (
        run.sql("select count(*) from sentences where tokens is null and words > 0").fetchall()
        if run.manifest["settings"]["parse"] != "all"
        else [(0,)]
    )
    if unparsed:
        raise NebmrError(f"{run.path} has parses only of sentences with names: make a run with --parse all")
    return run


def with_patterns(samples: Sequence[Sample], job: Job) -> list[tuple[Mention, str]]:
    """A non-literal name that was given no pattern is taken to have its class's commonest."""
    return [
        (
            m,
            scheme.PEOPLE_PATTERN.get(m.pm.base_class, "author-for-work")
            if label in (scheme.METONYMIC, scheme.NON_LITERAL)
            else label,
        )
        for m, label in evaluation.labelled_mentions(samples, job)
    ]


def train_neural(samples: Sequence[Sample], out: Path, job: Job, epochs: int) -> int:
    """Go on from the job's model, or the bundled one. Return how many samples were used."""
    from nebmr.devices import choose_device
    from nebmr.resolve.neural import features, model_file, training

    pairs = with_patterns([sample for sample in samples if sample.base_class in features.STAND_INS], job)
    recipe = job.recipe("neural")
    network = model_file.load(recipe.network_file)
    training.adapt(
        network, [m for m, _ in pairs], [label for _, label in pairs], recipe.rules(), epochs, choose_device(job.device)
    )
    model_file.save(network, out)
    return len(pairs)


def train_memory(samples: Sequence[Sample], out: Path, job: Job) -> int:
    if not (examples := [learner.example(*pair) for pair in with_patterns(samples, job)]):
        raise NebmrError("these samples have no labels to learn from")
    learner.save(examples, out)
    return len(examples)


def train_related(
    run: StoredRun, samples: Sequence[Sample], out: Path, job: Job, scrub: str, seed: int
) -> Counter[tuple[str, str]]:
    """Return how many examples of each base class and label were kept."""
    fold = [learner.example(*pair) for pair in with_patterns(samples, job)] if samples else []
    if not (examples := related.grown(related.harvest(run.trees(related.LEMMAS)), fold, scrub, seed)):
        raise NebmrError(f"{run.path} has too few of the related words: {', '.join(sorted(related.NOUNS))}")
    learner.save(examples, out)
    return Counter((example.base_class, example.label) for example in examples)


def train_valence(run: StoredRun, out: Path, algorithm: str, level: str) -> int:
    table = valence.dictionary(run.trees(), algorithm, level)
    pq.write_table(table, out, compression="zstd")
    return len(table)
