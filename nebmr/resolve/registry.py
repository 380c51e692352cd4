"""The resolvers by name, and the fingerprints that tell when stored decisions are stale."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from nebmr.grammar import Mention
from nebmr.records import Decision
from nebmr.resolve import thesis
from nebmr.resolve.rules import Rules

Resolver = Callable[[Sequence[Mention]], list[Decision]]
PACKAGE = Path(__file__).parents[1]
NEURAL_MODEL = PACKAGE / "models/neural/neural.npz"
_SHARED = ["grammar.py", "scheme.py", "resolve/engine.py", "lexicon/wordnet.py", "models/wordnet/*.parquet"]
_RULES = [*_SHARED, "resolve/rules/*.py", "resolve/rules/*.toml"]
INGREDIENTS = {
    "thesis": [*_SHARED, "resolve/thesis.py", "lexicon/lesk.py"],
    "rules": _RULES,
    "neural": [*_RULES, "resolve/neural/*.py"],
}


@dataclass(frozen=True)
class Recipe:
    """A resolver, and the user's files that shape it."""

    name: str
    word_classes: str | None = None
    neural_model: str | None = None
    device: str = "cpu"

    @property
    def network_file(self) -> Path:
        return Path(self.neural_model or NEURAL_MODEL)

    def rules(self) -> Rules:
        return Rules(Path(self.word_classes) if self.word_classes else None)

    def fingerprint(self) -> str:
        """A hash of the code and data that the decisions come from, so an edited rule is noticed."""
        paths = [path for pattern in INGREDIENTS[self.name] for path in sorted(PACKAGE.glob(pattern))]
        if self.word_classes and self.name != "thesis":
            paths.append(Path(self.word_classes))
        if self.name == "neural":
            paths.append(self.network_file)
        return hashlib.sha256(b"".join(hashlib.sha256(path.read_bytes()).digest() for path in paths)).hexdigest()[:16]


@lru_cache(maxsize=len(INGREDIENTS))
def load(recipe: Recipe, fingerprint: str) -> Resolver:
    """Once a process; a new `fingerprint` makes a long-lived worker read the files again."""
    if recipe.name == "thesis":
        return thesis.resolve
    rules = recipe.rules()
    if recipe.name == "rules":
        return rules
    from nebmr.devices import choose_device  # These bring torch.
    from nebmr.resolve.neural import model_file
    from nebmr.resolve.neural.resolver import Neural

    network = model_file.load(recipe.network_file).for_inference(choose_device(recipe.device))
    return Neural(lambda: network, network.calibration, rules)
