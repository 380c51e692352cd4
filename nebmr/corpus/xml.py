"""Streaming XML that never touches the network, and reads no other file than a DTD lying beside it."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from html.entities import html5
from typing import Any

from lxml import etree

from nebmr.corpus.files import BLOCK, File
from nebmr.errors import InputError

Element = Any
XML_ID = "{http://www.w3.org/XML/1998/namespace}id"
SAFE = {"load_dtd": True, "no_network": True, "resolve_entities": "internal", "collect_ids": False}


class _DtdBeside(etree.Resolver):  # type: ignore[misc]
    """A DTD that is not there is taken to declare the standard entities, as TEI's and XHTML's do."""

    def __init__(self, file: File) -> None:
        self.file = file

    def resolve(self, url: str, public_id: str | None, context: object) -> object:
        dtd = self.file.beside(posixpath.basename(url)) if url.lower().endswith(".dtd") else None
        is_there = dtd and dtd.fs.isfile(dtd.path)
        return self.resolve_string(dtd.fs.cat_file(dtd.path) if dtd and is_there else _standard_entities(), context)


@cache
def _standard_entities() -> str:
    wanted = {name[:-1]: text for name, text in html5.items() if name[-1] == ";" and text[0] not in "<>&'\""}
    return "".join(f'<!ENTITY {name} "{"".join(f"&#{ord(c)};" for c in text)}">' for name, text in wanted.items())


def _parsing(file: File, parser: Any, block: int = BLOCK) -> Iterator[None]:
    """Feed the parser, and pause after each block."""
    parser.resolvers.add(_DtdBeside(file))
    line, cause = None, None
    with file.open() as stream:
        try:
            while (data := stream.read(block)) and not parser.feed_error_log.filter_from_errors():
                parser.feed(data)
                yield
            parser.close()
        except etree.XMLSyntaxError as error:
            line, cause = error.lineno, error.msg
    # The exception tells of the last error, which follows from the first. It also cannot be pickled.
    for entry in parser.feed_error_log:
        if entry.level >= etree.ErrorLevels.ERROR or "UNDECLARED_ENTITY" in entry.type_name:
            raise _refusal(file, entry.line, entry.message)
    if cause:
        raise _refusal(file, line, cause)
    yield


def _refusal(file: File, line: int | None, cause: str) -> InputError:
    is_limit = any(word in cause for word in ("amplification", "Excessive depth", "limit", "too long", "huge"))
    kind = "past a limit on nesting, size or entity expansion" if is_limit else "not well-formed XML"
    return file.error(f"{kind}: {cause.split(', see xml')[0].split(', use XML')[0].strip()}", max(line or 1, 1))


def elements(
    file: File, tags: Sequence[str] | None = None, event: str = "end", block: int = BLOCK
) -> Iterator[Element]:
    parser = etree.XMLPullParser((event,), tag=tags, **SAFE)
    for _ in _parsing(file, parser, block):
        yield from (element for _, element in parser.read_events())


def feed(file: File, target: object) -> Iterator[None]:
    """Call the target's `start`, `data` and `end`, and pause now and then."""
    return _parsing(file, etree.XMLParser(target=target, **SAFE))


def root(file: File) -> Element:
    """The root element with its attributes, at the cost of reading the file's first block."""
    return next(elements(file, event="start", block=256))


def release(element: Element) -> None:
    """Drop all that has been read up to here: the parser would keep the whole tree."""
    element.clear()
    while (parent := element.getparent()) is not None:
        while element.getprevious() is not None:
            del parent[0]
        element = parent


@lru_cache(1024)
def local_name(name: str) -> str:
    return name.rpartition("}")[2].rpartition(":")[2].lower()


def text_of(element: Element | None) -> str | None:
    return None if element is None else " ".join("".join(element.itertext()).split()) or None
