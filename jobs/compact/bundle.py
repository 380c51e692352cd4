"""Lay the trained models out as a stanza model folder, WORK/bundle, ready for `--models` or the wheel."""

from __future__ import annotations

import json
import shutil
from pathlib import Path

PROCESSORS = ["tokenize", "pos", "lemma", "depparse", "ner"]


def train(data: Path, work: Path) -> None:
    for processor in PROCESSORS:
        folder = work / "bundle/en" / processor
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(work / f"compact/{processor}.pt", folder / "compact.pt")
    english = {"lang_name": "English", "packages": {"default": dict.fromkeys(PROCESSORS, "compact")}}
    english |= {processor: {"compact": {}} for processor in PROCESSORS}
    (work / "bundle/resources.json").write_text(json.dumps({"en": english}, indent=2) + "\n")
