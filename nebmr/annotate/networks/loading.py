"""Loading a model folder through a stock `stanza.Pipeline`, once a process."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path
from typing import Any
from unittest.mock import patch

import stanza
import torch
from stanza.models.common import utils
from stanza.models.common.vocab import CompositeVocab
from stanza.models.depparse.model import GraphParser

from nebmr.annotate import model_folders
from nebmr.errors import ModelError


def stock_pipeline(folder: Path, device: str = "cpu", **options: Any) -> Any:
    packages = model_folders.packages(folder)
    if options.get("tokenize_pretokenized"):
        packages.pop("mwt", None)
    return stanza.Pipeline(
        "en", str(folder), None, packages, download_method=None, device=device, logging_level="ERROR", **options
    )


def _trusting(load: Any) -> Any:
    """Torch's guarded unpickler is pure Python, and takes 1 s over the vocabularies. Our own files need no guard."""
    return lambda *arguments, **options: load(*arguments, **options | {"weights_only": False})


@lru_cache(maxsize=1)
def load(folder: Path, device: str, version: str) -> dict[str, Any]:
    """The processors by name. `version` tells a long-lived worker that the folder's files have changed."""
    try:
        # Stanza builds optimisers even to predict, and torch's first optimiser imports its compiler: 2 s.
        with (
            patch.multiple(utils, get_optimizer=lambda *a, **k: None, get_split_optimizer=lambda *a, **k: {}),
            patch.object(torch, "load", _trusting(torch.load) if folder == model_folders.COMPACT else torch.load),
        ):
            processors: dict[str, Any] = stock_pipeline(folder, device).processors
    except Exception as error:  # Stanza and torch raise a dozen kinds for a damaged or foreign file.
        raise ModelError(f"stanza cannot load the models in {folder}: {error}") from error
    models = {name: processor.trainer.model for name, processor in processors.items()}
    parser, tagger = models["depparse"], models["pos"]
    unsupported = {
        "transformers": any(getattr(model, "bert_model", None) for model in models.values()),
        "transition, ensemble or reversed parsers": not isinstance(parser, GraphParser) or parser.args.get("reversed"),
        "composite XPOS tags": isinstance(tagger.vocab["xpos"], CompositeVocab),
        "dictionary tokenizers": models["tokenize"].args["use_dictionary"],
        "several name models at once": len(processors["ner"].trainers) > 1,
    }
    if used := [feature for feature, is_used in unsupported.items() if is_used]:
        raise ModelError(f"the models in {folder} use {used[0]}, which nebmr does not run")
    for model in filter(None, models.values()):
        model.eval()
    if device == "cpu":
        from nebmr.annotate.networks import lstm

        for name in ("tokenize", "pos", "depparse", "ner"):
            lstm.replace_in(models[name])
    return processors
