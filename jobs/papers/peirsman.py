"""Peirsman's learners on SemEval's training sets: python -m jobs.papers.peirsman DATA RUN OUT.svg.

RUN is a `--parse all` run to harvest related words from. Accuracy is literal against the rest.
"""

import random
import sys
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

import nebmr
from jobs.folds import folds
from nebmr.pipeline.job import Job
from nebmr.pipeline.teaching import with_patterns
from nebmr.resolve.memory import learner, related
from nebmr.resolve.memory.learner import Memory

SEEDS, FIRST, STEP, MOST = 24, 10, 10, 400
SIZES = range(FIRST, MOST + 1, STEP)


def curve(pool, test, seed, is_active):
    """Each round adds ten names: at random, or those farthest from the memory, with no context twice."""
    waiting = random.Random(seed).sample(pool, len(pool))
    known, waiting, scores = waiting[:FIRST], waiting[FIRST:], []
    for _ in SIZES:
        scores.append(related.accuracy(known, test))
        if is_active:
            memory, first = Memory(known), {e.context: e for e in reversed(waiting)}
            waiting.sort(key=lambda e: (e is not first[e.context], -memory.nearest(e.context)[1]))  # noqa: B023
        known, waiting = known + waiting[:STEP], waiting[STEP:]
    return scores


def from_labels(parts, axes):
    splits = [([e for other in parts if other is not part for e in other], part) for part in parts]
    total = sum(map(len, parts))
    whole = sum(related.accuracy(pool, test) * len(test) for pool, test in splits) / total
    print(
        f"  always literal {sum(e.label == 'literal' for part in parts for e in part) / total:.3f}, memory {whole:.3f}"
    )
    curves = {}
    for name in ("random", "by distance"):
        runs = np.array([curve(*splits[seed % 3], seed, name != "random") for seed in range(SEEDS)])
        curves[name], error = runs.mean(0), runs.std(0) / SEEDS**0.5
        axes.plot(SIZES, curves[name], label=name)
        axes.fill_between(SIZES, curves[name] - error, curves[name] + error, alpha=0.2)
        print(f"  {name}:", ", ".join(f"{n} labels {curves[name][SIZES.index(n)]:.3f}" for n in (50, 100, 200, MOST)))
    reached = [n for n, score in zip(SIZES, curves["by distance"], strict=True) if score >= curves["random"][-1]]
    print(f"  labels chosen by distance to match {MOST} random ones: {reached[0] if reached else 'never'}")


def from_related_words(harvested, labelled, axes):
    """A tenth of the labels chooses the size of the metonymic set, and the other nine score it, ten times over."""
    labelled = random.Random(0).sample(labelled, len(labelled))
    for scrub in ("none", "literal", "both"):
        curves, tuned = [], []
        for seed in range(10):
            memories = map(Memory, related.training_sets(harvested, scrub, seed))
            right = np.array(
                [[(m.nearest(e.context)[0] == "literal") == (e.label == "literal") for e in labelled] for m in memories]
            )
            is_fold = np.arange(len(labelled)) % 10 == seed
            tuned.append(right[right[:, is_fold].mean(1).argmax(), ~is_fold].mean())
            curves.append(right.mean(1))
        mean = np.mean(curves, 0)
        axes.plot(related.FIRST_METONYMIC + related.STEP * np.arange(len(mean)), mean, label=f"scrubbing {scrub}")
        print(
            f"  related words, scrubbing {scrub}: no labels {mean[0]:.3f}, with a fold {np.mean(tuned):.3f}", flush=True
        )


if __name__ == "__main__":
    data, run, out = sys.argv[1:]
    parts = [[learner.example(*pair) for pair in with_patterns(samples, Job())] for samples in folds(Path(data))]
    harvested = related.harvest(nebmr.open(run).trees(related.LEMMAS))
    figure = Figure((9, 6), layout="constrained")
    for base_class, (upper, lower) in zip(("location", "organisation"), figure.subplots(2, 2).T, strict=True):
        print(base_class)
        own = [[e for e in part if e.base_class == base_class] for part in [*parts, harvested]]
        from_labels(own[:3], upper)
        from_related_words(own[3], [e for part in own[:3] for e in part], lower)
        upper.set(title=f"{base_class}s: from labels", xlabel="labelled names", ylabel="accuracy")
        lower.set(title=f"{base_class}s: from related words", xlabel="metonymic examples", ylabel="accuracy")
        upper.legend()
        lower.legend()
    figure.savefig(out)
