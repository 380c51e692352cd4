"""A name's canonical form and its class within the base class: country, capital, company or other."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import pycountry

from nebmr import scheme
from nebmr.lexicon import wordnet

COUNTRY, CAPITAL, COMPANY, OTHER = "country", "capital", "company", "other"
COMPANIES = Path(__file__).with_name("companies.txt")
LEGAL_FORM = re.compile(
    r",? (& co|and co|co|corp|corporation|inc|incorporated|ltd|limited|plc|llc|ag|sa|nv|gmbh|spa|ab|bv)\.?$", re.I
)
TRADE_WORD = re.compile(
    r"\b(company|holdings|industries|motors?|airways|airlines|electric|electronics|systems|software|computers?"
    r"|telecom|communications|insurance|petroleum|pharmaceuticals|technologies|brewery|breweries|stores|bank)$",
    re.I,
)
INSTITUTION = re.compile(r"\b(foundation|trust|university|college|school|council|town|league|cup|committee)\b", re.I)
PUBLIC_BANK = re.compile(r"\b(central|world|reserve|development|investment) bank$", re.I)
# ISO 3166 and WordNet give these no name in everyday use, or disagree on it.
COUNTRIES = {
    "United States": "US, USA, America, United States of America",
    "United Kingdom": "UK, Britain, Great Britain, GB",
    "Soviet Union": "USSR, Soviet Russia",
    "Russia": "Russian Federation",
    "Turkey": "Türkiye",
    "Ireland": "Eire, Irish Republic, Republic of Ireland",
    "Netherlands": "Holland",
    "West Germany": "FRG",
    "East Germany": "GDR",
    "United Arab Emirates": "UAE",
    "Bosnia and Herzegovina": "Bosnia, Bosnia-Herzegovina",
    "Czechia": "Czech Republic",
    "Myanmar": "Burma",
    **dict.fromkeys(["England", "Scotland", "Wales", "Northern Ireland", "Korea", "Palestine", "Kosovo"], ""),
    **dict.fromkeys(["Czechoslovakia", "Yugoslavia", "Zaire", "Rhodesia", "Prussia", "Macedonia"], ""),
}


@dataclass(frozen=True)
class Entry:
    canonical: str
    base_class: str
    name_class: str


def key(name: str) -> str:
    """What spellings of one name share: "the U.S." and "US" give "us"."""
    return re.sub(r"^the ", "", " ".join(name.replace(".", "").replace("’", "'").casefold().split()))


@lru_cache(maxsize=100_000)
def look_up(name: str, base_class: str) -> Entry:
    """
    >>> look_up("U.S.", "location")
    Entry(canonical='United States', base_class='location', name_class='country')
    >>> look_up("IBM Corp", "organisation")
    Entry(canonical='IBM', base_class='organisation', name_class='company')
    """
    name = re.sub(r"^[Tt]he (?=.)", "", name).replace("’", "'")
    if base_class == scheme.LOCATION:
        return _place(name)
    if base_class == scheme.PERSON:
        return Entry(_recased(name), base_class, OTHER)
    bare = name
    while (shorter := LEGAL_FORM.sub("", bare)) != bare:
        bare = shorter
    is_company = bare != name and not name.lower().endswith("corporation")  # Councils are corporations too.
    is_company |= bool(TRADE_WORD.search(bare)) and not PUBLIC_BANK.search(bare)
    if known := _companies().get(key(bare[:-1] if is_plural(bare) else bare)):
        return Entry(known, base_class, COMPANY)
    is_company |= key(bare).partition(" ")[0] in _companies() and not INSTITUTION.search(bare)  # "IBM UK"
    return Entry(_recased(bare if is_company else name), base_class, COMPANY if is_company else OTHER)


def is_plural(name: str) -> bool:
    """Whether this is a company's name with a plural ending: "Fords", but not "Philips"."""
    return name.endswith("s") and key(name) not in _companies() and key(name[:-1]) in _companies()


def _place(name: str) -> Entry:
    if country := _countries().get(key(name)):
        return Entry(country, scheme.LOCATION, COUNTRY)
    places = [s.synset for s in wordnet.senses(name, "n") if s.group == "noun.location"]
    if places and wordnet.field("is_instance", places[0]):
        kinds = wordnet.ancestors(places[0])
        usual = wordnet.field("lemmas", places[0])[0].replace("_", " ")
        if wordnet.synset("national_capital.n.01") in kinds:
            return Entry(usual, scheme.LOCATION, CAPITAL)
        if key(usual) in _countries():  # "Persia"
            return Entry(_countries()[key(usual)], scheme.LOCATION, COUNTRY)
    return Entry(_recased(name), scheme.LOCATION, OTHER)


def _recased(name: str) -> str:
    """Undo a headline's capitals, but not an acronym's."""
    return name.title() if name.isupper() and len(name) > 5 and "." not in name else name


@cache
def _countries() -> dict[str, str]:
    names: dict[str, str] = {}
    for country in pycountry.countries:
        usual = getattr(country, "common_name", country.name)
        names |= {key(getattr(country, field, usual)): usual for field in ("common_name", "name", "official_name")}
    for usual, aliases in COUNTRIES.items():
        spellings = {key(alias) for alias in [usual, *filter(None, aliases.split(", "))]}
        names |= {alias: usual for alias, name in names.items() if key(name) in spellings}
        names |= dict.fromkeys(spellings, usual)
    return names


def company_names() -> list[list[str]]:
    """Each company's usual name, then its aliases."""
    return [line.split(" = ") for line in COMPANIES.read_text(encoding="utf-8").splitlines() if line[0] != "#"]


@cache
def _companies() -> dict[str, str]:
    return {key(alias): names[0] for names in company_names() for alias in names}
