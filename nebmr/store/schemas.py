"""The tables of a run. docs/output.md describes them, and is a contract."""

from __future__ import annotations

import pyarrow as pa

FORMAT_VERSION = 1

_TEXT, _INDEX, _COUNT = pa.string(), pa.int32(), pa.int64()
_META = pa.map_(_TEXT, _TEXT)


def _fields(names: str, **not_text: pa.DataType) -> list[pa.Field]:
    return [pa.field(name, not_text.get(name, _TEXT)) for name in names.split()]


TOKEN = pa.struct(
    _fields(
        "form char_start char_end lemma upos xpos head deprel entity", char_start=_INDEX, char_end=_INDEX, head=_INDEX
    )
)
SCHEMAS = {
    "documents": pa.schema(_fields("doc_id source title genre mode date words meta", words=_COUNT, meta=_META)),
    "sentences": pa.schema(
        _fields(
            "doc_id sentence paragraph stretch ref text words speaker is_heading meta tokens",
            **dict.fromkeys(["sentence", "paragraph", "stretch"], _INDEX),
            words=_COUNT,
            is_heading=pa.bool_(),
            meta=_META,
            tokens=pa.list_(TOKEN),
        )
    ),
    "pms": pa.schema(
        _fields(
            """pm_id doc_id sentence char_start char_end token_start token_end name canonical base_class
            name_class role head preposition determiner number""",
            **dict.fromkeys(["sentence", "char_start", "char_end", "token_start", "token_end"], _INDEX),
        )
    ),
    "decisions": pa.schema(_fields("pm_id reading confidence rule reason", confidence=pa.float64())),
    "relations": pa.schema(_fields("pm_id rank pattern subtype referent trigger", rank=pa.int8())),
    "frequencies": pa.schema(
        _fields(
            "resolver breakdown base_class genre pattern words pms metonymic mixed share per_million",
            **dict.fromkeys(["words", "pms", "metonymic", "mixed"], _COUNT),
            **dict.fromkeys(["share", "per_million"], pa.float64()),
        )
    ),
    "problems": pa.schema(_fields("source location message words", words=_COUNT)),
}
BY_RESOLVER = ("decisions", "relations")
