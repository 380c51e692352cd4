"""Classes of words, defined in a TOML file through WordNet and by exceptions."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path
from typing import Any

from nebmr.errors import InputError
from nebmr.grammar import Word
from nebmr.lexicon import wordnet
from nebmr.toml_files import read_toml

BUNDLED = Path(__file__).with_suffix(".toml")
KEYS = ("wordnet", "words", "except", "add", "remove")


class WordClass:
    def __init__(self, entry: dict[str, list[str]]) -> None:
        words, excepted, added, removed = ({w.lower() for w in entry.get(key, ())} for key in KEYS[1:])
        self.words, self.excepted = (words | added) - removed, (excepted | removed) - added
        self.groups = {name for name in entry.get("wordnet", ()) if name.count(".") == 1}
        self.synsets = {wordnet.synset(name) for name in entry.get("wordnet", ()) if name not in self.groups}
        self._holds = lru_cache(50_000)(self._by_sense)

    def __contains__(self, word: Word | None) -> bool:
        if word is None:
            return False
        particle = word.dependent("compound:prt")
        for key in (f"{word.lemma}_{particle.lemma}", word.lemma) if particle else (word.lemma,):
            if key in self.words or key in self.excepted:
                return key not in self.excepted
        return not word.entity and self._holds(word.lemma, word.upos)

    def _by_sense(self, lemma: str, upos: str) -> bool:
        part = wordnet.PARTS_OF_SPEECH.get(upos)
        senses = wordnet.senses(lemma, part) if part and (self.groups or self.synsets) else ()
        balance = 0.0
        for rank, sense in enumerate(senses, 1):
            is_inside = sense.group in self.groups or not self.synsets.isdisjoint(wordnet.ancestors(sense.synset))
            balance += (sense.frequency + 1 / rank) * (1 if is_inside else -1)  # Rank decides among rare senses.
        return bool(senses) and balance >= 0


def load(override: Path | None = None) -> dict[str, WordClass]:
    """The bundled classes. Each key of a user's file replaces the bundled key; `add` and `remove` adjust."""
    entries = _read(BUNDLED)
    for name, entry in (_read(override) if override else {}).items():
        if name not in entries:
            raise InputError(str(override), None, f"no rule uses a class {name!r}; there are {', '.join(entries)}")
        entries[name] |= entry
    return {name: WordClass(entry) for name, entry in entries.items()}


def _read(path: Path) -> dict[str, dict[str, list[str]]]:
    return {name: _checked(entry, path, name) for name, entry in read_toml(path).items()}


def _checked(entry: Any, path: Path, name: str) -> dict[str, list[str]]:
    if not isinstance(entry, dict) or not set(entry) <= set(KEYS):
        raise InputError(str(path), f"[{name}]", f"a class is a table whose keys are among {', '.join(KEYS)}")
    texts = {key: " ".join(map(str, value)) if isinstance(value, list) else str(value) for key, value in entry.items()}
    lists = {key: text.replace(",", " ").split() for key, text in texts.items()}
    for item in lists.get("wordnet", ()):
        if item not in wordnet.groups() and wordnet.synset(item) is None:
            raise InputError(str(path), f"[{name}]", f"WordNet 3.0 has no synset or lexicographer file {item!r}")
    return lists
