"""Fresh variants of the name finder's sentences for each epoch."""

from __future__ import annotations

import random
import re

from nltk.corpus import wordnet

from jobs.compact import base_classes
from jobs.compact.named_text import Named

LEGAL_FORMS = ["Corp", "Inc", "Ltd", "plc", "Co", "AG", "SA", "Group", "UK", "Europe", "Systems Inc"]
SLOTS = {
    "LOC": "country town capital wine event road",
    "ORG": "company maker shop club paper",
    "MISC": "period genus acronym",
}
NOT_NAMES = ("latin", "noun")
SLOT_CLASS = {slot: label for label, slots in SLOTS.items() for slot in slots.split()}


def look_alikes() -> dict[str, list[str]]:
    """Capitalised words of academic prose, which a finder that knows only news takes for places and firms."""

    def below(name: str) -> list[str]:
        kinds = wordnet.synset(name).closure(lambda s: s.hyponyms() + s.instance_hyponyms())
        return sorted({lemma for kind in kinds for lemma in kind.lemma_names()})

    binomials = [
        name.split("_")
        for name in below("organism.n.01")
        if re.fullmatch(r"[A-Z][a-z]+(us|a|um|is)_[a-z]+(us|is|a)", name)
    ]
    things = [name for kind in ("body_part.n.01", "food.n.02", "process.n.06", "device.n.01") for name in below(kind)]
    return {
        "period": [name for name in below("geological_time.n.01") if name.isalpha() and name.istitle()],
        "genus": [genus for genus, _ in binomials],
        "latin": [species for _, species in binomials],
        "noun": [name.capitalize() for name in things if name.isalpha() and name.islower()],
        "acronym": ["".join(random.choices("ABCDEFGHILMNPRSTVX", k=random.randint(2, 4))) for _ in range(2000)],
    }


class Augmenter:
    def __init__(self, sentences: list[Named]) -> None:
        people = [s.name(n) for s in sentences for n in s.names if n[2] == "PER" and n[1] - n[0] == 2]
        self.fillers = {slot: base_classes.listed(slot) for slot in base_classes.FRAMES["names"]}
        self.fillers["company"] += self.fillers["maker"] + self.fillers["shop"]
        self.fillers |= {"country": base_classes.countries(), "town": base_classes.towns(), "person": people}
        self.fillers["country"] += base_classes.listed("country") * 3
        self.fillers |= {"first": [p.split()[0] for p in people], "surname": [p.split()[1] for p in people]}
        self.fillers |= look_alikes()
        self.frames = base_classes.FRAMES["frames"].strip().splitlines()

    def filler(self, slot: str) -> list[str]:
        name = random.choice(self.fillers[slot])
        if slot == "company" and random.random() < 0.15:
            name += " " + random.choice(LEGAL_FORMS)
        return name.split()

    def framed(self) -> Named:
        sentence = Named([], [])
        for token in random.choice(self.frames).split():
            words = [token]
            if slot := re.fullmatch(r"{(\w+)}(s?)", token):
                words = self.filler(slot[1])
                words[-1] += slot[2]
                start = len(sentence.words)
                if slot[1] not in NOT_NAMES:
                    sentence.names.append((start, start + len(words), SLOT_CLASS.get(slot[1], "PER")))
            sentence.words += words
        return sentence

    def varied(self, sentence: Named) -> Named:
        """Now and then another name of the same class, capitals throughout, or a headline's capitals."""
        words, names, last = [], [], 0
        for start, end, label in sentence.names:
            words += sentence.words[last:start]
            name, last = sentence.words[start:end], end
            if label in ("LOC", "ORG") and end - start == 1 and random.random() < 0.12:
                name = self.filler("company" if label == "ORG" else random.choice(["country", "town"]))
            if random.random() < 0.015:
                name = [word.upper() for word in name]
            names.append((len(words), len(words) + len(name), label))
            words += name
        words += sentence.words[last:]
        chance = random.random() * max(1, len(words) / 14)
        if chance < 0.03:
            words = [word.upper() for word in words]
        elif chance < 0.05:
            words = [word[0].upper() + word[1:] if len(word) > 3 else word for word in words]
        elif chance < 0.08:  # Newspapers open a story in capitals.
            words[0] = words[0].upper()
        return Named(words, names)
