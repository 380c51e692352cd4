"""Universal and Penn tags, and lemmas."""

from __future__ import annotations

from itertools import chain
from typing import Any

import numpy as np
import torch
from stanza import Document

from nebmr.annotate.networks import batches as b
from nebmr.annotate.networks.batches import Sentences


@b.halving
def tag(processor: Any, sentences: Sentences) -> tuple[list[list[str]], list[list[str]]]:
    model, vocab = processor.trainer.model, processor.trainer.vocab
    sentences = b.calmed(sentences)
    words, ids = b.distinct(sentences)
    parts = []
    if model.args["word_emb_dim"] > 0:
        parts.append(b.look_up(model.word_emb, vocab["word"], words))
    if model.args["pretrain"]:
        vectors = b.look_up(model.pretrained_emb, processor.pretrain.vocab, [word.lower() for word in words])
        parts.append(model.trans_pretrained(vectors))
    if b.has_characters(model, language_model=False):
        parts.append(model.trans_char(b.spellings(model, words)))
    table = torch.cat(parts, 1)

    lengths = [len(sentence) for sentence in sentences]
    tags = {name: np.zeros(len(ids), np.int64) for name in ("upos", "xpos")}
    for batch in b.batches(lengths, table.device):
        inputs = torch.cat([table[ids[batch.places]], *b.character_contexts(model, sentences, batch)], 1)
        states = b.encode(model, "taggerlstm", inputs, batch)
        hidden = model.upos_hid(states).relu()
        upos = model.upos_clf(hidden)
        if model.share_hid:
            xpos = model.tag_clf["xpos"](hidden)
        else:
            given = model.parent_representation("xpos", {"upos": hidden}, {"upos": upos}, {})
            xpos = model.tag_clf["xpos"](model.tag_hid["xpos"](states).relu(), given)
        tags["upos"][batch.places] = upos.argmax(1).cpu()
        tags["xpos"][batch.places] = xpos.argmax(1).cpu()
    universal, penn = (b.regroup(b.units(vocab[name], tags[name]), lengths) for name in tags)
    return universal, penn


def lemmatise(processor: Any, sentences: Sentences, tags: Sentences) -> list[list[str]]:
    trainer = processor.trainer
    running = list(zip(chain.from_iterable(sentences), chain.from_iterable(tags), strict=True))
    pairs = list(dict.fromkeys(running))
    if processor.config.get("dict_only"):
        found = trainer.predict_dict(pairs)
    else:
        document = Document([[{"id": (1,), "text": word, "upos": upos}] for word, upos in pairs])
        found = processor.process(document).get("lemma")
    lemma = {pair: found or pair[0] for pair, found in zip(pairs, found, strict=True)}
    lemmas = b.regroup([lemma[pair] for pair in running], [len(sentence) for sentence in sentences])
    in_context: list[list[str]] = trainer.predict_contextual(sentences, tags, lemmas)  # "'s": be or have?
    return in_context
