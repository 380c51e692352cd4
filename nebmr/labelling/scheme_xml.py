"""Writing names in Markert and Nissim's XML, as SemEval-2007 used it. corpus/semeval.py reads it."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from lxml import etree

from nebmr.corpus.semeval import CLASSES
from nebmr.labelling.blank_sheets import NOT_IN_XML
from nebmr.scheme import Label

TAGS = {base_class: tag for tag, base_class in CLASSES.items()}


def write(samples: Iterable[tuple[dict[str, Any], Label | None, dict[str, Any]]], path: Path) -> None:
    """Each sample is a concordance line, its label if it has one, and further attributes."""

    def clean(text: object) -> str:
        return NOT_IN_XML.sub("\ufffd", str(text))

    with etree.xmlfile(str(path), encoding="utf-8") as file:
        file.write_declaration()
        with file.element("sampletexts"):
            for line, label, extra in samples:
                attributes = {"id": line["pm_id"], **extra}
                sample = etree.Element("sample", {k: clean(v) for k, v in attributes.items() if v not in (None, "")})
                paragraph = etree.SubElement(sample, "par")
                annotation = etree.SubElement(paragraph, "annot")
                answers = zip(("reading", "metotype", "subtype"), label or ["unknown"], strict=False)
                mark = etree.SubElement(annotation, TAGS[line["base_class"]], {k: v for k, v in answers if v})
                paragraph.text = clean("\n" + "\n".join([*filter(None, [line["before"]]), line["left"]]))
                mark.text = clean(line["name"])
                annotation.tail = clean("\n".join([line["right"], *filter(None, [line["after"]])]) + "\n")
                file.write("\n", sample)
            file.write("\n")
