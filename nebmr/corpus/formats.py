"""Telling a file's format, and handing it to the right reader."""

from __future__ import annotations

import re
from collections.abc import Iterator

from nebmr.corpus import bnc, conllu, markup, plain, semeval, tabular, xml
from nebmr.corpus.files import File
from nebmr.corpus.walker import Item
from nebmr.records import Document, Passage

FORMATS = "nebmr reads XML, TREC, vertical, CoNLL-U, .txt, .csv, .tsv, .jsonl and .parquet"
BY_EXTENSION = {
    **dict.fromkeys([".csv", ".tsv", ".jsonl", ".ndjson", ".json", ".parquet"], tabular.read),
    **dict.fromkeys([".vrt", ".vert", ".vertical"], markup.read_vertical),
    ".conllu": conllu.read,
}
BY_ROOT = {"bncDoc": bnc.read, "sampletexts": semeval.read}
NOT_READ = {".html", ".htm", ".svg", ".md", ".rdf", ".plist"}  # These may open with a tag too.
TOKEN_LINE = re.compile(r"^[^\s<]+\t\S", re.M)


def read(file: File) -> Iterator[Item]:
    extension = file.parts[1]
    if extension in BY_EXTENSION:
        return BY_EXTENSION[extension](file)
    head = file.head().lstrip()
    if not head:
        raise file.error("no text: the file is empty")
    if head.startswith("<") and extension not in NOT_READ:
        if len(TOKEN_LINE.findall(head)) > 0.8 * len(re.findall(r"^\s*[^\s<]", head, re.M)) > 0:
            return markup.read_vertical(file)
        if re.match(r"<DOC[\s>]", head) or re.match(r"<doc[\s>].*</doc>\s*<doc[\s>]", head, re.S):
            return markup.read_sgml(file)
        if extension != ".txt" or head.startswith("<?xml"):
            return BY_ROOT.get(xml.root(file).tag, markup.read_xml)(file)
    if extension in (".txt", ".text"):
        return plain.read(file)
    raise file.error("not XML: it does not open with a tag" if extension == ".xml" else f"unknown format: {FORMATS}")


def documents(file: File) -> list[Document]:
    """A whole file in memory, without the files that it includes."""
    found: list[Document] = []
    for item in read(file):
        if isinstance(item, Document):
            found.append(item)
        elif isinstance(item, Passage):
            found[-1].passages.append(item)
    return found
