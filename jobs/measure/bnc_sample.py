"""A run over BNC Baby against 150 of its PMs from each genre: python -m jobs.measure.bnc_sample RUN.

The sample was drawn at random and model-labelled without sight of any decision. `wrong-name` marks a PM that is
not a name of its base class. Accuracy and the true rate are over the other PMs. A resolver's rate is over all of
them, as in a run.
"""

import sys
from collections import defaultdict
from pathlib import Path

import nebmr

run = nebmr.open(sys.argv[1])
labels = dict(line.split("\t") for line in Path(__file__).with_name("labels-bnc.tsv").read_text().splitlines())
genres = {row["doc_id"]: row["genre"] for row in run.table("documents").to_pylist()}
figurative = {
    resolver: {row["pm_id"] for row in run.table("decisions", resolver).to_pylist() if row["reading"] != "literal"}
    for resolver in run.manifest["resolvers"]
}
groups = defaultdict(list)
for pm in run.table("pms").to_pylist():
    if labels.get(pm["pm_id"], "unsure") != "unsure":
        for group in ("all", genres[pm["doc_id"]], f"{pm['base_class']}, {pm['name_class']}"):
            groups[group].append(pm["pm_id"])

print(
    "group", "PMs", "real names", "true rate", *(f"{r} {m}" for r in figurative for m in ("accuracy", "rate")), sep="\t"
)
for group, ids in sorted(groups.items()):
    real = [i for i in ids if labels[i] != "wrong-name"]
    shares = [len(real) / len(ids), sum(labels[i] == "non-literal" for i in real) / len(real)]
    for called in figurative.values():
        shares.append(sum((i in called) == (labels[i] == "non-literal") for i in real) / len(real))
        shares.append(sum(i in called for i in ids) / len(ids))
    print(group, len(ids), *(f"{100 * share:.1f}" for share in shares), sep="\t")
