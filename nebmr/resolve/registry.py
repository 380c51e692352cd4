"""The resolvers by name, and the fingerprints that tell when stored decisions are stale."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from nebmr import fingerprints
from nebmr.errors import ModelError
from nebmr.grammar import Mention
from nebmr.records import Decision
from nebmr.resolve import thesis
from nebmr.resolve.memory import learner
from nebmr.resolve.neural import model_file
from nebmr.resolve.neural.calibration import Calibration
from nebmr.resolve.neural.resolver import Neural
from nebmr.resolve.rules import Rules

if TYPE_CHECKING:
    from nebmr.resolve.neural.network import Network

Resolver = Callable[[Sequence[Mention]], list[Decision]]
NEURAL_MODEL = fingerprints.PACKAGE / "models/neural/neural.npz"
_SHARED = ["grammar.py", "scheme.py", "resolve/engine.py", "lexicon/wordnet.py", "models/wordnet/*.parquet"]
_RULES = [*_SHARED, "resolve/rules/*.py", "resolve/rules/*.toml", "lexicon/valence.py"]
_NETWORK = [*_SHARED, *(f"resolve/neural/{name}.py" for name in ("features", "network", "encoder"))]
INGREDIENTS = {
    "thesis": [*_SHARED, "resolve/thesis.py", "lexicon/lesk.py"],
    "rules": _RULES,
    "memory": [*_SHARED, "resolve/memory/learner.py"],
    "neural": [*_RULES, "resolve/neural/*.py"],
}


@dataclass(frozen=True)
class Recipe:
    """A resolver, and the user's files that shape it."""

    name: str
    word_classes: str | None = None
    neural_model: str | None = None
    device: str = "cpu"
    memory_model: str | None = None
    valence: str | None = None

    @property
    def network_file(self) -> Path:
        return Path(self.neural_model or NEURAL_MODEL)

    def rules(self) -> Rules:
        return Rules(*(Path(path) if path else None for path in (self.word_classes, self.valence)))

    def calibration(self) -> Calibration:
        return Calibration(**model_file.header(self.network_file)["calibration"])

    def fingerprint(self) -> str:
        """A hash of the code and data that the decisions come from, so an edited rule is noticed."""
        if self.name == "memory" and not self.memory_model:
            raise ModelError("the memory resolver needs --memory-model FILE, from `nebmr train memory` or `related`")
        given = {"thesis": [], "memory": [self.memory_model]}.get(self.name, [self.word_classes, self.valence])
        own = [Path(path) for path in given if path]
        return fingerprints.of_package(INGREDIENTS[self.name], *own, *[self.network_file] * (self.name == "neural"))

    def network_fingerprint(self) -> str:
        """Of what the network's scores come from, which the rules are no part of."""
        return fingerprints.of_package(_NETWORK, self.network_file)


@lru_cache(maxsize=len(INGREDIENTS))
def load(recipe: Recipe, fingerprint: str) -> Resolver:
    """Once a process; a new `fingerprint` makes a long-lived worker read the files again."""
    if recipe.name == "thesis":
        return thesis.resolve
    if recipe.name == "memory":
        return learner.load(Path(str(recipe.memory_model)))
    if recipe.name == "rules":
        return recipe.rules()
    network = partial(_network, recipe.network_file, recipe.device, recipe.network_fingerprint())
    return Neural(network, recipe.calibration(), recipe.rules())


@lru_cache(maxsize=1)
def _network(path: Path, device: str, fingerprint: str) -> Network:
    from nebmr.devices import choose_device  # This brings torch.

    return model_file.load(path).for_inference(choose_device(device))
