"""The discrete attributes of a token, under the paper's abbreviations, and three more that need no tagger."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple


class Token(NamedTuple):
    form: str
    root: str = ""
    pos: str = ""
    root_pos: str = ""
    morphology: str = ""  # the tags of its last inflectional group, as in "NOUN+A3SG+P3SG+DAT"


def _matches(pattern: str) -> Callable[[Token], object]:
    """The word lists are English and Turkish, and may be followed by a Turkish name's suffixes."""
    compiled = re.compile(rf"({pattern})(['’]\w*)?", re.I)
    return lambda token: bool(compiled.fullmatch(token.form) or compiled.fullmatch(token.root))


def _tag(pattern: str) -> Callable[[Token], object]:
    return lambda token: (found := re.search(rf"\b({pattern})\b", token.morphology)) and found[0]


def _shape(token: Token) -> str:
    kinds = "".join("A" if c.isupper() else "a" if c.isalpha() else "0" if c.isdigit() else c for c in token.form)
    return re.sub(r"(.)\1+", r"\1\1", kinds)[:6]


MONTHS = """january february march april may june july august september october november december
    ocak şubat mart nisan mayıs haziran temmuz ağustos eylül ekim kasım aralık"""
DAYS = "(mon|tues|wednes|thurs|fri|satur|sun)day|pazartesi|salı|çarşamba|perşembe|cuma|cumartesi|pazar"
ATTRIBUTES: dict[str, Callable[[Token], object]] = {
    "C": _tag("NOM|ACC|DAT|LOC|ABL|GEN|INS|EQU"),
    "IC": lambda token: token.form[:1].isupper(),
    "ID": _matches(rf"\d\d?[./]\d\d?[./]\d\d+|(1[89]|20)\d\d|{DAYS}|{'|'.join(MONTHS.split())}"),
    "IF": _matches(r"\d+\\?/\d+"),
    "IH": _matches(r"(mr|mrs|ms|miss|dr|prof|sir|lord|lady|bay|bayan|sayın|hanım|bey)\.?"),
    "IM": _matches(r"[$£€¥]|dollars?|pounds?|euros?|cents?|yen|dolar\w*|sterlin\w*|lira\w*|sent\w*|tl|frank|mark"),
    "IN": _matches(r"\d[\d.,]*"),
    "IO": _matches(r"(corp|inc|co|ltd|plc|bank|group|company|a\.ş|şirketi|bankası|holding)\.?"),
    "IP": lambda token: token.pos == "PROPN" or "PROP" in token.morphology,
    "IR": _matches(r"\d*[.,]\d+"),
    "IT": _matches(r"\d\d?:\d\d(:\d\d)?"),
    "MP": lambda token: token.pos,
    "P": _tag("P[123](SG|PL)"),
    "RF": lambda token: token.root.lower(),
    "RP": lambda token: token.root_pos,
    "SF": lambda token: token.form,
    "LOWER": lambda token: token.form.lower(),
    "SHAPE": _shape,
    "ENDING": lambda token: token.form[-3:].lower(),
}
NEED_TAGS = frozenset({"C", "IP", "MP", "P", "RF", "RP"})
SURFACE = ("SHAPE", "LOWER", "SF", "ENDING", "IH", "IO")


def features(token: Token, attributes: tuple[str, ...]) -> list[str]:
    """An empty token stands beyond each end of a sentence."""
    return [f"{name}={value}" for name in attributes if (value := ATTRIBUTES[name](token))] if token.form else ["edge"]
