"""roberta-base teachers: teacher 0, 1 or 2 is blind to that fold, and teacher `all` to none.

They share a frozen lower half, which runs once.
"""

from __future__ import annotations

import random
import re
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from jobs.compact.fit import length_batches
from jobs.neural import examples as stored
from jobs.neural.pretrained import pretrained
from nebmr.resolve.neural import encoder, features
from nebmr.resolve.neural.network import OUTCOMES, outcome

MODEL = "FacebookAI/roberta-base"
FROZEN, WIDTH, EPOCHS, RATE = 6, 15, 3, 6e-5
NO_SPACE_BEFORE = re.compile(r"[,.;:?!)%]|['’]s?|n['’]t")


def padded(rows: list[Tensor]) -> tuple[Tensor, Tensor]:
    lengths = torch.tensor([len(row) for row in rows])
    return pad_sequence(rows, batch_first=True), torch.arange(lengths.max()) < lengths[:, None]


def lower_half(data: Path, work: Path, part: str) -> None:
    """`part` is `labelled`, `pool` or `everyday`, so that teachers can start while the pool is still being encoded."""
    tokenizer, embeddings, layers = pretrained(MODEL)
    for layer in layers[:FROZEN]:
        layer.eval().quantise()
    encoded = {}
    for n, example in enumerate(stored.load(work)):
        if example.part == part:
            view = features.view(example.mention, WIDTH)
            spaced = [word if NO_SPACE_BEFORE.fullmatch(word) else f" {word}" for word in view.words]
            left, rest = (tokenizer("".join(s)).input_ids for s in (spaced[: view.target], spaced[view.target :]))
            encoded[n] = torch.tensor(left[:-1] + rest[1:]), len(left) - 1
    keys, result = sorted(encoded, key=lambda n: len(encoded[n][0])), {}
    for first in range(0, len(keys), 16):
        batch = keys[first : first + 16]
        ids, present = padded([encoded[n][0] for n in batch])
        with torch.no_grad():
            states = embeddings.eval()(ids)
            for layer in layers[:FROZEN]:
                states = layer(states, present)
        result |= {n: (row[: len(encoded[n][0])].half(), encoded[n][1]) for n, row in zip(batch, states, strict=True)}
    torch.save(result, work / f"lower-{part}.pt")


class Teacher(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.layers = pretrained(MODEL)[2][FROZEN:]
        self.head = nn.Sequential(nn.Dropout(0.1), nn.Linear(768, len(OUTCOMES)))

    def forward(self, rows: list[tuple[Tensor, int]]) -> Tensor:
        states, present = padded([states.float() for states, _ in rows])
        return self.head(encoder.name_vectors(self.layers, states, present, torch.tensor([t for _, t in rows])))


def train(data: Path, work: Path, fold: str) -> None:
    random.seed(fold)
    torch.manual_seed(int(fold) if fold.isdigit() else 3)
    examples, lower = stored.load(work), torch.load(work / "lower-labelled.pt")
    keys = [n for n in lower if str(examples[n].fold) != fold]
    teacher = Teacher().train()
    groups = [{"params": teacher.layers.parameters()}, {"params": teacher.head.parameters()}]
    optimizer = torch.optim.AdamW(groups, weight_decay=0.05, betas=(0.9, 0.98), fused=True)
    for epoch in range(EPOCHS):
        # The last pass is over SemEval and the written examples alone, whose conventions are the ones to keep.
        chosen = [n for n in keys if epoch < EPOCHS - 1 or examples[n].source != "open"]
        batches = length_batches([len(lower[n][0]) for n in chosen], 440)
        for step, batch in enumerate(batches):
            done = (epoch + step / len(batches)) / EPOCHS
            for group, rate in zip(optimizer.param_groups, (RATE, 10 * RATE), strict=True):
                group["lr"] = rate * min(0.05 + done * 15, 1.07 * (1 - done))
            wanted = torch.tensor([outcome(examples[chosen[k]].label) for k in batch])
            nn.functional.cross_entropy(teacher([lower[chosen[k]] for k in batch]), wanted).backward()
            nn.utils.clip_grad_norm_(teacher.parameters(), 1.0)
            optimizer.step()
            optimizer.zero_grad()
        print("teacher", fold, "epoch", epoch + 1, flush=True)
    torch.save(teacher.state_dict(), work / f"teacher-{fold}.pt")
    if fold != "all":
        label(data, work, fold, "labelled")


def label(data: Path, work: Path, fold: str, part: str = "pool") -> None:
    examples, lower = stored.load(work), torch.load(work / f"lower-{part}.pt", mmap=True)
    teacher = Teacher().eval()
    teacher.load_state_dict(torch.load(work / f"teacher-{fold}.pt"))
    for layer in teacher.layers:
        layer.quantise()
    keys = [n for n in lower if part != "labelled" or examples[n].fold == int(fold)]
    with torch.no_grad():
        scores = torch.cat([teacher([lower[n] for n in keys[k : k + 16]]) for k in range(0, len(keys), 16)])
    torch.save((keys, scores), work / f"scores-{part}-{fold}.pt")
    for base_class in features.STAND_INS if part == "labelled" else ():
        right = [
            (row.softmax(0)[0] > 0.5).item() == (examples[n].label == "literal")
            for n, row in zip(keys, scores, strict=True)
            if examples[n].mention.pm.base_class == base_class
        ]
        print(f"teacher {fold}, {base_class}: {sum(right) / len(right):.3f} of {len(right)}", flush=True)
