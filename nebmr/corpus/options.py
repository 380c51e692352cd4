"""The settings of a job that say how its corpus is read."""

from __future__ import annotations

from typing import Annotated, Literal

import webencodings
from pydantic import AfterValidator, BaseModel, ConfigDict

from nebmr.corpus.selectors import Selector


def _selector(text: str) -> str:
    Selector(text)
    return text


def _encoding(label: str) -> str:
    if not webencodings.lookup(label):
        raise ValueError("not an encoding that nebmr knows, such as utf-8, windows-1252 or utf-16le")
    return label


SelectorText = Annotated[str, AfterValidator(_selector)]


class XmlOptions(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    preset: Literal["tei", "hansard", "newsml", "bnc2014", "trec"] | None = None
    document: SelectorText | None = None
    text: SelectorText | None = None
    skip: SelectorText | None = None
    metadata: dict[str, SelectorText] = {}


class InputOptions(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    encoding: Annotated[str, AfterValidator(_encoding)] = "utf-8"
    text_column: str | None = None
    id_column: str | None = None
    date_order: Literal["dmy", "mdy"] | None = None
    qualify_ids: bool = False
    english_only: bool = True
    xml: XmlOptions = XmlOptions()
