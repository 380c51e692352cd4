"""SemEval's submission files: three lines of header, then `sample|label`."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from nebmr import scheme
from nebmr.corpus.files import File
from nebmr.corpus.semeval import CLASSES
from nebmr.errors import InputError
from nebmr.labelling.scoring import UNKNOWN


@dataclass(frozen=True)
class Submission:
    system: str
    base_class: str
    level: str
    labels: dict[str, str]  # by doc_id


def read(path: Path) -> Submission:
    lines = [(n, line.strip()) for n, line in enumerate(File.at(path).lines(), 1) if line.strip()]
    header = [line[1:].strip() for _, line in lines[:3] if line.startswith("#")]
    if len(header) < 3 or header[1].lower() not in CLASSES or header[2].lower() not in scheme.LEVELS:
        wanted = "'# SYSTEM', '# location' or '# org', and '# coarse', '# medium' or '# fine'"
        raise InputError(str(path), "line 1", f"a submission starts with three lines: {wanted}")
    base_class, level = CLASSES[header[1].lower()], header[2].lower()
    fine = (scheme.LITERAL, scheme.MIXED, *scheme.PATTERNS[base_class])
    allowed = dict.fromkeys([*(scheme.at_level(label, level) for label in fine), UNKNOWN])
    labels: dict[str, str] = {}
    for n, line in lines[3:]:
        sample, _, label = (part.strip() for part in line.partition("|"))
        if label.lower() not in allowed:
            raise InputError(str(path), f"line {n}", f"expected SAMPLE|LABEL with one of {', '.join(allowed)}")
        if f"{base_class}/{sample}" in labels:
            raise InputError(str(path), f"line {n}", f"{sample} is answered twice")
        labels[f"{base_class}/{sample}"] = label.lower()
    return Submission(header[0], base_class, level, labels)


def write(submission: Submission, folder: Path) -> None:
    """One file for the submission's own level and one for each coarser level."""
    tag = next(tag for tag, base_class in CLASSES.items() if base_class == submission.base_class)
    folder.mkdir(parents=True, exist_ok=True)
    for level in scheme.LEVELS[: scheme.LEVELS.index(submission.level) + 1]:
        lines = [f"# {part}" for part in (submission.system, tag, level)]
        lines += [f"{i.partition('/')[2]}|{scheme.at_level(label, level)}" for i, label in submission.labels.items()]
        (folder / f"{submission.system}.{tag}.{level}").write_text("\n".join(lines) + "\n", encoding="utf-8")
