"""The labelled names and the unlabelled text that the neural resolver learns from."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator
from pathlib import Path

from lxml import etree

from jobs.compact import named_text, treebanks
from jobs.compact.silver import open_text
from nebmr.records import Document, Passage, Span

HERE = Path(__file__).parent
# Markert and Nissim count teams and colleges as people. WiMCor's artefacts are too mixed a bag to learn from.
WIMCOR = {"LOCATION": "literal", "TEAM": "people", "INSTITUTE": "people", "EVENT": "other"}
Labelled = tuple[list[Document], dict[str, str]]  # and the labels, by pm_id


def paragraph(text: str) -> Document:
    """Named by its hash, so that a label can refer to a name in open text without quoting the text."""
    text = " ".join(text.split())
    return Document(hashlib.sha256(text.encode()).hexdigest()[:10], "", [Passage(text)] if text else [])


def model_labelled(data: Path, part: str) -> Labelled:
    """`train`, or `check`: a random sample of the names in open text, which is kept out of training."""
    labels = dict(line.split("\t") for line in (HERE / f"labels-{part}.tsv").read_text().splitlines())
    wanted = {pm_id.split(":")[0] for pm_id in labels}
    documents = {d.doc_id: d for d in map(paragraph, open_text(data)) if d.doc_id in wanted}
    return list(documents.values()), {pm_id: label for pm_id, label in labels.items() if label != "unsure"}


def marked(rows: list[tuple[str, str, str]], is_given: bool = True) -> Labelled:
    """From a text with its name between two <ENT>, the base class and the label. A name not given must be found."""
    documents, labels = [], {}
    for text, base_class, label in rows:
        before, name, after = " ".join(re.sub(r"(?<=<ENT>) (?=[,.;)])", "", text).split()).split("<ENT>")[:3]
        span, document = Span(len(before), len(before + name), base_class), paragraph(text)
        document.passages = [Passage(before + name + after, is_given, marked=[span] if is_given else None)]
        if name == name.strip() and f"{document.doc_id}:{span.start}-{span.end}" not in labels:
            documents.append(document)
            labels[f"{document.doc_id}:{span.start}-{span.end}"] = label
    return documents, labels


def written() -> Labelled:
    rows = []
    for line in (HERE / "written.txt").read_text().splitlines():
        if line.startswith("="):
            _, label, base_class = line.split()
        elif "[" in line:
            rows.append((re.sub(r"[][]", "<ENT>", line), base_class, label))
    return marked(rows)


def contexts(path: Path) -> list[str]:
    return [line.split("<SEP>")[-1] for line in path.read_text().splitlines() if line.count("<ENT>") == 2]


def gritta(data: Path) -> Labelled:
    """CoNLL and ReLocaR, whose scheme reads a country as a political entity metonymically."""
    rows = [
        (text, "location", label)
        for name, label in (("literal", "literal"), ("metonymic", "people"))
        for text in contexts(data / f"gold/conll-gritta/conll_{name}.txt")
    ]
    for sample in etree.parse(data / "gold/relocar/ReLocaR_Train.xml").iter("sample"):
        text = f"{sample.text or ''}<ENT>{sample[0].text}<ENT>{sample[0].tail or ''}"
        rows.append((text, "location", "literal" if sample[0].get("reading") == "lit" else "people"))
    return marked(rows)


def wimcor(data: Path, kind: str, part: str) -> Labelled:
    texts = contexts(data / f"gold/wimcor-sample/wiki_{kind}_{part}.txt")
    return marked([(text, "location", WIMCOR.get(kind, "other")) for text in texts], is_given=False)


def geowebnews(data: Path, half: int) -> Labelled:
    """Even articles teach, and odd ones check. Its scheme is that of `gritta`."""
    readings = {"Literal": "literal", "Metonymic": "people"}
    documents, labels = [], {}
    for n, article in list(enumerate(etree.parse(data / "gold/geowebnews/GWN.half.xml").iter("article")))[half::2]:
        documents.append(Document(str(n), "", [Passage(line) for line in article.findtext("text").split("\n")]))
        for toponym in article.iter("toponym"):
            if label := readings.get(toponym.findtext("type")):
                labels[f"{n}:{toponym.findtext('start')}-{toponym.findtext('end')}"] = label
    return documents, labels


def unlabelled(data: Path) -> Iterator[Document]:
    """News, debates, encyclopedia articles, fiction, mail and tweets."""
    folder = data / "training"
    debates = [etree.parse(path) for path in sorted(data.glob("corpora/hansard/debates2016*.xml"))]
    texts = [*open_text(data), *("".join(p.itertext()) for d in debates for p in d.iterfind(".//speech/p"))]
    for path in sorted([*data.glob("gold/conll-gritta/*.txt"), *data.glob("gold/wimcor-sample/*_train.txt")]):
        texts += [text.replace("<ENT>", "") for text in contexts(path)]
    texts += [tree.text for tree in treebanks.ewt(data, "train")]
    kept_out = {document.doc_id for document in model_labelled(data, "check")[0]}
    yield from {d.doc_id: d for d in map(paragraph, texts) if d.doc_id not in kept_out}.values()

    def tokenised(name: str, sentences: list[list[str]]) -> Document:
        return Document(name, "", [Passage(" ".join(tokens), True, tokens) for tokens in sentences if tokens])

    for path in sorted([*folder.glob("ner-litbank/*.tsv"), *folder.glob("ner-btc/**/*.conll")]):
        rows = named_text.columns(path)
        yield tokenised(path.stem, [[r[0] for r in s if r[0][0] not in "@#" and "http" not in r[0]] for s in rows])
    for path in sorted(folder.glob("wsd-semcor/*br-*")):
        sentences = [re.findall(r">([^<>\s]+)</(?:wf|punc)>", s) for s in path.read_text().split("</s>")]
        yield tokenised(path.name, [" ".join(tokens).replace("_", " ").split() for tokens in sentences])
