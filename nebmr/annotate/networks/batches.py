"""Length-sorted batches of sentences, and the inputs that the tagger, parser and name finder share."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import wraps
from itertools import chain
from typing import Any, ParamSpec, TypeVar

import numpy as np
import torch
from numpy.typing import NDArray
from stanza.models.common.utils import EXCLAM_RE, QUESTION_RE
from stanza.models.common.vocab import ROOT_ID
from torch import Tensor
from torch.nn.utils.rnn import PackedSequence, pack_sequence, pad_packed_sequence

from nebmr.errors import ModelError

P = ParamSpec("P")
Result = TypeVar("Result")
Sentences = Sequence[Sequence[str]]
Integers = NDArray[np.int64]
BATCH_WORDS = {"cpu": 1_000, "cuda": 40_000}
FEWEST_WORDS = 100


@dataclass
class Batch:
    """Sentences, longest first, with their words in the packed order that recurrent networks take."""

    sentences: Integers
    lengths: Integers
    places: Integers  # of each packed word, among the words of all sentences laid end to end
    sizes: Tensor

    def packed(self, rows: Tensor) -> PackedSequence:
        return PackedSequence(rows, self.sizes)

    def padded(self, rows: Tensor) -> Tensor:
        return pad_packed_sequence(self.packed(rows), batch_first=True)[0]


def batches(lengths: Sequence[int], device: torch.device, scale: int = 1) -> Iterator[Batch]:
    counts = np.asarray(lengths, dtype=np.int64)
    starts = np.cumsum(counts) - counts
    order = np.argsort(-counts, kind="stable")
    first = 0
    while first < len(order):
        longest = counts[order[first]]
        chosen = order[first : first + max(1, scale * BATCH_WORDS[device.type] // longest)]
        steps = np.arange(longest)[:, None]
        present = steps < counts[chosen]
        yield Batch(chosen, counts[chosen], (starts[chosen] + steps)[present], torch.from_numpy(present.sum(1)))
        first += len(chosen)


def halving(step: Callable[P, Result]) -> Callable[P, Result]:
    """When a GPU runs out of memory, try again with batches of half the size, and keep to that size."""

    @wraps(step)
    def patient(*arguments: P.args, **options: P.kwargs) -> Result:
        while True:
            try:
                return step(*arguments, **options)
            except torch.OutOfMemoryError:
                if BATCH_WORDS["cuda"] <= FEWEST_WORDS:
                    raise ModelError(
                        "the GPU is out of memory even for the smallest batch: use fewer workers"
                    ) from None
            BATCH_WORDS["cuda"] //= 2
            torch.cuda.empty_cache()

    return patient


def distinct(sentences: Sentences) -> tuple[list[str], Integers]:
    """The distinct words, and the index among them of every running word."""
    index: dict[str, int] = {}
    ids = [index.setdefault(word, len(index)) for word in chain.from_iterable(sentences)]
    return list(index), np.array(ids, dtype=np.int64)


def regroup(values: list[Any], lengths: Sequence[int]) -> list[list[Any]]:
    ends = np.cumsum(lengths).tolist()
    return [values[end - length : end] for end, length in zip(ends, lengths, strict=True)]


def device_of(model: Any) -> torch.device:
    device: torch.device = next(model.parameters()).device
    return device


def look_up(table: Any, vocab: Any, keys: Sequence[str], root: bool = False) -> Tensor:
    """With `root`, one more row comes last, for the parser's root word."""
    rows: Tensor = table(torch.tensor(vocab.map(keys) + [ROOT_ID] * root, device=table.weight.device))
    return rows


def calmed(sentences: Sentences) -> Sentences:
    """Stanza's tagger and parser read "?!?" as "?"."""
    loud = {word for word in set(chain.from_iterable(sentences)) if len(word) > 1 and not word[0].isalnum()}
    calm = {word: mark for word in loud for mark, run in (("?", QUESTION_RE), ("!", EXCLAM_RE)) if run.match(word)}
    return [[calm.get(word, word) for word in words] for words in sentences] if calm else sentences


def has_characters(model: Any, language_model: bool) -> bool:
    args = model.args
    return bool(args["char"] and args["char_emb_dim"] > 0 and bool(args.get("charlm")) == language_model)


def spellings(model: Any, words: Sequence[str], root: bool = False) -> Tensor:
    """The character network's vector for each word."""
    device = device_of(model)
    characters, ids = distinct(words)
    codes = np.array([*np.array(model.vocab["char"].map(characters))[ids], *[ROOT_ID] * root])
    network, vectors, order = model.charmodel, [], []
    for batch in batches([len(word) for word in words] + [1] * root, device, scale=8):
        embedded = batch.packed(network.char_emb(torch.from_numpy(codes[batch.places]).to(device)))
        states, (last, _) = network.charlstm(embedded, None, initial_state(network, "charlstm", batch))
        if network.attn:
            vectors.append(batch.padded(states.data * torch.sigmoid(network.char_attn(states.data))).sum(1))
        else:
            vectors.append(last[-2:].transpose(0, 1).flatten(1))
        order.append(batch.sentences)
    return torch.cat(vectors)[np.argsort(np.concatenate(order))]


def character_contexts(model: Any, sentences: Sentences, batch: Batch) -> list[Tensor]:
    """What Stanford's forward and backward character language models make of each packed word."""
    if not has_characters(model, language_model=True):
        return []
    text = [sentences[n] for n in batch.sentences]
    contexts = []
    for name in ("charmodel_forward", "charmodel_backward"):
        rows = pack_sequence(getattr(model, name).build_char_representation(text)).data
        transform = getattr(model, f"{name}_transform", None)
        contexts.append(rows if transform is None else transform(rows))
    return contexts


def initial_state(model: Any, lstm: str, batch: Batch) -> tuple[Tensor, ...]:
    learnt = (getattr(model, f"{lstm}_{part}_init") for part in "hc")
    return tuple(state.expand(-1, len(batch.sentences), -1).contiguous() for state in learnt)


def encode(model: Any, lstm: str, inputs: Tensor, batch: Batch) -> Tensor:
    """Run the model's sentence network over packed inputs."""
    states: Tensor = getattr(model, lstm)(batch.packed(inputs), None, initial_state(model, lstm, batch))[0].data
    return states


def units(vocab: Any, ids: Integers) -> list[str]:
    names: list[str] = np.array(vocab.unmap(range(len(vocab))), dtype=object)[ids].tolist()
    return names
