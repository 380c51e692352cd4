"""Compile WordNet, through NLTK, into the table that `wordnet.py` reads.

One row a sense, sorted by `word` ("sign.v") and then by rank. A synset's facts stand on the row of its first
lemma, and that row's number is the synset's id. Gloss words are stemmed, then numbered.
"""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from nebmr.errors import NebmrError

# The relations whose glosses Banerjee and Pedersen add to a synset's own, hypernyms apart.
RELATIONS = """hyponyms part_meronyms member_meronyms substance_meronyms part_holonyms member_holonyms
substance_holonyms attributes similar_tos also_sees""".split()
IDS = pa.list_(pa.int32())
SCHEMA = pa.schema(
    [
        ("word", pa.string()),
        ("key", pa.string()),
        ("count", pa.int16()),
        ("synset", pa.int32()),
        ("lexname", pa.string()),
        ("lemmas", pa.list_(pa.string())),
        ("is_instance", pa.bool_()),
        ("hypernyms", IDS),
        ("related", IDS),
        ("gloss", IDS),
    ],
    metadata={"nebmr_lexicon": "1"},
)


def build(path: Path) -> int:
    """Write the table, and return the number of senses in it."""
    from nltk.corpus import wordnet
    from nltk.stem import PorterStemmer
    from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

    try:
        synsets = list(wordnet.all_synsets())
    except LookupError as error:
        advice = "run `python -m nltk.downloader wordnet omw-1.4`, or set NLTK_DATA"
        raise NebmrError(f"NLTK cannot open WordNet: {advice}\n{error}") from None

    senses: dict[tuple[str, int], Any] = {}
    for synset in synsets:
        part = synset.pos().replace("s", "a")
        for lemma in synset.lemmas():
            name = lemma.name().lower()
            rank = wordnet.synsets(name, part).index(synset)
            senses.setdefault((f"{name}.{part}", rank), lemma)
    ordered = sorted(senses.items(), key=lambda item: item[0])
    ids = {s: n for n, (_, lemma) in enumerate(ordered) if lemma.name() == (s := lemma.synset()).lemma_names()[0]}

    stem = cache(PorterStemmer().stem)
    stems: dict[str, int] = {}
    rows = []
    for n, ((word, _), lemma) in enumerate(ordered):
        synset = lemma.synset()
        row = {"word": word, "key": lemma.key().split("%")[1], "count": lemma.count(), "synset": ids[synset]}
        if ids[synset] == n:
            text = " ".join([*synset.lemma_names(), synset.definition(), *synset.examples()]).lower()
            words = [stem(w) for w in re.findall(r"[a-z]{2,}", text) if w not in ENGLISH_STOP_WORDS]
            row |= {
                "lexname": synset.lexname(),
                "lemmas": synset.lemma_names(),
                "is_instance": bool(synset.instance_hypernyms()),
                "hypernyms": sorted(ids[s] for s in synset.hypernyms() + synset.instance_hypernyms()),
                "related": sorted({ids[s] for relation in RELATIONS for s in getattr(synset, relation)()}),
                "gloss": [stems.setdefault(w, len(stems)) for w in words],
            }
        rows.append(row)
    pq.write_table(
        pa.Table.from_pylist(rows, SCHEMA),
        path,
        compression="zstd",
        compression_level=19,
        use_dictionary=["key", "lexname"],
        column_encoding={"word": "DELTA_BYTE_ARRAY"},
    )
    return len(rows)
