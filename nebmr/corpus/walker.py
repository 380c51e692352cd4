"""From mark-up, as it streams past, to documents and passages. XML, SGML and vertical files all come this way."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple
from xml.etree.ElementTree import Element, TreeBuilder

from nebmr.corpus import fields, headers, layouts, plain, xml
from nebmr.corpus.files import LONGEST_LINE, File
from nebmr.corpus.headers import Cast
from nebmr.corpus.layouts import Layout
from nebmr.corpus.running_text import RunningText
from nebmr.corpus.selectors import Open, Selector
from nebmr.records import Document, Passage, Problem

DEEPEST = 256
LONGEST_FIELD = 1000  # in scraps. An element is listened to before we know that it holds the whole text.
XINCLUDE = "{http://www.w3.org/2001/XInclude}include"
READINGS = ("corr", "reg", "expan", "lem")  # in a <choice> or <app>; failing these, the first
SPEAKER_KEYS = ("who", "speakername", "speaker_id", "speaker", "name")


class Component(NamedTuple):
    """A text that a corpus's root file includes. It stands or falls alone, but shares the root's speakers."""

    file: File
    cast: Cast


Item = Document | Passage | Component | Problem


@dataclass(slots=True)
class _Place:
    """What holds inside an element. Each element starts from its parent's."""

    is_text: bool = False
    is_paragraph: bool = False
    is_heading: bool = False
    is_sentence: bool = False
    ref: str | None = None
    speaker: str | None = None
    meta: dict[str, str] | None = None


@dataclass(slots=True)
class _Frame:
    place: _Place
    has_own_text: bool = False
    at_end: list[Callable[[], None]] = field(default_factory=list)


