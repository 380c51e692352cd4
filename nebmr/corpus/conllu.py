"""CoNLL-U. A sentence's own tree is kept, so that only its names have to be found."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby

from nebmr.corpus import fields
from nebmr.corpus.files import File
from nebmr.records import Document, Parse, Passage

VERSION_1 = {"dobj": "obj", "nsubjpass": "nsubj:pass", "auxpass": "aux:pass", "name": "flat", "mwe": "fixed"}
OWN_COMMENTS = {"newdoc", "newdoc_id", "newpar", "newpar_id", "sent_id", "text", "speaker"}
DEEPEST = 500


def read(file: File) -> Iterator[Document | Passage]:
    documents, is_heading = 0, False
    for is_blank, numbered in groupby(enumerate(file.lines(), 1), lambda pair: pair[1].isspace()):
        if is_blank:
            continue
        block = list(numbered)
        pairs = (line[1:].partition("=") for _, line in block if line[0] == "#")
        comments = {fields.key(name): value.strip() for name, _, value in pairs}
        if is_new := bool({"newdoc", "newdoc_id"} & comments.keys()) or not documents:
            documents += 1
            document = Document(file.parts[0] + f"/{documents}" * (documents > 1), file.label, [])
            found = {
                k.removeprefix("meta::"): v for k, v in comments.items() if k not in OWN_COMMENTS and "global." not in k
            }
            fields.describe(document, found | {"doc_id": comments.get("newdoc_id", "")}, file)
            yield document
        if is_new or {"newpar", "newpar_id"} & comments.keys():
            is_heading = comments.get("newpar_block", "").startswith("head")
        if rows := [(number, line.rstrip().split("\t")) for number, line in block if line[0] != "#"]:
            passage = _sentence(rows, file)
            passage.ref, passage.speaker, passage.is_heading = (
                comments.get("sent_id"),
                comments.get("speaker"),
                is_heading,
            )
            yield passage


def _sentence(rows: list[tuple[int, list[str]]], file: File) -> Passage:
    text, words, spans = "", list[list[str]](), list[tuple[int, int]]()
    whole: tuple[int, int, int] = 0, 0, 0  # the last word of the written token that we are in, and its offsets
    for number, row in rows:
        if len(row) != 10 or not re.fullmatch(r"\d+([-.]\d+)?", row[0]) or not row[1].strip():
            raise file.error("a CoNLL-U word has a number, a form and eight more columns, with tabs between", number)
        if "." in row[0]:  # an empty node
            continue
        form, last = " ".join(row[1].split()), int(row[0].rpartition("-")[2])
        if last > whole[0]:
            whole = last, len(text), len(text) + len(form)
            text += form if "SpaceAfter=No" in row[9] else f"{form} "
        if row[0].isdigit():
            if last != len(words) + 1:
                raise file.error(f"word {last} is out of order: is an empty line missing?", number)
            # The words of "gonna" need not be its letters, and then each has the whole token's place.
            start = text.find(form, max(whole[1], spans[-1][1] if spans else 0), whole[2])
            spans.append((start, start + len(form)) if start >= 0 else whole[1:])
            words.append(row)
    text = text.rstrip()
    passage = Passage(text, True, " ".join(text[a:b] for a, b in dict.fromkeys(spans)).split())
    if any(row[6] == "_" or row[3] == "_" for row in words):
        passage.tokens = (
            None
            if len(set(spans)) < len(spans) or any(a[1] > b[0] for a, b in zip(spans, spans[1:], strict=False))
            else passage.tokens
        )
        return passage
    _, forms, lemmas, upos, xpos, _, heads, deprels, _, _ = map(list, zip(*words, strict=True))
    if not all(head.isdecimal() and int(head) <= len(words) for head in heads) or not _is_tree([*map(int, heads)]):
        raise file.error("the heads of this sentence do not make a tree", rows[0][0])
    lemmas = [form if lemma == "_" else lemma for form, lemma in zip(forms, lemmas, strict=True)]
    # Roles need Penn's possessive tag, which a file may leave out.
    xpos = ["POS" if (u, d) == ("PART", "case") else x for u, x, d in zip(upos, xpos, deprels, strict=True)]
    starts, ends = map(list, zip(*spans, strict=True))
    deprels = [VERSION_1.get(deprel, deprel) for deprel in deprels]
    passage.parse = Parse(forms, starts, ends, lemmas, upos, xpos, [*map(int, heads)], deprels, [None] * len(words))
    passage.words = sum(tag != "PUNCT" for tag in upos)
    return passage


def _is_tree(heads: list[int]) -> bool:
    above = set(heads)
    for _ in range(DEEPEST):
        above = {heads[n - 1] for n in above if n}
        if not above:
            break
    return not above
