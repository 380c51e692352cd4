"""The resolvers on labelled names, given and then found: python -m jobs.measure.readings DATA SET [MODEL.npz].

SET is `held-out` (SemEval's unread third), `test` (its location test), `geowebnews` or `wimcor`.
For the held-out third, give the model that never saw it.
"""

import sys
from collections import defaultdict
from pathlib import Path

from lxml import etree

from jobs.folds import HELD_OUT, folds, unmarked
from nebmr.corpus import semeval
from nebmr.pipeline import direct
from nebmr.pipeline.job import settings
from nebmr.records import Document, Passage

RESOLVERS = ("neural", "rules", "thesis")


def percent(values):
    values = list(values)
    return f"{100 * sum(values) / len(values):.1f}" if values else "-"


def calibration_error(pairs):
    """Expected, over ten equal bins of confidence."""
    bins = defaultdict(float)
    for confidence, is_right in pairs:
        bins[min(int(confidence * 10), 9)] += confidence - is_right
    return sum(map(abs, bins.values())) / len(pairs)


def report(group, rows):
    """Each row is a gold label and an explanation."""
    print(f"{group}: {len(rows)} names, {percent(label != 'literal' for label, _ in rows)}% non-literal")
    for resolver in RESOLVERS:
        pairs = [(label, e.decisions[resolver]) for label, e in rows]
        coarse = percent((label == "literal") == (d.reading == "literal") for label, d in pairs)
        fine = percent(label == d.label for label, d in pairs)
        print(f"  {resolver}: coarse {coarse}, fine {fine}, rate {percent(d.reading != 'literal' for _, d in pairs)}")
    decided = [(label if label in ("literal", "mixed") else "metonymic", e.decisions["neural"]) for label, e in rows]
    print(f"  neural calibration error {calibration_error([(d.confidence, d.reading == r) for r, d in decided]):.3f}")


def on_semeval(samples, job):
    given = direct.decide([sample.document for sample in samples], job)
    found = defaultdict(list)
    for e in direct.decide(unmarked(samples), job):
        found[e.pm.doc_id, e.pm.sentence, e.pm.base_class].append(e)
    for base_class in dict.fromkeys(sample.base_class for sample in samples):
        rows = [(s.label, e) for s, e in zip(samples, given, strict=True) if s.base_class == base_class]
        report(base_class, rows)
        for how, matches in (("overlapping", overlaps), ("exact", lambda a, b: a.pm_id == b.pm_id)):
            hits = [
                (label, next((f for f in found[e.pm.doc_id, e.pm.sentence, base_class] if matches(f.pm, e.pm)), None))
                for label, e in rows
            ]
            literal, figurative = (
                percent(bool(f) for label, f in hits if (label == "literal") == x) for x in (True, False)
            )
            print(f"  found, {how} span: {percent(bool(f) for _, f in hits)} (literal {literal}, others {figurative})")
            for r in RESOLVERS:
                right = percent(
                    bool(f) and (label == "literal") == (f.decisions[r].reading == "literal") for label, f in hits
                )
                print(f"    and read rightly by {r}: {right}")


def overlaps(one, other):
    return one.char_start < other.char_end and other.char_start < one.char_end


def by_name_class(documents, labels, job):
    groups = defaultdict(list)
    for e in direct.decide(documents, job):
        if label := labels.get(e.pm.pm_id):
            groups[e.pm.base_class, e.pm.name_class].append((label, e))
    print(f"{sum(map(len, groups.values()))} of {len(labels)} labelled names found; fine figures do not apply")
    for group, rows in sorted(groups.items()):
        report(" ".join(group), rows)


def wimcor(path, count=200):
    documents, labels = [], {}
    for n, line in enumerate(path.read_text().splitlines()[:count]):
        before, name, after = " ".join(line.split("<SEP>")[1].split()).split("<ENT>")
        documents.append(Document(str(n), "", [Passage(before + name + after)]))
        labels[f"{n}:{len(before)}-{len(before + name)}"] = "literal" if "LOCATION" in path.name else "non-literal"
    return documents, labels


def geowebnews(data):
    """Its Metonymic includes a country as a political entity, which SemEval reads literally."""
    readings = {"Literal": "literal", "Metonymic": "non-literal"}
    documents, labels = [], {}
    for n, article in enumerate(etree.parse(data / "gold/geowebnews/GWN.half.xml").iter("article")):
        documents.append(Document(str(n), "", [Passage(line) for line in article.findtext("text").split("\n")]))
        for toponym in article.iter("toponym"):
            if label := readings.get(toponym.findtext("type")):
                labels[f"{n}:{toponym.findtext('start')}-{toponym.findtext('end')}"] = label
    return documents, labels


if __name__ == "__main__":
    data, which, *model = sys.argv[1:]
    data, job = Path(data), settings(resolvers=RESOLVERS, neural_model=model[0] if model else None)
    if which == "held-out":
        on_semeval(folds(data)[HELD_OUT], job)
    elif which == "test":
        on_semeval(list(semeval.samples(data / "gold/semeval/countries.test.key.xml")), job)
    elif which == "wimcor":
        for path in sorted(data.glob("gold/wimcor-sample/*_test.txt")):
            documents, labels = wimcor(path)
            report(path.stem, [(labels[e.pm.pm_id], e) for e in direct.decide(documents, job) if e.pm.pm_id in labels])
    else:
        by_name_class(*geowebnews(data), job)
