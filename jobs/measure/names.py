"""Exact-span F1 of places and organisations, beside spaCy's en_core_web_sm, on GeoWebNews and WikiGold.

Both systems get raw text. A leading "the" and a final "'s" are trimmed from every span, gold or found, and
spaCy's GPE, LOC and FAC are all locations. GeoWebNews marks places only; its gold spans here are the toponyms
that are nouns and not part of a longer name.
"""

import re
import sys
from pathlib import Path

import spacy
from lxml import etree

from jobs.compact.named_text import columns, spans_of
from nebmr.annotate.names import BASE_CLASS
from nebmr.pipeline import direct
from nebmr.pipeline.job import Job
from nebmr.records import Document, Passage

PLACES = {"Literal", "Metonymic", "Mixed", "Coercion", "Literal_Modifier", "Non_Literal_Modifier"}


def geowebnews(data):
    for article in etree.parse(data / "gold/geowebnews/GWN.half.xml").iter("article"):
        text, spans = article.findtext("text"), []
        for toponym in article.iter("toponym"):
            if toponym.findtext("type") in PLACES and toponym.findtext("modifierType") != "Adjective":
                start, end = int(toponym.findtext("start")), int(toponym.findtext("end"))
                assert text[start:end] == toponym.findtext("extractedName"), (text[start:end], start)
                spans.append((start, end, "location"))
        for line in re.finditer(r"\S(.*\S)?", text):
            inside = [(a - line.start(), b - line.start(), c) for a, b, c in spans if line.start() <= a < line.end()]
            yield re.sub(r"\s", " ", line[0]), inside


def wikigold(data):
    for rows in columns(data / "training/ner-wikigold/CONLL-format/data/wikigold.conll.txt"):
        text, starts = "", []
        for form, _ in rows:  # Put back the spacing of running text.
            text += "" if not text or text[-1] == "(" or form in (",", ".", ";", ":", ")", "'s", "%") else " "
            starts.append(len(text))
            text += form
        spans = spans_of([tag for _, tag in rows])
        yield text, [(starts[a], starts[b - 1] + len(rows[b - 1][0]), BASE_CLASS.get(c)) for a, b, c in spans]


def trimmed(texts, spans, classes):
    found = set()
    for n, (text, row) in enumerate(zip(texts, spans, strict=True)):
        for start, end, base_class in row:
            core = re.fullmatch(r"(?:[Tt]he )?(.+?)(?:['’]s?)?", text[start:end])
            if base_class in classes:
                found.add((n, start + core.start(1), start + core.end(1), base_class))
    return found


def ours(texts):
    spans = [[] for _ in texts]
    for mention in direct.mentions([Document(str(n), "", [Passage(text)]) for n, text in enumerate(texts)], Job()):
        start, end = map(int, mention.pm.pm_id.rpartition(":")[2].split("-"))
        spans[int(mention.pm.doc_id)].append((start, end, mention.pm.base_class))
    return spans


def spacys(texts):
    documents = spacy.load("en_core_web_sm").pipe(texts)
    return [[(e.start_char, e.end_char, BASE_CLASS.get(e.label_)) for e in document.ents] for document in documents]


if __name__ == "__main__":
    for corpus, groups in (
        (geowebnews, ["location"]),
        (wikigold, ["location organisation", "location", "organisation"]),
    ):
        texts, gold_spans = zip(*corpus(Path(sys.argv[1])), strict=True)
        for system in (ours, spacys):
            spans = system(texts)
            for classes in groups:
                gold, found = (trimmed(texts, s, classes.split()) for s in (gold_spans, spans))
                right, mean_size = 100 * len(gold & found), (len(gold) + len(found)) / 2
                figures = f"P {right / len(found):.1f} R {right / len(gold):.1f} F1 {right / mean_size:.1f}"
                print(corpus.__name__, system.__name__, classes, len(gold), figures, sep="\t")
