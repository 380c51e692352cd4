"""What a TEI or Spoken BNC2014 header says of its text and its speakers. Names are local and in lower case."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from nebmr.corpus.xml import text_of

# When the words were spoken or first printed. The file's own publication date says nothing of them.
DATES = (
    ".//setting/date",
    ".//creation/date",
    ".//creation",
    ".//recording/date",
    ".//correspaction/date",
    ".//sourcedesc//bibl[@type='firstEdition']//date",
    ".//sourcedesc//date",
)
PARTY_ROLES = ("parliamentaryGroup", "politicalParty", "political_party", "party")


def describe(header: Element) -> dict[str, str | None]:
    if header.tag != "teiheader":
        return {child.tag: text_of(child) for child in header if not len(child)}
    titles = header.findall("filedesc/titlestmt/title")
    dates = (e.get("when") or e.get("value") or e.get("from") or text_of(e) for p in DATES for e in header.findall(p))
    found = {
        "title": text_of(min(titles, key=lambda title: title.get("lang", "en") != "en", default=None)),
        "date": next((date for date in dates if date and re.search(r"\d{4}", date)), None),
        "author": text_of(header.find("filedesc/titlestmt/author")),
        "publisher": text_of(header.find(".//sourcedesc//publisher")),
        "genre": text_of(header.find(".//term[@type='genre']")),
        "class_code": text_of(header.find(".//classcode")),
        "keywords": "; ".join(filter(None, map(text_of, header.iter("term"))))
        if header.find(".//keywords") is not None
        else None,
    }
    return found | {e.tag: e.get("key") or e.get("type") or text_of(e) for e in header.findall(".//textdesc/*")}


def leaves(element: Element) -> dict[str, str | None]:
    """The fields in a <metadata> element, or the one that a <title> is."""
    if element.tag not in ("meta", "metadata"):
        return {element.tag: text_of(element)}
    if "name" in element.attrib:
        return {element.attrib["name"]: element.get("content") or element.get("value") or text_of(element)}
    return {**element.attrib, **{leaf.tag: text_of(leaf) for leaf in element.iter() if not len(leaf)}}


@dataclass
class Cast:
    """The speakers of a text or a corpus, and the parties that they belong to."""

    people: dict[str, Element] = field(default_factory=dict)
    parties: dict[str, tuple[int, str]] = field(default_factory=dict)  # the rank of its role, and its name
    described: dict[tuple[str, str | None], dict[str, str]] = field(default_factory=dict)

    def copy(self) -> Cast:
        return Cast(dict(self.people), dict(self.parties))

    def add(self, header: Element) -> None:
        self.described.clear()
        self.people |= {e.attrib["id"]: e for tag in ("person", "speaker") for e in header.iterfind(f".//{tag}[@id]")}
        for org in header.iterfind(".//org[@id]"):
            if (role := org.get("role", "")) in PARTY_ROLES:
                short = text_of(org.find("orgname[@full='abb']")) or text_of(org.find("orgname[@full='init']"))
                self.parties[org.attrib["id"]] = PARTY_ROLES.index(role), short or text_of(org.find("orgname")) or ""

    def describe(self, who: str, date: str | None) -> dict[str, str]:
        """A speaker as they were on that date."""
        if (person := self.people.get(who)) is None:
            return {}
        if (who, date) not in self.described:
            self.described[who, date] = self._as_on(person, date)
        return self.described[who, date]

    def _as_on(self, person: Element, date: str | None) -> dict[str, str]:
        found = {key: value for key, value in person.attrib.items() if key not in ("id", "n")}
        parties: list[tuple[int, str]] = []
        for child in person:
            start, end = child.get("from", ""), child.get("to", "9999")
            if date and not (start <= date[: len(start)] and date[: len(end)] <= end):
                continue
            if child.tag == "affiliation":
                parties += filter(None, [self.parties.get(child.get("ref", "").removeprefix("#"))])
            elif child.tag == "persname":
                found["speaker_name"] = " ".join(" ".join(child.itertext()).split())
            elif child.tag not in ("idno", "figure", "note"):
                found[child.tag] = child.get("value") or child.get("when") or text_of(child) or ""
        if parties:
            found["party"] = min(reversed(parties), key=lambda party: party[0])[1]
        return {key: value for key, value in found.items() if value}
