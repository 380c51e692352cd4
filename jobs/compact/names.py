"""The name finder: LOC, ORG and PER, with MISC to soak up other capitalised phrases."""

from __future__ import annotations

import random
from pathlib import Path

from stanza import Document
from stanza.models import ner_tagger
from stanza.models.common.utils import set_random_seed
from stanza.models.ner.data import DataLoader
from stanza.models.ner.scorer import score_by_entity
from stanza.models.ner.trainer import Trainer

from jobs.compact import base_classes, fit, named_text
from jobs.compact.augment import Augmenter
from jobs.compact.named_text import Named
from jobs.compact.vectors import ALL_WORDS, SeededEmbedding

OPTIONS = """--shorthand en_combined --no_pretrain --word_emb_dim 56 --char_emb_dim 24 --char_hidden_dim 24
--no_input_transform --num_layers 2 --hidden_dim 88 --dropout 0.1 --word_dropout 0.02"""


def tagged(sentence: Named) -> list[tuple[str, tuple[str]]]:
    tags = ["O"] * len(sentence.words)
    for start, end, label in sentence.names:
        places = "S" if end - start == 1 else "B" + "I" * (end - start - 2) + "E"
        tags[start:end] = [f"{place}-{label}" for place in places]
    return [(word, (tag,)) for word, tag in zip(sentence.words, tags, strict=True)]


def document(sentences: list[Named]) -> Document:
    return Document([[{"text": word, "ner": tag} for word, (tag,) in tagged(s)] for s in sentences])


def train(data: Path, work: Path) -> None:
    set_random_seed(1)
    silver = list(named_text.silver(work))
    gold = [s for s in named_text.gold(data) if 0 < len(s.words) <= 80]
    base_classes.correct(silver + gold)
    held_out, silver = silver[-600:-300] + silver[:300], silver[300:-600] + silver[-300:]
    augmenter = Augmenter(silver + gold)

    args = ner_tagger.parse_args(OPTIONS.split())
    embedding = SeededEmbedding(work, ALL_WORDS, args["word_emb_dim"])
    examples = DataLoader(document(silver), 1, args)
    examples.vocab["delta"] = embedding.vocab
    dev = DataLoader(document(held_out), 100, args, vocab=examples.vocab, evaluation=True)
    trainer = Trainer(args, examples.vocab, device="cpu")
    trainer.model.delta_emb = embedding
    trainer.optimizer = fit.adam(trainer.model)

    def epoch():
        # The gold sets are mostly encyclopedic and disagree with each other, so news weighs more.
        drawn = [s for s in silver if random.random() < (1 if s.names else 0.4)]
        drawn += [s for s in gold if random.random() < (0.55 if s.names else 0.2)]
        drawn = [augmenter.varied(s) for s in drawn + [augmenter.framed() for _ in range(5500)]]
        rows = examples.preprocess([tagged(s) for s in drawn], examples.vocab, args)
        examples.data = [[rows[n] for n in b] for b in fit.length_batches([len(r[0]) for r in rows], 1000)]
        return len(examples), examples

    def score():
        found = [tags for batch in dev for tags in trainer.predict(batch)]
        return score_by_entity(found, [[tag for (tag,) in row] for row in dev.tags], False, "MISC")[:3]

    fit.fit(trainer, trainer.optimizer, epoch, score, 13, work / "names.checkpoint")
    trainer.model.delta_emb = embedding.baked()
    fit.save_small(trainer, work / "compact/ner.pt")
