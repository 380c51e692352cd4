"""Fit the calibration on names that their student never saw, and store it in every student."""

from __future__ import annotations

from pathlib import Path

from jobs.folds import folds
from jobs.neural import examples, texts
from nebmr.pipeline import direct
from nebmr.pipeline.job import Job
from nebmr.resolve.neural import calibration, model_file, training
from nebmr.resolve.rules import Rules


def run(data: Path, work: Path) -> None:
    """Student 0, 1 and 2 get a calibration that is blind to their fold too, for cross-validation."""
    students = {name: model_file.load(work / f"student-{name}.npz") for name in ("0", "1", "2", "all")}
    unseen = {
        str(fold): list(zip(direct.mentions([s.document for s in part], Job()), [s.label for s in part], strict=True))
        for fold, part in enumerate(folds(data))
    }
    # SemEval has no towns, so their weight comes from model-labelled names.
    checked = examples.found(texts.model_labelled(data, "check"))
    unseen["all"] = [pair for pair in checked if calibration.group(pair[0].pm) == "other place"]
    evidence = {
        name: training.as_resolver(students[name], Rules()).evidence([mention for mention, _ in pairs])
        for name, pairs in unseen.items()
    }
    for name, student in students.items():
        others = [other for other in students if other != name or name == "all"]
        sample = [e for other in others for e in evidence[other]]
        labels = [label != "literal" for other in others for _, label in unseen[other]]
        student.calibration = calibration.fit(sample, labels).for_counting(sample)
        model_file.save(student, work / f"neural-{name}.npz")
        print(name, student.calibration)
