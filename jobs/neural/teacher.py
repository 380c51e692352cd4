"""roberta-large teachers: teacher 0, 1 or 2 is blind to that fold, and teacher `all` to none.

They all go on from one that has learnt Gritta's scheme. Each is the mean of several runs' weights (a "model soup",
Wortsman et al. 2022), which gives much of an ensemble's gain at the cost of one model.
"""

from __future__ import annotations

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from nebmr.resolve.neural import fitting
from nebmr.resolve.neural.features import OUTCOMES

MODEL, PAD = "FacebookAI/roberta-large", 1
RUNS, EPOCHS, BATCH, RATE = 3, 4, 32, 2e-5
TEMPERATURE = 1.5  # Fine-tuning leaves a model surer than it has reason to be.
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
SEMEVAL, OURS, WEAK, GRITTA, NATURAL, SLOT = range(6)
NO_LABEL = NO_FOLD = -1


def load(work: Path) -> dict[str, Tensor]:
    parts = [np.load(work / f"{part}.npz") for part in ("semeval", "open")]
    return {name: torch.from_numpy(np.concatenate([part[name] for part in parts])).int() for name in parts[0]}


class Teacher(nn.Module):
    def __init__(self, examples: dict[str, Tensor]) -> None:
        from transformers import AutoModel

        super().__init__()
        self.encoder = AutoModel.from_pretrained(MODEL, add_pooling_layer=False)
        self.encoder.embeddings.requires_grad_(False)
        self.head = nn.Sequential(nn.Dropout(0.1), nn.Linear(self.encoder.config.hidden_size, len(OUTCOMES)))
        self.lengths = (examples["ids"] != PAD).sum(1)
        self.ids, self.names, self.outcomes = (examples[k].to(DEVICE).long() for k in ("ids", "name_at", "outcome"))
        self.to(DEVICE)

    def forward(self, rows: Tensor, length: int) -> Tensor:
        ids = self.ids[rows, :length]
        states = self.encoder(ids, attention_mask=ids != PAD).last_hidden_state
        return self.head(states[torch.arange(len(rows), device=DEVICE), self.names[rows]])

    def learn(self, epochs: list[Tensor]) -> None:
        """Each epoch is a mask over the examples."""
        chosen = [mask.nonzero()[:, 0] for mask in epochs]
        steps = [(rows[b], n) for rows in chosen for b, n in fitting.batches(self.lengths[rows], 1, BATCH)]
        groups = [([*self.encoder.encoder.parameters()], RATE), ([*self.head.parameters()], 10 * RATE)]
        self.train()
        fitting.descend(groups, lambda b, n: nn.functional.cross_entropy(self(b, n), self.outcomes[b]), steps)

    @torch.no_grad()
    def probabilities(self, rows: Tensor) -> Tensor:
        found = torch.zeros(len(self.lengths), len(OUTCOMES), device=DEVICE)
        self.eval()
        with torch.autocast(DEVICE, torch.bfloat16, enabled=DEVICE == "cuda"):
            for batch, length in fitting.batches(self.lengths[rows], 1, 16 * BATCH):
                found[rows[batch]] = (self(rows[batch].to(DEVICE), length).float() / TEMPERATURE).softmax(1)
        return found.cpu()


def prepare(data: Path, work: Path) -> None:
    torch.manual_seed(0)
    examples = load(work)
    teacher = Teacher(examples)
    teacher.learn([(examples["source"] == GRITTA) | (examples["source"] == WEAK)])
    torch.save(teacher.state_dict(), work / "teacher.pt")


def train(data: Path, work: Path, fold: str) -> None:
    """Teach, then label every example."""
    examples, start = load(work), torch.load(work / "teacher.pt", DEVICE)
    source, unseen = examples["source"], examples["fold"] == (int(fold) if fold.isdigit() else 3)
    teacher, soup = Teacher(examples), dict.fromkeys(start, 0)
    for run in range(RUNS):
        torch.manual_seed(10 * run + ord(fold[0]))
        teacher.load_state_dict(start)
        # Weak labels give way by the end to SemEval's, whose conventions are the ones to keep.
        shares = torch.linspace(0.9, 0.1, EPOCHS)
        teacher.learn([~unseen & ((source <= OURS) | (source == WEAK) & (torch.rand(len(source)) < s)) for s in shares])
        soup = {name: soup[name] + weights / RUNS for name, weights in teacher.state_dict().items()}
        report(f"teacher {fold}, run {run}", teacher, examples, unseen & (source == SEMEVAL))
    teacher.load_state_dict(soup)
    report(f"teacher {fold}", teacher, examples, unseen & (source == SEMEVAL))
    torch.save(teacher.probabilities(torch.arange(len(source))).half(), work / f"scores-{fold}.pt")


def report(title: str, teacher: Teacher, examples: dict[str, Tensor], held_out: Tensor) -> None:
    if held_out.any():
        is_right = (teacher.probabilities(held_out.nonzero()[:, 0])[:, 0] > 0.5) == (examples["outcome"] == 0)
        places, firms = (is_right[held_out & (examples["is_place"] == n)].float().mean() for n in (1, 0))
        print(f"{title}: locations {places:.3f}, organisations {firms:.3f}", flush=True)
