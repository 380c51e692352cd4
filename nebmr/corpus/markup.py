"""Three kinds of mark-up for one walker: XML, SGML with no root (TREC, Gigaword), and vertical files."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator
from dataclasses import replace
from html.parser import HTMLParser

from nebmr.corpus import layouts, xml
from nebmr.corpus.files import LONGEST_LINE, File
from nebmr.corpus.headers import Cast
from nebmr.corpus.layouts import Layout
from nebmr.corpus.walker import Item, Walker

TAG = re.compile(r"<(/?)([A-Za-z][\w.:-]*)((?:\s.*?)?)(/?)>")
ATTRIBUTE = re.compile(r"""([\w.:-]+)\s*=\s*(?:"(.*?)"(?=\s|$)|'(.*?)'(?=\s|$)|(\S+))""")
BRACKETS = {"-LRB-": "(", "-RRB-": ")", "``": "“", "''": "”"}


def read_xml(file: File, cast: Cast | None = None) -> Iterator[Item]:
    walker = Walker(file, layouts.chosen(layouts.of_xml(file), file.options.xml), cast)
    return _drained(walker, xml.feed(file, walker))


def read_sgml(file: File) -> Iterator[Item]:
    """These files have bare ampersands and unquoted attributes, so an XML parser would refuse them."""
    layout = layouts.PRESETS["trec"]
    if not re.search("<text[ >]", file.head(), re.I):  # WikiExtractor's <doc> holds its text directly.
        layout = replace(layout, text=None, fields=layouts.FIELDS)
    tags = _Tags(Walker(file, layouts.chosen(layout, file.options.xml)))

    def steps() -> Iterator[None]:
        for block in file.blocks():
            tags.feed(block)
            if len(tags.rawdata) > LONGEST_LINE:
                raise file.error(f"a tag is longer than the limit of {LONGEST_LINE:,} characters", tags.getpos()[0])
            yield
        tags.close()
        yield

    return _drained(tags.walker, steps())


def read_vertical(file: File) -> Iterator[Item]:
    """A token a line, with its form first. CWB's <text> or Sketch Engine's <doc> is a document."""
    document = re.search(r"^\s*<(text|doc|document|article|file)[\s>]", file.head(), re.M | re.I)
    layout = layouts.chosen(Layout(document and document[1], is_inline_by_default=True), file.options.xml)
    tags = _Tags(Walker(file, layout))

    def steps() -> Iterator[None]:
        glue, word = False, None  # Inside GUM's <w>, the tokens are parts of one written word.
        for number, line in enumerate(file.lines(), 1):
            tags.line = number
            if tag := TAG.fullmatch(line := line.strip()):
                is_end, name, rest, is_empty = tag.groups()
                if name == "g":
                    glue = True
                elif name == "w":
                    word = None if is_end else 0
                elif is_end:
                    tags.handle_endtag(name.lower())
                    yield
                else:
                    pairs = [(m[1], html.unescape(m[2] or m[3] or m[4] or "")) for m in ATTRIBUTE.finditer(rest)]
                    (tags.handle_startendtag if is_empty else tags.handle_starttag)(name.lower(), [*pairs])
            elif line and not line.startswith(("<?", "<!")):
                if not tags.walker.document:
                    raise file.error(f"a token stands outside any <{layout.document}>", number)
                form = line.partition("\t")[0]
                tags.walker.token(BRACKETS.get(form) or _unescaped(form), glue or bool(word))
                glue, word = False, None if word is None else 1
        tags.close()
        yield

    return _drained(tags.walker, steps())


def _unescaped(text: str) -> str:
    """Only with its semicolon: "R&D" and "&copy" are as written."""
    return re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), text) if "&" in text else text


class _Tags(HTMLParser):
    """Passes tags on to the walker, inside a root of its own, and closes those that were left open."""

    CDATA_CONTENT_ELEMENTS = RCDATA_CONTENT_ELEMENTS = ()  # type: ignore[misc]

    def __init__(self, walker: Walker) -> None:
        super().__init__()
        self.walker, self.line = walker, 0
        walker.start("corpus", {})

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ("p", "s") and self.walker.path[-1][0] == tag:
            self.walker.end(tag)
        elif self.walker.document and tag == (self.walker.layout.document or "").lower():
            raise self.walker.file.error(
                f"a <{tag}> opens before the last one has closed", self.line or self.getpos()[0]
            )
        self.walker.start(tag, {key: value or "" for key, value in attrs})

    def handle_endtag(self, tag: str) -> None:
        open_tags = [name for name, _ in self.walker.path[1:]]
        while tag in open_tags:
            self.walker.end(last := open_tags.pop())
            if last == tag:
                break

    def handle_data(self, data: str) -> None:
        self.walker.data(data.replace("&hyph;", "-").replace("&blank;", " "))

    def close(self) -> None:
        super().close()
        if self.walker.document and self.walker.layout.document:
            raise self.walker.file.error(f"the file ends inside a <{self.walker.layout.document}>: it is cut short")
        while self.walker.path:
            self.walker.end("")


def _drained(walker: Walker, steps: Iterator[None]) -> Iterator[Item]:
    for _ in steps:
        items, walker.items = walker.items, []
        yield from items
