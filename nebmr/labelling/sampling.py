"""Drawing names from a run to be labelled."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

import pyarrow as pa

from nebmr.errors import NebmrError
from nebmr.stats.concordance import shuffled
from nebmr.stats.subcorpus import Level, Subcorpus

RANDOM, STRATIFIED, UNCERTAIN = "random", "stratified", "uncertain"


@dataclass(frozen=True)
class Draw:
    pm_id: str
    probability: float | None = None
    stratum: int | None = None  # a number, since its name could give the resolver's reading away


def at_random(subcorpus: Subcorpus, size: int, seed: int) -> list[Draw]:
    """As many from each stratum as from any other that has enough. In random order, so that any start is a sample."""
    if any(column.level == Level.RELATION for column in subcorpus.by):
        raise NebmrError("a name can have two patterns or none, so patterns cannot be strata: use reading or rule")
    groups = ", ".join(subcorpus.aliases(Level.NAME)) or "null"
    names = f"select pm_id, dense_rank() over (order by {groups}) as stratum from ({subcorpus.names(['p.pm_id'])})"
    subcorpus.run.database.execute(f"create or replace temp table frame as {names}")
    sizes = dict(subcorpus.run.sql("select stratum, count(*) from frame group by all order by 2, 1").fetchall())
    if not sizes:
        raise NebmrError("no name passes these filters")
    if len(sizes) > size:
        raise NebmrError(
            f"{size:,} names cannot cover {len(sizes):,} strata: choose some, as in --where 'canonical=France|Peru'"
        )
    quotas: dict[int, int] = {}
    for stratum, held in sizes.items():
        quotas[stratum] = min(held, size // (len(sizes) - len(quotas)))
        size -= quotas[stratum]
    subcorpus.run.database.register("quotas", pa.table({"stratum": list(quotas), "quota": list(quotas.values())}))
    drawn = subcorpus.run.sql(f"""
        select unnest(ids[:quota]) as pm_id, stratum
        from (select stratum, min_by(pm_id, {shuffled(seed)}, {max(quotas.values())}) as ids from frame group by all)
        join quotas using (stratum) order by {shuffled(~seed)}""")
    return [Draw(pm_id, quotas[stratum] / sizes[stratum], stratum) for pm_id, stratum in drawn.fetchall()]


def most_uncertain(subcorpus: Subcorpus, size: int, seed: int, labelled: Collection[str]) -> list[Draw]:
    """The least confident first, and one name for each context, since a second would teach nothing new."""
    subcorpus.run.database.register("labelled", pa.table({"pm_id": pa.array(list(labelled), pa.string())}))
    names = subcorpus.names(
        "p.pm_id p.confidence p.base_class p.role p.head p.preposition p.determiner p.number".split()
    )
    drawn = subcorpus.run.sql(f"""
        select pm_id from ({names}) anti join labelled using (pm_id) where confidence is not null
        qualify row_number() over (
            partition by base_class, role, if(role = 'prepositional', preposition, head), determiner, number
            order by confidence, {shuffled(seed)}) = 1
        order by confidence, {shuffled(seed)} limit {int(size)}""").fetchall()
    if not drawn:
        raise NebmrError(
            f"no name is left that {subcorpus.run.resolver} gives a confidence for, as neural and memory do"
        )
    return [Draw(pm_id) for (pm_id,) in drawn]
