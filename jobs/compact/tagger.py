"""Universal and Penn tags."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from stanza.models import tagger
from stanza.models.common.utils import set_random_seed
from stanza.models.pos.data import Dataset
from stanza.models.pos.trainer import Trainer
from stanza.utils.conll import CoNLL

from jobs.compact import fit, treebanks
from jobs.compact.vectors import COMMON_WORDS, SeededEmbedding

OPTIONS = """--shorthand en_combined --lang en --no_pretrain --share_hid --word_emb_dim 48 --char_emb_dim 24
--char_hidden_dim 48 --transformed_dim 32 --num_layers 2 --hidden_dim 80 --deep_biaff_hidden_dim 96
--dropout 0.15 --word_dropout 0.05 --augment_nopunct 0.1"""


def train(data: Path, work: Path) -> None:
    set_random_seed(1)
    args = tagger.parse_args(OPTIONS.split())
    training = CoNLL.conll2doc(input_str=treebanks.conllu(treebanks.training(data)))
    held_out = CoNLL.conll2doc(input_str=treebanks.conllu(treebanks.ewt(data, "dev")))
    embedding = SeededEmbedding(work, COMMON_WORDS, args["word_emb_dim"])
    vocab = Dataset.init_vocab([training], args)
    vocab["word"] = embedding.vocab
    examples = Dataset(training, args, None, vocab)
    examples.has_feats = True  # Teaches the head to leave the empty column empty.
    dev = Dataset(held_out, args, None, vocab, evaluation=True)
    trainer = Trainer(args, vocab, device="cpu")
    trainer.model.word_emb = embedding
    trainer.optimizers = {"all": fit.adam(trainer.model)}

    def epoch():
        batches = fit.length_batches([len(example.text) for example in examples.data], 800)
        return len(batches), examples.to_loader(batch_sampler=batches)

    def score():
        tags = [t[0] for b in dev.to_loader(batch_size=200) for s in trainer.predict(b) for t in s]
        return np.mean(np.array(tags) == np.array(held_out.get("upos")))

    fit.fit(trainer, trainer.optimizers["all"], epoch, score, 8, work / "tagger.checkpoint")
    trainer.model.word_emb = embedding.baked()
    fit.save_small(trainer, work / "compact/pos.pt")
