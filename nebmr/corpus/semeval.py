"""SemEval-2007 Task 8: each sample is a document, and its marked name the only PM."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.entities import html5

from nebmr import scheme
from nebmr.corpus import xml
from nebmr.corpus.files import File
from nebmr.corpus.xml import Element, text_of
from nebmr.errors import InputError
from nebmr.records import Document, Passage, Span
from nebmr.scheme import Label

CLASSES = {"location": scheme.LOCATION, "org": scheme.ORGANISATION, "person": scheme.PERSON}
OPEN, CLOSE = "\ufdd0", "\ufdd1"  # Unicode sets these aside for a program's own use.
PADDING = re.compile(rf"(?<={CLOSE}) (?=[,.;:?!)]|'s?(?!\w))|(?<=\() (?={OPEN})")
# The task's DTD spells many characters as their bracketed entity names.
SPELT_OUT = re.compile(r"\[([A-Za-z]+\d*)\]")


@dataclass(frozen=True)
class Sample:
    """The gold label travels beside the document, so that no resolver can see it."""

    document: Document
    base_class: str
    name: str
    judgement: Label | None
    attributes: dict[str, str] = field(default_factory=dict)
    line: int = 0

    @property
    def label(self) -> str | None:
        """Fine-grained, or as fine as it was given. Noise has none."""
        return self.judgement.at("pattern") if self.judgement and not self.judgement.is_noise else None


def samples(file: File) -> Iterator[Sample]:
    for element in xml.elements(file, ("sample",)):
        yield _sample(element, file)
        xml.release(element)


def read(file: File) -> Iterator[Document]:
    return (sample.document for sample in samples(file))


def _sample(element: Element, file: File) -> Sample:
    def broken(message: str) -> InputError:
        return file.error(message, element.sourceline)

    marks = [mark for mark in element.iterfind("par/annot/*") if mark.tag.lower() in CLASSES and text_of(mark)]
    if len(marks) != 1 or not element.get("id"):
        raise broken("a sample needs an id and exactly one name marked as <location>, <org> or <person>")
    mark, base_class = marks[0], CLASSES[marks[0].tag.lower()]
    # The task's own files note a subtype first among other remarks.
    noted = (
        re.match(r"(CAPGOV|OFF|ORG|POP)\b", mark.get("notes", ""))
        if mark.get("metotype") == "place-for-people"
        else None
    )
    try:
        label = Label.parse(
            mark.get("reading", ""),
            mark.get("metotype", ""),
            mark.get("subtype") or (noted[1] if noted else ""),
            base_class,
        )
    except ValueError as error:
        raise broken(str(error)) from None

    name = _characters(text_of(mark) or "")
    written = "".join(mark.itertext())
    mark.text, mark[:] = f"{' ' * written[0].isspace()}{OPEN}{name}{CLOSE}{' ' * written[-1].isspace()}", []
    passages = []
    for line in "".join(element.find("par").itertext()).splitlines():
        line = PADDING.sub("", " ".join(_characters(line).split()))
        start = line.find(OPEN)
        if line := line.replace(OPEN, "").replace(CLOSE, ""):
            marked = [Span(start, start + len(name), base_class)] if start >= 0 else []
            passages.append(Passage(line, is_sentence=True, marked=marked))
    title = text_of(element.find("{*}title"))
    document = Document(f"{base_class}/{element.get('id')}", file.label, passages, title)
    return Sample(document, base_class, name, label, dict(element.attrib), element.sourceline)


def _characters(text: str) -> str:
    return SPELT_OUT.sub(lambda match: html5.get(match[1] + ";", match[0]), text)
