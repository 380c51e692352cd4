"""Where a set of stanza models lies, and what is in it. Nothing here imports torch."""

from __future__ import annotations

import json
import os
from pathlib import Path

from platformdirs import user_cache_path

from nebmr import fingerprints
from nebmr.errors import ModelError

COMPACT = Path(__file__).parents[1] / "models/compact"
REQUIRED = ("tokenize", "pos", "lemma", "depparse", "ner")


def stanford_folder() -> Path:
    return Path(os.environ.get("NEBMR_STANFORD") or user_cache_path("nebmr") / "stanford")


def locate(models: str) -> Path:
    """`compact`, `stanford`, or a folder as `stanza.download` lays it out."""
    folder = COMPACT if models == "compact" else stanford_folder() if models == "stanford" else Path(models)
    if not (folder / "resources.json").is_file():
        if models == "stanford":
            raise ModelError(f"Stanford's models are not in {folder}: run `nebmr download` once")
        raise ModelError(f"{folder} is not a stanza model folder: it has no resources.json")
    return folder.absolute()


def packages(folder: Path) -> dict[str, str]:
    """The default English package of each processor that nebmr uses."""
    try:
        default = json.loads((folder / "resources.json").read_bytes())["en"]["packages"]["default"]
        return {name: default[name] for name in (*REQUIRED, "mwt") if name in REQUIRED or name in default}
    except (KeyError, TypeError, ValueError) as error:
        needed = ", ".join(REQUIRED)
        raise ModelError(f"{folder}/resources.json must list English default packages for {needed}") from error


def hashes(folder: Path) -> dict[str, str]:
    """The SHA-256 of every file that loading will read."""
    chosen = list(packages(folder).items())
    english = json.loads((folder / "resources.json").read_bytes())["en"]
    for name, package in list(chosen):
        chosen += [(d["model"], d["package"]) for d in english.get(name, {}).get(package, {}).get("dependencies", [])]
    found = {}
    for name in sorted({f"{processor}/{package}.pt" for processor, package in chosen}):
        path = folder / "en" / name
        if not path.is_file():
            advice = "run `nebmr download` again" if folder == stanford_folder() else "resources.json lists it"
            raise ModelError(f"{path} is missing: {advice}")
        found[name] = fingerprints.of_file(path)
    return found


def download(folder: Path, resources_url: str | None = None) -> None:
    """Fetch Stanford's default English models. Only `nebmr download` calls this; workers never do."""
    import stanza
    from stanza.resources.common import DEFAULT_RESOURCES_URL, download_resources_json

    try:
        download_resources_json(str(folder), resources_url or DEFAULT_RESOURCES_URL)
        stanza.download("en", str(folder), package=None, processors=packages(folder), download_json=False)
    except Exception as error:  # Stanza passes on the errors of two HTTP libraries and its own checksums.
        raise ModelError(f"could not download Stanford's models into {folder}: {error}") from error
