"""A dictionary lemmatiser: the treebanks' lemmas, then WordNet's for the inflected forms they lack."""

from __future__ import annotations

from pathlib import Path

import torch
from nltk.corpus import wordnet
from stanza.models import lemmatizer
from stanza.models.lemma.data import build_vocab
from stanza.models.lemma.trainer import Trainer

from jobs.compact import fit, treebanks
from jobs.compact.treebanks import FORM, LEMMA, UPOS
from jobs.compact.vectors import COMMON_WORDS, frequency_ranks


def train(data: Path, work: Path) -> None:
    words = [word for tree in treebanks.training(data) for word in tree.words]
    triples = [(word[FORM], word[UPOS], word[LEMMA]) for word in words if word[LEMMA] != "_"]
    known = {triple[:2] for triple in triples}
    extra = []
    common = set(torch.load(work / "vectors.pt")["words"][:COMMON_WORDS])
    attested = {form for form in frequency_ranks()[1] if form.islower() and form.isalpha()}
    for form in sorted(common | attested):
        for upos, part in (("NOUN", "n"), ("VERB", "v"), ("ADJ", "a")):
            if lemma := wordnet.morphy(form, part):
                spellings = (form, form.capitalize(), form.upper()) if form in common else (form,)
                extra += [(s, upos, lemma) for s in spellings if (s, upos) not in known]
    args = lemmatizer.parse_args(["--shorthand", "en_combined", "--dict_only"])
    trainer = Trainer(args, build_vocab(triples, "en"), device="cpu")
    trainer.train_dict(triples)
    guesses = trainer.predict_dict([entry[:2] for entry in extra])
    trainer.add_exact_entries([e for e, guess in zip(extra, guesses, strict=True) if guess != e[2]])
    fit.save_small(trainer, work / "compact/lemma.pt")
