"""Dependencies, learnt from the tagger's own noisy tags, since those are what the parser will be given."""

from __future__ import annotations

from pathlib import Path

import numpy as np
import torch
from stanza import Document
from stanza.models import parser
from stanza.models.common.utils import set_random_seed, unsort
from stanza.models.depparse.data import DataLoader
from stanza.models.depparse.trainer import GraphTrainer
from stanza.models.pos import data as pos_data
from stanza.models.pos import trainer as pos_trainer
from stanza.utils.conll import CoNLL

from jobs.compact import fit, treebanks
from jobs.compact.vectors import SeededEmbedding

OPTIONS = """--shorthand en_combined --lang en --no_pretrain --no_char --no_ufeats --no_linearization
--no_distance --word_emb_dim 48 --tag_emb_dim 32 --word_cutoff 12 --num_layers 3 --hidden_dim 112
--deep_biaff_hidden_dim 80 --dropout 0.15 --word_dropout 0.05 --augment_nopunct 0.1 --batch_size 3000"""


def retagged(trees: list[treebanks.Tree], work: Path, noisy: bool) -> Document:
    """With dropout left on, the tagger errs on its training text about as often as on new text."""
    document = CoNLL.conll2doc(input_str=treebanks.conllu(trees))
    tagger = pos_trainer.Trainer(model_file=str(work / "compact/pos.pt"), device="cpu")
    tagger.model.train(noisy)
    tagger.model.worddrop.eval()
    tags = []
    for batch in pos_data.Dataset(document, tagger.args, None, tagger.vocab, True).to_loader(batch_size=200):
        inputs, order, *lengths = pos_trainer.unpack_batch(batch, "cpu")
        with torch.no_grad():
            upos, xpos, _ = tagger.model(*inputs, *lengths)[1]
        for u, x, n in unsort(list(zip(upos.tolist(), xpos.tolist(), batch.lens, strict=True)), order):
            tags += zip(tagger.vocab["upos"].unmap(u[:n]), tagger.vocab["xpos"].unmap(x[:n]), strict=True)
    document.set(["upos", "xpos"], tags)
    return document


def train(data: Path, work: Path) -> None:
    set_random_seed(1)
    args = parser.parse_args(OPTIONS.split())
    training = retagged(treebanks.training(data), work, noisy=True)
    held_out = retagged(treebanks.ewt(data, "dev"), work, noisy=False)
    embedding = SeededEmbedding(work, 30_000, args["word_emb_dim"])
    vocab = DataLoader(training, 1, args, None).vocab
    vocab["word"] = embedding.vocab
    examples = DataLoader(training, 1, args, None, vocab).dataset
    dev = DataLoader(held_out, 2000, args, None, vocab, evaluation=True, sort_during_eval=True)
    trainer = GraphTrainer(args, vocab, device="cpu")
    trainer.model.word_emb = embedding
    for table in (trainer.model.lemma_emb, trainer.model.upos_emb, trainer.model.xpos_emb):
        table.weight.data *= 0.3  # Random vectors of full size would drown the seeded ones.
    trainer.optimizer = {"all": fit.adam(trainer.model)}

    def epoch():
        batches = fit.length_batches(examples.lengths, 900)
        return len(batches), (DataLoader.collate([examples[n] for n in batch]) for batch in batches)

    def score():
        trees = unsort([tree for batch in dev for tree in trainer.predict(batch)], dev.data_orig_idx)
        arcs = zip((arc for tree in trees for arc in tree), held_out.get(["head", "deprel"]), strict=True)
        return np.mean([list(found) == list(gold) for found, gold in arcs])

    fit.fit(trainer, trainer.optimizer["all"], epoch, score, 14, work / "parser.checkpoint")
    trainer.model.word_emb = embedding.baked()
    fit.save_small(trainer, work / "compact/depparse.pt")
