"""Adapted Lesk beside the first sense on the sets of Raganato et al. (2017), with their gold lemmas and tags."""

import sys
from collections import defaultdict
from pathlib import Path

from lxml import etree

from nebmr.lexicon import lesk, wordnet

folder = Path(sys.argv[1]) / "training/wsd-raganato/ALL"
gold = {line.split()[0]: line.split()[1:] for line in (folder / "ALL.gold.key.txt").read_text().splitlines()}
results = defaultdict(list)
for sentence in etree.parse(folder / "ALL.data.xml").iter("sentence"):
    lexemes = [(word.get("lemma").lower(), wordnet.PARTS_OF_SPEECH.get(word.get("pos"))) for word in sentence]
    for n, word in enumerate(sentence):
        if keys := gold.get(word.get("id")):
            senses = wordnet.senses(*lexemes[n])
            groups = {sense.group for sense in senses if sense.key in keys}
            chosen = (lesk.best_sense(lexemes, n), senses[0])
            row = [sense.key in keys for sense in chosen] + [sense.group in groups for sense in chosen]
            for subset in (word.get("id").split(".")[0], word.get("pos"), "all"):
                results[subset].append(row)

print("set", "words", "Lesk", "first sense", "Lesk, group", "first sense, group", sep="\t")
for subset, rows in sorted(results.items()):
    print(subset, len(rows), *(f"{100 * sum(c) / len(c):.1f}" for c in zip(*rows, strict=True)), sep="\t")
