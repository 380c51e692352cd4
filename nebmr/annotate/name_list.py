"""Listed names and aliases: found wherever they stand, and given the class that the list says."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

from pydantic import BaseModel, ConfigDict, Field

from nebmr.annotate import gazetteer
from nebmr.annotate.gazetteer import Entry
from nebmr.lexicon import wordnet
from nebmr.records import Span
from nebmr.scheme import BaseClass


class ListedName(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True)

    name: str = Field(min_length=1)
    base_class: BaseClass
    name_class: str = gazetteer.OTHER
    aliases: tuple[str, ...] = ()


def _letters(text: str) -> str:
    return "".join(text.replace("’", "'").split())


@cache
def awkward_companies() -> tuple[ListedName, ...]:
    """What the name finder splits or misses, mostly in metonymic uses: "Marks and Spencers", "two Peugeots"."""
    listed = []
    for usual, *aliases in gazetteer.company_names():
        spellings = [name for name in (usual, *aliases) if re.search(r"&| and |'s$", name)]
        if usual.isalpha() and usual[-1] != "s" and len(usual) > 3 and not wordnet.senses(usual, "n"):
            spellings.append(f"{usual}s")
        listed += [ListedName(name=name, base_class="organisation") for name in spellings]
    return tuple(listed)


class NameList:
    """Matching goes by letters, as written or all in capitals, so it does not depend on tokenisation."""

    def __init__(self, names: Iterable[ListedName]) -> None:
        self.entries: dict[str, Entry] = {}
        self.by_opening: dict[str, set[str]] = defaultdict(set)
        for name in names:
            for alias in (spelling for a in (name.name, *name.aliases) if a for spelling in (a, a.upper())):
                self.entries[_letters(alias)] = Entry(name.name, name.base_class, name.name_class)
                self.by_opening[self._opening(alias)].add(_letters(alias))

    @staticmethod
    def _opening(text: str) -> str:
        return text if text.isalpha() else re.split(r"(?<=.)[\W\d]", text, maxsplit=1)[0]

    def find(self, forms: Sequence[str]) -> list[Span]:
        """The longest match at each place, left to right."""
        found: list[Span] = []
        for start, form in enumerate(forms if self.entries else ()):
            candidates = self.by_opening.get(self._opening(form))
            if not candidates or (found and found[-1].end > start):
                continue
            letters, match = "", None
            for end in range(start, len(forms)):
                letters += _letters(forms[end])
                if not any(candidate.startswith(letters) for candidate in candidates):
                    break
                if letters in candidates:
                    match = Span(start, end + 1, self.entries[letters].base_class)
            if match:
                found.append(match)
        return found

    def look_up(self, name: str, base_class: str) -> Entry:
        entry = self.entries.get(_letters(name))
        return entry if entry and entry.base_class == base_class else gazetteer.look_up(name, base_class)
