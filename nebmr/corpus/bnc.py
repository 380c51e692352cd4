"""The British National Corpus, XML edition, and corpora made like it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from nebmr.corpus import xml
from nebmr.corpus.xml import XML_ID, Element, text_of
from nebmr.errors import InputError
from nebmr.records import Document, Passage

GENRES = {
    "ACPROSE": "academic",
    "CONVRSN": "conversation",
    "FICTION": "fiction",
    "NEWS": "news",
    "NONAC": "non-academic",
    "OTHERPUB": "other published",
    "OTHERSP": "other spoken",
    "UNPUB": "unpublished",
}
SPEAKER_ATTRIBUTES = {"sex": "sex", "ageGroup": "age_group", "soc": "social_class", "dialect": "dialect"}
DATE = re.compile(r"(?!0000)\d{4}(-(0[1-9]|1[0-2])(-(0[1-9]|[12]\d|3[01]))?)?(?!\d)")


def doc_ids(path: Path) -> list[str]:
    root = xml.root(path)
    return [root.get(XML_ID) or root.get("id") or path.stem]


def read(path: Path) -> Iterator[Document]:
    document = Document(doc_ids(path)[0], str(path), [])
    speakers: dict[str, dict[str, str]] = {}
    for element in xml.elements(path, ("teiHeader", "s", "wtext", "stext")):
        if element.tag == "teiHeader":
            _describe(document, element)
            speakers = {person.get(XML_ID): _speaker(person) for person in element.iter("person")}
        elif element.tag == "s":
            context = {outer.tag: outer for outer in element.iterancestors("u", "head", "teiHeader")}
            if "teiHeader" in context:
                continue
            passage = _sentence(element)
            passage.is_heading = "head" in context
            if "u" in context:
                passage.speaker = context["u"].get("who")
                passage.meta = speakers.get(passage.speaker or "")
            if passage.text or passage.words:
                document.passages.append(passage)
        else:
            kind = element.get("type")
            document.genre = GENRES.get(kind, kind)
            document.mode = "spoken" if element.tag == "stext" else "written"
        xml.release(element)
    if not document.passages:
        raise InputError(str(path), None, "no text: a BNC file holds its words in <s> elements")
    yield document


def _sentence(element: Element) -> Passage:
    pieces, words = [], 0
    for token in element.iter("w", "c"):
        pieces.append("".join(token.itertext()) if len(token) else token.text or "")
        words += token.tag == "w"
    if not pieces:  # Made like the BNC but not tokenised, or nothing but <unclear/>.
        return Passage(text_of(element) or "", is_sentence=True, ref=element.get("n"))
    # The space after a word lies inside its <w>; what lies between elements is layout.
    text = " ".join("".join(pieces).split())
    return Passage(text, True, " ".join(pieces).split(), words, element.get("n"))


def _describe(document: Document, header: Element) -> None:
    title = text_of(header.find("fileDesc/titleStmt/title")) or ""
    document.title = re.sub(r"\.? Sample containing about .*", "", title) or None
    created, published = header.find(".//creation"), header.find(".//imprint/date")
    dates = [text_of(created), *(e.get(key) for e, key in ((created, "date"), (published, "value")) if e is not None)]
    found = [match[0] for date in dates if date and (match := DATE.match(date))]
    document.date = found[0] if found else None
    categories = header.find(".//catRef")
    meta = {
        "class_code": text_of(header.find(".//classCode")),
        "categories": None if categories is None else " ".join(categories.get("targets", "").split()),
        "author": text_of(header.find(".//sourceDesc//author")),
        "publisher": text_of(header.find(".//sourceDesc//publisher")),
        "published": text_of(published),
    }
    document.meta = {key: value for key, value in meta.items() if value}


def _speaker(person: Element) -> dict[str, str]:
    return {name: person.get(key) for key, name in SPEAKER_ATTRIBUTES.items() if person.get(key)}
