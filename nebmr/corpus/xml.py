"""Streaming XML that never touches the network, and reads no other file than a DTD lying beside it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from lxml import etree

from nebmr.errors import InputError

Element = Any
XML_ID = "{http://www.w3.org/XML/1998/namespace}id"


class _DtdBeside(etree.Resolver):  # type: ignore[misc]
    def __init__(self, path: Path) -> None:
        self.folder = path.parent

    def resolve(self, url: str, public_id: str | None, context: object) -> object:
        dtd = self.folder / Path(unquote(url)).name
        is_there = dtd.suffix.lower() == ".dtd" and dtd.is_file()
        return self.resolve_string(dtd.read_bytes() if is_there else b"", context)


def elements(
    path: Path, tags: Sequence[str] | None = None, event: str = "end", block: int = 32768
) -> Iterator[Element]:
    with path.open("rb") as file:
        stream = etree.iterparse(
            file, (event,), tag=tags, load_dtd=True, no_network=True, resolve_entities="internal", chunk_size=block
        )
        stream.resolvers.add(_DtdBeside(path))
        try:
            for _, element in stream:
                yield element
            return
        except etree.XMLSyntaxError as error:
            # The exception may tell only of the last error, which is a consequence of the first.
            first = next(iter(stream.error_log.filter_from_errors()), None)
            line, cause = (first.line, first.message) if first else (error.lineno, error.msg)
    # Raised out here, so that it does not carry lxml's exception, which cannot be pickled.
    raise InputError(str(path), f"line {max(line or 1, 1)}", f"not well-formed XML: {cause.strip()}")


def root(path: Path) -> Element:
    """The root element with its attributes, at the cost of reading the file's first block."""
    return next(elements(path, event="start", block=256))


def release(element: Element) -> None:
    """Drop all that has been read up to here: iterparse would keep the whole tree."""
    element.clear()
    while (parent := element.getparent()) is not None:
        while element.getprevious() is not None:
            del parent[0]
        element = parent


def text_of(element: Element | None) -> str | None:
    return None if element is None else " ".join("".join(element.itertext()).split()) or None
