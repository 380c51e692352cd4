"""Dependency trees. Labels are scored for the chosen head only, where stanza scores every pair of words."""

from __future__ import annotations

from typing import Any

import numpy as np
import torch
from stanza.models.common.vocab import VOCAB_PREFIX_SIZE
from stanza.models.depparse import head_constraints
from torch import Tensor
from torch.nn import functional
from ufal.chu_liu_edmonds import chu_liu_edmonds

from nebmr.annotate.networks import batches as b
from nebmr.annotate.networks.batches import Batch, Integers, Sentences

LABELLED_AT_ONCE = 256  # The products of more words would not stay in the cache.
Tree = tuple[list[int], list[str]]


@b.halving
def parse(processor: Any, sentences: Sentences, lemmas: Sentences, upos: Sentences, xpos: Sentences) -> list[Tree]:
    """Each sentence's heads and relations."""
    model = processor.trainer.model
    sentences = b.calmed(sentences)
    inputs = _Inputs(processor, sentences, lemmas, upos, xpos)
    rooted = [["\n", *sentence] for sentence in sentences]
    repairs = processor.config.get("resolve_head_constraints", True)
    trees: list[Tree] = [([], [])] * len(sentences)
    for batch in b.batches([len(sentence) for sentence in rooted], b.device_of(model)):
        rows = torch.cat([*inputs.rows(batch.places), *b.character_contexts(model, rooted, batch)], 1)
        states = batch.padded(b.encode(model, "parserlstm", rows, batch))
        for n, tree in zip(batch.sentences, _decode(model, states, batch, repairs), strict=True):
            trees[n] = tree
    return trees


class _Inputs:
    """A table of vectors for each distinct word, lemma and tag, with the root's in the last row."""

    def __init__(self, processor: Any, sentences: Sentences, *columns: Sentences) -> None:
        model, vocab = processor.trainer.model, processor.trainer.vocab
        starts = np.cumsum([0] + [len(sentence) for sentence in sentences[:-1]])
        (words, word_ids), lemmas, upos, xpos = (
            (keys, np.insert(ids, starts, len(keys))) for keys, ids in map(b.distinct, (sentences, *columns))
        )

        def table(name: str, keys: list[str], ids: Integers) -> tuple[Tensor, Integers]:
            return b.look_up(getattr(model, f"{name}_emb"), vocab[name], keys, root=True), ids

        self.summands: list[list[tuple[Tensor, Integers]]] = []
        if model.args["pretrain"]:
            lowered = [word.lower() for word in words]
            vectors = b.look_up(model.pretrained_emb, processor.pretrain.vocab, lowered, root=True)
            self.summands.append([(model.trans_pretrained(vectors), word_ids)])
        if model.args["word_emb_dim"] > 0:
            self.summands += [[table("word", words, word_ids)], [table("lemma", *lemmas)]]
        if tags := [table(name, *c) for name, c in (("upos", upos), ("xpos", xpos)) if hasattr(model, f"{name}_emb")]:
            # In the place of morphological features, stanza feeds the tags a second time.
            self.summands += [tags] * (1 + hasattr(model, "ufeats_emb"))
        if b.has_characters(model, language_model=False):
            self.summands.append([(model.trans_char(b.spellings(model, words, root=True)), word_ids)])

    def rows(self, places: Integers) -> list[Tensor]:
        return [torch.stack([table[ids[places]] for table, ids in part]).sum(0) for part in self.summands]


def _decode(model: Any, states: Tensor, batch: Batch, repairs: bool) -> list[Tree]:
    arcs = _arc_scores(model, states).log_softmax(2).cpu().numpy()
    lengths = batch.lengths.tolist()
    heads = [_best_tree(scores[:n, :n]) for scores, n in zip(arcs, lengths, strict=True)]
    rows = np.repeat(np.arange(len(lengths)), batch.lengths - 1)
    dependents = states[rows, np.concatenate([np.arange(1, n) for n in lengths])]
    best = _label_scores(model, dependents, states[rows, np.concatenate([h[1:] for h in heads])]).argmax(1)
    relations = model.vocab["deprel"]
    labels = b.regroup(b.units(relations, best.cpu().numpy() + VOCAB_PREFIX_SIZE), [n - 1 for n in lengths])
    for k, n in enumerate(lengths):
        if repairs and head_constraints.find_head_constraint_violations(heads[k], labels[k]):  # two subjects or objects
            own = states[k : k + 1, :n]
            scores = _as_labels(model, _labeller(model)(own, own))[0].log_softmax(2).cpu().numpy()
            tree, ids = head_constraints.resolve_head_constraint_violations(
                arcs[k, :n, :n], scores, np.array(heads[k]), relations
            )
            heads[k], labels[k] = tree.tolist(), relations.unmap([i + VOCAB_PREFIX_SIZE for i in ids])
    return [(tree[1:], names) for tree, names in zip(heads, labels, strict=True)]


def _arc_scores(model: Any, states: Tensor) -> Tensor:
    """[sentence, dependent, head]"""
    if model.args.get("use_arc_embedding"):
        scores: Tensor = model.unlabeled_linear(model.arc_embedding(states, states)).squeeze(3)
    else:
        scores = model.unlabeled(states, states).squeeze(3)
    positions = torch.arange(states.shape[1], device=states.device)
    offset = positions - positions[:, None]
    if model.args["linearization"]:
        scores += functional.logsigmoid(model.linearization(states, states).squeeze(3) * offset.sign())
    if model.args["distance"]:
        expected = 1 + functional.softplus(model.distance(states, states).squeeze(3))
        scores -= torch.log((offset.abs() - expected) ** 2 / 2 + 1)
    return scores.masked_fill(offset == 0, -torch.inf)


def _best_tree(scores: Any) -> list[int]:
    heads = [0, *scores[1:].argmax(1).tolist()]
    above = heads
    for _ in range(len(heads).bit_length()):
        above = [above[head] for head in above]
    if heads.count(0) == 2 and not any(above):  # Each word's best head makes a tree, as it mostly does.
        return heads
    edges = scores.astype(np.float64)
    np.fill_diagonal(edges, np.nan)
    edges[:, 0] += (np.nanmin(edges) - 1) * len(edges)  # So costly that only one word takes the root.
    edges[0] = np.nan
    return [0, *chu_liu_edmonds(edges)[0][1:]]


def _labeller(model: Any) -> Any:
    return model.arc_embedding if model.args.get("use_arc_embedding") else model.deprel


def _as_labels(model: Any, scores: Tensor) -> Tensor:
    return model.deprel_linear(scores) if model.args.get("use_arc_embedding") else scores


def _label_scores(model: Any, dependents: Tensor, heads: Tensor) -> Tensor:
    scorer = _labeller(model)
    bilinear = scorer.scorer.W_bilin
    left, right = (functional.pad(x.relu(), (0, 1), value=1) for x in (scorer.W1(dependents), scorer.W2(heads)))
    step, parts = LABELLED_AT_ONCE if left.is_cpu else len(left), []
    for own, head in zip(left.split(step), right.split(step), strict=True):
        halfway = (own @ bilinear.weight.flatten(1)).unflatten(1, bilinear.weight.shape[1:])
        parts.append((head[:, None] @ halfway)[:, 0])
    return _as_labels(model, torch.cat(parts) + bilinear.bias)