class Walker:
    """A parser target, in lxml's sense. What it finds gathers in `items`."""

    def __init__(self, file: File, layout: Layout, cast: Cast | None = None) -> None:
        self.file, self.layout, self.cast = file, layout, (cast or Cast()).copy()
        self.items: list[Item] = []
        self.document_selector, self.text_selector, self.skip_selector = (
            Selector(text) if text else None for text in (layout.document, layout.text, layout.skip)
        )
        self.field_selectors = {name: Selector(text) for name, text in layout.metadata.items()}
        self.path: list[Open] = []
        self.frames = [_Frame(_Place())]
        self.text = RunningText()
        self.document: Document | None = None
        self.fields: dict[str, str] = {}
        self.selected: dict[str, str] = {}  # fields that a selector names, which outrank the others
        self.documents, self.document_depth, self.is_announced = 0, 0, False
        self.is_in_token = False
        self.including = [file]
        self.included = {file.label}
        self.hidden = 0  # how deep we are in an element that is skipped, or built as a tree
        self.builder: TreeBuilder | None = None
        self.built: Callable[[Element], None] | None = None
        self.listeners: list[list[str]] = []

    def start(self, name: str, attributes: Mapping[str, str]) -> None:
        if name == XINCLUDE and (self.builder or not self.hidden):
            self._include(attributes)
        tag, attributes = xml.local_name(name), {xml.local_name(key): value for key, value in attributes.items()}
        if len(self.path) >= DEEPEST:
            raise self.file.error(f"elements are nested deeper than the limit of {DEEPEST}")
        self.path.append((tag, attributes))
        self.frames.append(_Frame(self.frames[-1].place))
        is_document = self.document is None and not self.hidden
        if is_document := is_document and (self.document_selector or _ROOT).matches(self.path):
            self._open_document(attributes)
        if self.field_selectors and self.document:
            self._select_fields(is_document)
        if self.hidden:
            self.hidden += 1
        elif not is_document or self.text_selector and self.text_selector.matches(self.path):
            self._enter(tag, attributes, *self.frames[-2:])
        if self.builder:
            self.builder.start(tag, dict(attributes))

    def data(self, text: str) -> None:
        for listener in self.listeners:
            if len(listener) < LONGEST_FIELD:
                listener.append(text)
        if self.builder:
            self.builder.data(text)
        elif not self.hidden and (frame := self.frames[-1]).place.is_text:
            frame.has_own_text = frame.has_own_text or not text.isspace()
            self.text.add(text)
            if self.text.size > LONGEST_LINE:
                raise self.file.error(f"a paragraph is longer than the limit of {LONGEST_LINE:,} characters")

    def token(self, form: str, follows_closely: bool) -> None:
        if not self.hidden and self.frames[-1].place.is_text:
            self.text.add_token(form, follows_closely)

    def end(self, name: str) -> None:
        for action in reversed(self.frames[-1].at_end):
            action()
        tag, builder = self.path.pop()[0], self.builder
        self.frames.pop()
        if builder:
            builder.end(tag)
        self.hidden = max(0, self.hidden - 1)
        if builder and self.built and not self.hidden:
            self.builder = None
            self.built(builder.close())

    def close(self) -> None:
        """lxml calls this."""

    def _enter(self, tag: str, attributes: dict[str, str], parent: _Frame, frame: _Frame) -> None:
        place = parent.place
        self.text.is_marked_up |= tag not in layouts.BLOCKS
        if self.skip_selector and self.skip_selector.matches(self.path):
            self._skip(tag, attributes)
        elif tag in layouts.TOKENS and place.is_text:
            self._token(attributes.get("join"), frame)
        elif not place.is_text and self.document and self.text_selector and self.text_selector.matches(self.path):
            frame.place = replace(place, is_text=True)
            self._block(tag, attributes, frame)
        elif tag in layouts.HEADERS and not place.is_paragraph:
            self._build(self._read_header)
        elif not place.is_text:
            if self.document:
                self._outside_text(tag, attributes, frame)
        elif tag in ("choice", "app"):
            self._build(self._choose)
        elif tag == "speaker" and not attributes.keys() & SPEAKER_KEYS:
            self._build(lambda label: self._name_speaker(xml.text_of(label)))
        elif tag in layouts.NOT_TEXT and tag != "speaker":
            self._skip(tag, attributes)
        elif tag in self.layout.fields and not (place.is_paragraph or place.is_sentence or parent.has_own_text):
            self._build(lambda element: self._keep(headers.leaves(element)))
        elif tag in layouts.LINE_BREAKS or place.is_sentence and tag in layouts.BLOCKS:
            self.text.join(drop_hyphen=True) if attributes.get("break") == "no" else self.text.add(
                " " * (not self.is_in_token)
            )
        elif tag == "g" and attributes.get("ref", "").startswith("char:EOL"):
            self.text.join()
        elif tag == "anon":  # As the tagged Spoken BNC2014 spells it.
            self.text.add(f"--ANON{attributes.get('type', '')}{attributes.get('nametype', '').upper()}")
            self.text.part()
        elif not place.is_sentence and (tag in layouts.BLOCKS or tag in layouts.SENTENCES or tag == "speaker"):
            self._block(tag, attributes, frame)
        elif not (place.is_paragraph or place.is_sentence or parent.has_own_text or self.text.tokens):
            # Among elements alone, one that we do not know is more likely a field than part of a word.
            if tag == "seg" or not (self.layout.is_inline_by_default or tag in layouts.INLINE):
                self._flush(place)
                frame.at_end.append(lambda: self.text.part())
        else:
            frame.has_own_text = True

    def _block(self, tag: str, attributes: dict[str, str], frame: _Frame) -> None:
        self._flush(self.frames[-2].place)
        place = frame.place = replace(frame.place, is_paragraph=tag in layouts.PARAGRAPHS)
        place.is_heading |= tag in layouts.HEADINGS or tag == "hl"
        own_id = attributes.get("id") or attributes.get("pid")
        if tag in layouts.SENTENCES:
            place.is_sentence, place.ref = True, attributes.get("n") or own_id or place.ref
        elif tag in layouts.SPEECH or tag == "speaker":
            who = next((attributes[key] for key in SPEAKER_KEYS if attributes.get(key)), "").strip().removeprefix("#")
            own = {key.removeprefix("speaker_"): v for key, v in attributes.items() if key not in SPEAKER_KEYS and v}
            meta = {
                k: v for k, v in own.items() if k not in ("id", "n", "url", "source", "nospeaker", "colnum", "time")
            }
            meta = self.cast.describe(who, self.fields.get("date")) | meta | ({"utterance": own_id} if own_id else {})
            place.speaker, place.meta, place.ref = who or None, meta or None, own_id or attributes.get("n")
        elif own_id and tag in layouts.PARAGRAPHS and not place.speaker:
            place.ref = own_id
        if self.layout.is_dated_by_id and own_id:
            self._keep({"date": fields.date_in(own_id)})
        frame.at_end.append(lambda: self._flush(place))

    def _name_speaker(self, label: str | None) -> None:
        if self.path[-1][0] in layouts.SPEECH and label:
            self.frames[-1].place.speaker = self.frames[-1].place.speaker or label.rstrip(".:")

    def _token(self, join: str | None, frame: _Frame) -> None:
        if self.is_in_token:
            return
        is_glued = join in ("left", "both") or self.text.next == "join"
        self.text.end_token()
        self.is_in_token = True

        def end() -> None:
            self.is_in_token = False
            self.text.end_token(is_glued)
            self.text.next = "join" if join in ("right", "both") else None

        frame.at_end.append(end)

    def _skip(self, tag: str, attributes: dict[str, str]) -> None:
        self.hidden = 1
        if tag not in ("del", "surplus") and "letter" not in attributes.get("extent", attributes.get("unit", "")):
            self.text.part()

    def _build(self, then: Callable[[Element], None]) -> None:
        self.hidden, self.builder, self.built = 1, TreeBuilder(), then

    def _choose(self, choice: Element) -> None:
        def replay(element: Element) -> None:
            self.data(element.text or "")
            for child in element:
                self.start(child.tag, child.attrib)
                replay(child)
                self.end(child.tag)
                self.data(child.tail or "")

        if len(choice):
            replay(min(choice, key=lambda reading: reading.tag not in READINGS))

    def _outside_text(self, tag: str, attributes: dict[str, str], frame: _Frame) -> None:
        """An element with no other inside it is a field. One with others may yet hold the text."""
        if tag in layouts.SPEECH or tag in layouts.HEADINGS:
            self._block(tag, attributes, frame)
        elif tag == "dc":  # Reuters' Dublin Core
            self._keep({attributes.get("element", tag): attributes.get("value")})
        else:
            self.frames[-2].has_own_text = True
            if len(self.path) <= self.document_depth + 2:
                self._listen(lambda text: None if frame.has_own_text else self._keep({tag: text}))

    def _select_fields(self, is_document: bool) -> None:
        def add(name: str, value: str | None) -> None:
            """Several codes or keywords make a list, but a text has one id and one date."""
            earlier = self.selected.get(name)
            if value and not (earlier and name in fields.COLUMNS):
                self.selected[name] = f"{earlier}; {value}" if earlier else value

        for name, selector in self.field_selectors.items():
            if attribute := selector.attribute(self.path, is_document):
                add(name, self.path[-1][1].get(attribute))
            elif attribute == "":
                self._listen(lambda text, name=name: add(name, text))  # type: ignore[misc]

    def _listen(self, then: Callable[[str], None]) -> None:
        scraps: list[str] = []
        self.listeners.append(scraps)
        self.frames[-1].at_end.append(lambda: then(" ".join("".join(self.listeners.pop()).split())))

    def _keep(self, found: Mapping[str, str | None]) -> None:
        self.fields = {key: value for key, value in found.items() if value} | self.fields

    def _read_header(self, header: Element) -> None:
        self.cast.add(header)
        if self.document:
            self._keep(headers.describe(header))

    def _include(self, attributes: Mapping[str, str]) -> None:
        reference = attributes.get("href", "")
        other = self.including[-1].beside(reference) if reference.lower().endswith(".xml") else None
        if not other or attributes.get("parse", "xml") != "xml" or "xpointer" in attributes:
            message = f"an XInclude must name a whole .xml file in the corpus's own folder, and {reference!r} does not"
            if self.document or self.builder:
                raise self.file.error(message)
            self.items.append(Problem(self.file.label, None, message))
        elif not (self.document or self.builder):
            self.items.append(Component(other, self.cast.copy()))
        elif other.label in self.included:
            raise self.file.error(f"{reference} is included twice, or includes itself")
        else:
            self.included.add(other.label)
            self.including.append(other)
            for _ in xml.feed(other, self):
                pass
            self.including.pop()

    def _open_document(self, attributes: dict[str, str]) -> None:
        self.documents, self.document_depth = self.documents + 1, len(self.path)
        stem = self.file.parts[0]
        name = stem if len(self.path) == 1 else f"{stem}/{self.documents}"
        self.document, self.is_announced = Document(name, self.file.label, [], mode=self.layout.mode), False
        self.fields, self.selected = {k: v for k, v in attributes.items() if v and k != "schemalocation"}, {}
        place = self.frames[-1].place = _Place(is_text=self.text_selector is None)

        def end() -> None:
            self._flush(place)
            self._describe()
            self.document = None

        self.frames[-1].at_end.append(end)

    def _describe(self) -> None:
        """Before the first passage, and again at the end, since some fields follow the text."""
        assert self.document
        found = self.fields | self.selected
        if self.layout.is_dated_by_id and (
            date := fields.date_in(found.get("docno") or found.get("id") or self.file.name)
        ):
            found = {"date": date} | found
        fields.describe(self.document, found, self.file)
        if not self.is_announced:
            self.items.append(self.document)
            self.is_announced = True

    def _flush(self, place: _Place) -> None:
        if not self.text.size:
            return
        text, self.text = self.text, RunningText()
        is_plain = self.layout.has_plain_text or not (self.layout.is_inline_by_default or text.is_marked_up)
        is_plain &= not (place.is_paragraph or place.is_heading or place.is_sentence or place.speaker or text.tokens)
        for passage in plain.paragraphs("".join(text.scraps)) if is_plain else text.passages(place.is_sentence):
            if not self.is_announced:
                self._describe()
            passage.ref, passage.speaker, passage.meta = place.ref, place.speaker, place.meta
            passage.is_heading = place.is_heading
            self.items.append(passage)


_ROOT = Selector("*")
