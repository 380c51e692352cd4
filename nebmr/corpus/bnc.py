"""The British National Corpus, XML edition, and corpora made like it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from nebmr.corpus import running_text, xml
from nebmr.corpus.files import File
from nebmr.corpus.xml import XML_ID, Element, text_of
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
FUSED = ("gonna", "wanna", "gotta", "cannot", "dunno", "innit", "lorra")  # one written word, two <w>
DATE = re.compile(r"(?!0000)\d{4}(-(0[1-9]|1[0-2])(-(0[1-9]|[12]\d|3[01]))?)?(?!\d)")


def read(file: File) -> Iterator[Document | Passage]:
    root = xml.root(file)
    yield (document := Document(root.get(XML_ID) or root.get("id") or file.parts[0], file.label, []))
    speakers: dict[str, dict[str, str]] = {}
    for element in xml.elements(file, ("teiHeader", "s", "wtext", "stext")):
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
                yield passage
        else:
            kind = element.get("type")
            document.genre = GENRES.get(kind, kind)
            document.mode = "spoken" if element.tag == "stext" else "written"
        xml.release(element)


def _sentence(element: Element) -> Passage:
    pieces, words = [], 0
    for token in element.iter("w", "c"):
        pieces.append("".join(token.itertext()) if len(token) else token.text or "")
        words += token.tag == "w"
    if not pieces:  # Made like the BNC but not tokenised, or nothing but <unclear/>.
        return Passage(text_of(element) or "", is_sentence=True, ref=element.get("n"))
    # The space after a word lies inside its <w>; what lies between elements is layout.
    text, tokens = " ".join("".join(pieces).split()), " ".join(pieces).split()
    if (words > 2 and " " not in text and element[0].tail) or pieces[0][
        :1
    ] == "\n":  # A pretty-printer has trimmed or padded the words.
        text = running_text.joined(tokens)
    elif words == 2 and " " not in text and element[0].tail and all(len(t) > 1 and t.isalpha() for t in tokens[:2]):
        text = text if text.lower().startswith(FUSED) else running_text.joined(tokens)
    return Passage(text, True, tokens, words, element.get("n"))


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
