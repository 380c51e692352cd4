"""EM selection (Dębowski 2007), in the three versions of Hajnicz's semantic annotation of verb arguments."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import product
from math import prod
from typing import Generic, NamedTuple, TypeVar

import numpy as np

Sense = TypeVar("Sense", bound=Hashable)
ROUNDS, TIED = 30, 1 - 1e-6
MOST_FRAMES, AT_ONCE = 400, 200_000  # of one clause, and in one array


class Clause(NamedTuple, Generic[Sense]):
    frame: tuple[str, ...]  # the verb, then its slots
    senses: tuple[tuple[Sense, ...], ...]  # the candidates for each slot, likeliest first


Frames = list[tuple[Sense, ...]]


def select(
    groups: Sequence[Hashable], weights: Sequence[int], offered: Callable[[int], Frames[Sense]]
) -> list[Frames[Sense]]:
    """Each clause's likeliest frames, ties included. Clauses of one group share their probabilities."""
    members = defaultdict(list)
    for n, group in enumerate(groups):
        members[group].append(n)
    chosen: list[Frames[Sense]] = [[] for _ in groups]
    for clauses, frames, ids in _batches(list(members.values()), offered):
        sizes = np.array([len(own) for own in frames])
        starts, owners = np.cumsum(sizes) - sizes, np.repeat(np.arange(len(sizes)), sizes)
        # A probability is a count over its group's clauses, and that divisor cancels in every comparison.
        weight, likelihood = np.array([weights[n] for n in clauses]), np.ones(len(ids))
        for _ in range(ROUNDS):
            shares = likelihood * (weight / np.add.reduceat(likelihood, starts))[owners]
            likelihood = np.bincount(ids, shares)[ids]
        is_best = (likelihood >= TIED * np.maximum.reduceat(likelihood, starts)[owners]).tolist()
        for n, own, start in zip(clauses, frames, starts.tolist(), strict=True):
            chosen[n] = [frame for frame, keep in zip(own, is_best[start : start + len(own)], strict=True) if keep]
    return chosen


def _batches(
    groups: list[list[int]], offered: Callable[[int], Frames[Sense]]
) -> Iterator[tuple[list[int], list[Frames[Sense]], np.ndarray]]:
    """Whole groups, with a number for each distinct frame of each."""
    clauses, frames, ids, used = list[int](), list[Frames[Sense]](), list[int](), 0
    for group in groups:
        numbers: dict[tuple[Sense, ...], int] = {}
        for n in group:
            clauses.append(n)
            frames.append(offered(n))
            ids += [used + numbers.setdefault(frame, len(numbers)) for frame in frames[-1]]
        used += len(numbers)
        if len(ids) >= AT_ONCE or group is groups[-1]:
            yield clauses, frames, np.array(ids)
            clauses, frames, ids, used = [], [], [], 0


def _bounded(choices: Sequence[Sequence[Hashable]]) -> list[Sequence]:  # type: ignore[type-arg]
    """Frames multiply, so the longest list of candidates gives up its last until they are few enough."""
    lengths = [len(choice) for choice in choices]
    while prod(lengths) > MOST_FRAMES:
        lengths[lengths.index(max(lengths))] -= 1
    return [choice[:length] for choice, length in zip(choices, lengths, strict=True)]


def whole(clauses: Counter[Clause[Sense]]) -> list[Frames[Sense]]:
    listed = list(clauses)
    return select([c.frame for c in listed], [*clauses.values()], lambda n: list(product(*_bounded(listed[n].senses))))


def indep(clauses: Counter[Clause[Sense]]) -> list[Frames[Sense]]:
    slots: Counter[tuple[tuple[str, ...], int, tuple[Sense, ...]]] = Counter()
    for clause, count in clauses.items():
        for n, senses in enumerate(clause.senses):
            slots[clause.frame, n, senses] += count
    listed = list(slots)
    found = select([slot[:2] for slot in listed], [*slots.values()], lambda n: [(sense,) for sense in listed[n][2]])
    best = {slot: [sense for (sense,) in frames] for slot, frames in zip(listed, found, strict=True)}
    return [list(product(*_bounded([best[c.frame, n, senses] for n, senses in enumerate(c.senses)]))) for c in clauses]


def incr(clauses: Counter[Clause[Sense]]) -> list[Frames[Sense]]:
    listed = list(clauses)
    best: list[Frames[Sense]] = [[()] for _ in listed]
    for slot in range(max((len(clause.senses) for clause in listed), default=0)):
        longer = [n for n, clause in enumerate(listed) if len(clause.senses) > slot]

        def extended(k: int, slot: int = slot, longer: list[int] = longer) -> Frames[Sense]:
            starts, senses = _bounded([best[longer[k]], listed[longer[k]].senses[slot]])
            return [(*start, sense) for start in starts for sense in senses]

        found = select([listed[n].frame for n in longer], [clauses[listed[n]] for n in longer], extended)
        for n, frames in zip(longer, found, strict=True):
            best[n] = frames
    return best


ALGORITHMS = {"whole": whole, "indep": indep, "incr": incr}
