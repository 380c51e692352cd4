"""What the elements of each kind of XML mean: where a document is, what is running text, and what is metadata."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import islice

from nebmr.corpus import xml
from nebmr.corpus.files import File
from nebmr.corpus.options import XmlOptions


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


HEADINGS = _names("head headline heading hl1 hl2 h1 h2 h3 h4 h5 h6 major-heading minor-heading oral-heading")
PARAGRAPHS = HEADINGS | _names("p para paragraph ab lg cell td th li")
SPEECH = _names("u sp speech turn utterance")
BLOCKS = PARAGRAPHS | SPEECH
BLOCKS |= _names("""text body front back div div0 div1 div2 div3 div4 div5 div6 div7 section chapter list item label
    table row tr stage opener closer trailer epigraph argument titlepart byline dateline docimprint castitem figure
    blockquote""")
INLINE = _names(
    "a b i em strong span sub sup small font hi emph q quote name persname placename orgname rs phrase foreign"
)
LINE_BREAKS = _names("lb pb cb br l")
SENTENCES, TOKENS = _names("s sentence"), _names("w pc c tok")
HEADERS = _names("teiheader header")
NOT_TEXT = _names("""note footnote fn gap speaker fw desc figdesc del surplus incident kinesic vocal pause event formula
    listevent listperson listrelation linkgrp spangrp interpgrp timeline index binaryobject script style fallback""")
# In a corpus of no known kind, these describe a text and are not part of it.
FIELDS = _names("""id docid doc_id docno title date pubdate published year author creator byline dateline genre category
    topic section_name source publisher url link guid lang language copyright keywords tags metadata meta""")
RECORDS = _names("doc document text article item record post entry story newsitem review message tweet letter page")
BODIES = ("text", "body", "content", "fulltext")


@dataclass(frozen=True)
class Layout:
    document: str | None = None  # a selector; the root if None
    text: str | None = None  # outside it, elements are metadata; the whole document if None
    skip: str | None = None
    metadata: dict[str, str] = field(default_factory=dict)
    mode: str | None = None
    fields: frozenset[str] = frozenset()
    is_inline_by_default: bool = False
    has_plain_text: bool = False  # whose line breaks mean what they do in a .txt file
    is_dated_by_id: bool = False


PRESETS = {
    "tei": Layout("TEI | TEI.2", "text", "teiCorpus/standOff | standOff | facsimile", is_inline_by_default=True),
    "hansard": Layout(skip="division | gidredirect", mode="spoken", is_inline_by_default=True, is_dated_by_id=True),
    "newsml": Layout(
        "newsitem",
        "newsitem/headline | newsitem/text | HeadLine | body.content | hl1 | inlineXML | inlineData",
        metadata={"id": "NewsItemId | newsItem/@guid", "date": "DateId | contentCreated", "codes": "code/@code"},
        mode="written",
    ),
    "bnc2014": Layout("text", mode="spoken", is_inline_by_default=True),
    "trec": Layout("DOC", "TEXT | HEADLINE | HL | HEAD | LP | LEADPARA", has_plain_text=True, is_dated_by_id=True),
}
ROOTS = {"tei": "tei", "tei.2": "tei", "teicorpus": "tei", "teicorpus.2": "tei", "publicwhip": "hansard"}
ROOTS |= dict.fromkeys(["newsitem", "newsml", "newsmessage"], "newsml")
NO_CORPUS = _names("listperson listorg taxonomy speakerinfo teiheader bnc")


def chosen(default: Layout, options: XmlOptions) -> Layout:
    """With the job's own selectors laid over it."""
    layout = PRESETS[options.preset] if options.preset else default
    return replace(
        layout,
        document=options.document or layout.document,
        text=options.text or layout.text,
        skip=" | ".join(filter(None, (layout.skip, options.skip))) or None,
        metadata=layout.metadata | options.metadata,
    )


def of_xml(file: File) -> Layout:
    """From the root, or else from the file's first elements."""
    root = xml.root(file)
    tag = xml.local_name(root.tag)
    if tag in NO_CORPUS:
        raise file.error(f"no text: <{tag}> holds metadata")
    if tag == "publicwhip" and root.get("latest") == "no":
        raise file.error('a later file replaces this version of the debates: it says latest="no"')
    if tag in ROOTS:
        return PRESETS[ROOTS[tag]]
    opened = islice(xml.elements(file, event="start"), 3000)
    paths = Counter(
        (*(xml.local_name(e.tag) for e in reversed([element, *element.iterancestors()])),) for element in opened
    )
    if tag == "text" and {("text", "u"), ("text", "body", "u"), ("text", "header", "rec_length")} & paths.keys():
        return PRESETS["bnc2014"]
    # A record repeats, or stands alone in a root that is not one.
    candidates = (p for p, n in paths.items() if p[-1] in RECORDS and 1 < len(p) < 4 and p[-2] not in BLOCKS)
    record = next((p for p in candidates if tag not in RECORDS and (paths[p] > 1 or len(p) == 2)), (tag,))
    inner = {path[-1] for path in paths if path[: len(record)] == record and len(path) == len(record) + 1}
    body = [name for name in BODIES if name in inner]
    text = (
        " | ".join(f"{record[-1]}/{name}" for name in [*body, *sorted(HEADINGS & inner - {"head"})]) if body else None
    )
    return Layout("/".join(record) if len(record) > 1 else None, text, fields=FIELDS)
