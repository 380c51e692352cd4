"""The resolvers on labelled names, given and then found: python -m jobs.measure.readings DATA SET [WORK].

SET is `folds` (cross-validation on SemEval's training sets, with the students in WORK), `test` (its location test),
`geowebnews` or `wimcor`.
"""

import sys
from collections import defaultdict
from pathlib import Path

from jobs.folds import HELD_OUT, folds, unmarked
from jobs.neural import texts
from nebmr.corpus import semeval
from nebmr.corpus.files import File
from nebmr.pipeline import direct
from nebmr.pipeline.job import settings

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


def on_semeval(parts):
    """Each part is some samples and the job that reads them."""
    samples = [sample for part, _ in parts for sample in part]
    given = [e for part, job in parts for e in direct.decide([sample.document for sample in part], job)]
    found = defaultdict(list)
    for e in (e for part, job in parts for e in direct.decide(unmarked(part), job)):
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


def binary(documents, labels):
    return documents, {pm_id: "literal" if label == "literal" else "non-literal" for pm_id, label in labels.items()}


if __name__ == "__main__":
    data, which, *work = sys.argv[1:]
    data, job = Path(data), settings(resolvers=RESOLVERS)
    if which == "folds":
        jobs = [settings(resolvers=RESOLVERS, neural_model=f"{work[0]}/neural-{n}.npz") for n in range(3)]
        on_semeval(list(zip(folds(data), jobs, strict=True)))
        print("The unread third alone")
        on_semeval([(folds(data)[HELD_OUT], jobs[HELD_OUT])])
    elif which == "test":
        on_semeval([(list(semeval.samples(File.at(data / "gold/semeval/countries.test.key.xml"))), job)])
    elif which == "wimcor":
        for kind in [*texts.WIMCOR, "ARTIFACT"]:
            documents, labels = binary(*texts.wimcor(data, kind, "test"))
            report(kind, [(labels[e.pm.pm_id], e) for e in direct.decide(documents[:200], job) if e.pm.pm_id in labels])
    else:
        by_name_class(*binary(*texts.geowebnews(data, 1)), job)
