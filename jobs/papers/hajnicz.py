"""EM selection on SemCor, as in Hajnicz's tables 3 and 4: python -m jobs.papers.hajnicz DATA RUN [--rare].

SemCor, without its senses, and a `--parse all` RUN are learnt from. Common nouns in slots are scored by their
gold category. `--rare` keeps the senses that SemCor's own counts would rule out.
Given a dictionary in place of RUN, it scores `rules` with and without it on SemEval's training sets.
"""

import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

import nebmr
from jobs.folds import folds
from nebmr import grammar
from nebmr.corpus import stretches
from nebmr.lexicon import em_selection, lesk, noun_senses, valence, wordnet
from nebmr.pipeline import evaluation
from nebmr.pipeline.job import Job
from nebmr.pipeline.order import annotator
from nebmr.records import Document, Passage
from nebmr.resolve.rules import Rules

WORD = re.compile(r"<(?:wf|punc)\b([^>]*)>([^<>\s]+)<")


def semcor(data):
    """Each sentence's clauses, with the gold category of each slot's head where it has one."""
    documents, gold = [], {}
    for path in sorted(data.glob("training/wsd-semcor/brown[12]_*")):
        passages = []
        for sentence in filter(WORD.search, path.read_text().split("</s>")):
            tokens = []
            for attributes, form in WORD.findall(sentence):
                key = re.search(r'lemma="([^"]+)".* lexsn="(1:[^";]+)', attributes)
                senses = [s for s in wordnet.senses(key[1], "n") if s.key == f"{key[1]}%{key[2]}"] if key else []
                if senses and "_" not in form and " pn=" not in attributes:
                    gold[path.name, len(passages), sum(len(t) + 1 for t in tokens)] = noun_senses.category(
                        senses[0].synset
                    )
                tokens += form.replace("_", " ").split()
            passages.append(Passage(" ".join(tokens), True, tokens))
        documents.append(Document(path.name, "", passages))
    for chunk in annotator(Job(parse="all")).annotate(stretches.cut(documents)):
        for sentence in chunk:
            words = grammar.tree(sentence.parse)
            for clause, heads in valence.clauses(words):
                yield clause, words, [(h, gold.get((sentence.doc_id, sentence.sentence, h.start))) for h in heads]


def row(title, answers):
    """`answers` has, for each clause, each noun's gold category and the senses left to it."""
    nouns = [(gold, senses, {*map(noun_senses.category, senses)}) for clause in answers for gold, senses in clause]
    recall = sum(gold in found for gold, _, found in nouns) / len(nouns)
    precision = recall * len(nouns) / sum(len(found) for _, _, found in nouns)
    expected = sum((gold in found) / len(found) for gold, _, found in nouns) / len(nouns)
    clauses = sum(all({*map(noun_senses.category, s)} == {g} for g, s in clause) for clause in answers) / len(answers)
    left = [sum(len(noun[n]) for noun in nouns) / len(nouns) for n in (1, 2)]
    shares = clauses, expected, precision, recall, 2 * precision * recall / (precision + recall)
    print(title, *(f"{n:.2f}" for n in left), *(f"{100 * share:.1f}" for share in shares), sep="\t", flush=True)


def on_semcor(data, run, with_rare):
    reduced = Counter(clause for words in run.trees() for clause, _ in valence.clauses(words))
    scored, baselines = [], defaultdict(list)
    for clause, words, heads in semcor(data):
        reduced[clause] += 1
        known = [
            (n, h, g)
            for n, (h, g) in enumerate(heads)
            if g and clause[1][n] == h.lemma and wordnet.senses(h.lemma, "n")
        ]
        if known:
            scored.append((clause, [(n, gold) for n, _, gold in known]))
            lexemes = [(word.lemma, wordnet.PARTS_OF_SPEECH.get(word.upos)) for word in words]
            baselines["first sense"].append([(g, {wordnet.senses(h.lemma, "n")[0].synset}) for _, h, g in known])
            baselines["Lesk"].append([(g, {lesk.best_sense(lexemes, h.position).synset}) for _, h, g in known])
    frames = {clause[0] for clause, _ in scored}
    reduced = Counter(
        {clause: count for clause, count in reduced.items() if clause[0] in frames}
    )  # Others do not bear on them.
    print(f"{reduced.total():,} clauses, {sum(len(slots) for _, slots in scored):,} nouns scored")
    print("", "senses left", "categories left", "clauses right", "nouns right", "precision", "recall", "F", sep="\t")
    for level in ("categories", "synsets"):
        row(
            f"source, {level}",
            [[(g, {*noun_senses.candidates(c[1][n], level, with_rare)}) for n, g in slots] for c, slots in scored],
        )
    for algorithm in em_selection.ALGORITHMS:
        for title, level, is_final in (
            ("categories", "categories", True),
            ("synsets", "synsets", False),
            ("selected", "synsets", True),
        ):
            best = valence.selected(reduced, algorithm, level, is_final, with_rare)
            row(
                f"EM-{algorithm}, {title}",
                [[(g, {frame[n] for frame in best[c]}) for n, g in slots] for c, slots in scored],
            )
    for title, answers in baselines.items():
        row(title, answers)


def as_evidence(data, dictionary):
    pairs = [pair for samples in folds(data) for pair in evaluation.labelled_mentions(samples, Job())]
    for base_class in ("location", "organisation"):
        own = [(m, label) for m, label in pairs if m.pm.base_class == base_class]
        for title, rules in (("without", Rules()), ("with", Rules(None, dictionary))):
            decided = [(rules.decide(mention), label) for mention, label in own]
            right = sum((d.reading == "literal") == (label == "literal") for d, label in decided)
            fired = sum(d.rule == "selectional-violation" for d, _ in decided)
            print(f"{base_class}, {title} the dictionary: {right} of {len(own)} right; it decides {fired}")


if __name__ == "__main__":
    data, source = map(Path, sys.argv[1:3])
    on_semcor(data, nebmr.open(source), "--rare" in sys.argv) if source.is_dir() else as_evidence(data, source)
