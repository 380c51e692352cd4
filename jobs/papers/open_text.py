"""The openly licensed text as one corpus, to train a gate or a valence dictionary that could be bundled.

python -m jobs.papers.open_text DATA > open.jsonl
"""

import json
import sys
from pathlib import Path

from jobs.compact import named_text, treebanks
from jobs.compact.silver import open_text

data = Path(sys.argv[1])
texts = [*open_text(data), *(tree.text for tree in treebanks.ewt(data, "train"))]
for path in sorted(data.glob("training/ner-litbank/*.tsv")):
    texts += [" ".join(row[0] for row in rows) for rows in named_text.columns(path)]
for n in range(0, len(texts), 100):
    print(json.dumps({"text": "\n\n".join(texts[n : n + 100])}))
