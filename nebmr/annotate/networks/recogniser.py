"""Named entities, with all the sentences of a batch decoded together."""

from __future__ import annotations

from typing import Any

import numpy as np
import torch
from stanza.models.common.vocab import PAD_ID, UNK_ID, VOCAB_PREFIX_SIZE
from stanza.models.ner.trainer import fix_singleton_tags
from torch import Tensor

from nebmr.annotate.networks import batches as b
from nebmr.annotate.networks.batches import Batch, Integers, Sentences


@b.halving
def recognise(processor: Any, sentences: Sentences) -> list[list[str]]:
    """Each word's tag, in the BIOES scheme and the model's own classes."""
    model = processor.trainer.model
    words, ids = b.distinct(sentences)
    parts = [_word_vectors(model, words)]
    if model.args.get("char_lowercase"):
        words, sentences = [w.lower() for w in words], [[w.lower() for w in s] for s in sentences]
    if b.has_characters(model, language_model=False):
        parts.append(b.spellings(model, words))
    table = torch.cat(parts, 1)

    tagset = model.args["predict_tagset"]
    lengths = [len(sentence) for sentence in sentences]
    best = np.zeros(len(ids), np.int64)
    for batch in b.batches(lengths, table.device):
        inputs = torch.cat([table[ids[batch.places]], *b.character_contexts(model, sentences, batch)], 1)
        states = b.encode(model, "taggerlstm", (model.input_transform or torch.nn.Identity())(inputs), batch)
        scores = model.tag_clfs[0](states)
        for layer in model.tag_clfs[1 : tagset + 1]:
            scores = layer(torch.cat([states, scores], 1) if model.args.get("connect_output_layers") else states)
        best[batch.places] = _viterbi(scores, model.crits[tagset]._transitions, batch)
    names = np.array(list(model.vocab["tag"].items(tagset)), dtype=object)
    tags = b.regroup(names[np.maximum(best, VOCAB_PREFIX_SIZE)].tolist(), lengths)
    return [row if row.count("O") == len(row) else fix_singleton_tags(row) for row in tags]


def _word_vectors(model: Any, words: list[str]) -> Tensor:
    keys = [word.lower() for word in words] if model.args.get("lowercase", True) else words
    device = b.device_of(model)
    ids = {
        name: torch.tensor(model.vocab[name].map(keys), device=device)
        for name in ("word", "delta")
        if name in model.vocab
    }
    if len(ids) == 2:  # A word that training never saw keeps its pretrained vector unadjusted.
        ids["delta"][(ids["delta"] == UNK_ID) & (ids["word"] != UNK_ID)] = PAD_ID
    return torch.stack([getattr(model, f"{name}_emb")(rows) for name, rows in ids.items()]).sum(0)


def _viterbi(scores: Tensor, transitions: Tensor, batch: Batch) -> Integers:
    """In packed order, the sentences still running at each step are the first rows of the step before."""
    steps = scores.split(batch.sizes.tolist())
    incoming = transitions.T.contiguous()
    trellis = [steps[0]]
    for step in steps[1:]:
        trellis.append(step + (trellis[-1][: len(step), None, :] + incoming).amax(2))
    path = [trellis.pop().argmax(1)]
    for totals in reversed(trellis):
        totals[: len(path[-1])] += incoming[path[-1]]
        path.append(totals.argmax(1))
    return torch.cat(path[::-1]).cpu().numpy()
