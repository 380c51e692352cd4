"""Counts, shares, intervals and dispersion for each group of a subcorpus."""

from __future__ import annotations

import warnings
from collections import Counter

import numpy as np
import pyarrow as pa

from nebmr.stats import intervals
from nebmr.stats.subcorpus import Level, Subcorpus, matching

# A cluster with n names and m non-literal ones moves the share p by (m - pn) / (N - n) when it is left out.
# The sum of the squares is taken in three parts, so that clusters with no m need no row.
QUERY = """
with words as materialized ({words}),
named as {is_kept} ({names}),
chosen as materialized (
    select {by_name} doc_id, unit, count(*) as n, count_if(reading = 'metonymic') as metonymic,
        count_if(reading = 'mixed') as mixed from named group by all),
hits as materialized ({hits}),
sizes as (select {by_text} sum(words) as words, count(*) as texts from words group by all),
clusters as materialized (
    select *, sum(n) over ({name_window}) as total from (select {by_name} unit, sum(n) as n from chosen group by all)),
bases as (
    select {by_name} sum(n) as pms, count(*) as clusters, sum(n) ^ 2 / sum(n ^ 2) as effective,
        sum((n / nullif(total - n, 0)) ^ 2) as nn from clusters group by all),
counts as (
    select {h_all} sum(metonymic) as metonymic, sum(mixed) as mixed, sum((m / nullif(total - n, 0)) ^ 2) as mm,
        sum(m * n / nullif(total - n, 0) ^ 2) as mn
    from (select {by_all} unit, sum(metonymic) as metonymic, sum(mixed) as mixed, sum(metonymic + mixed) as m
        from hits group by all) h join clusters c on c.unit = h.unit and {h_c} group by all),
spread as (
    select {h_all} count(*) as range, sum(greatest(0, part - w.words / z.words)) as dp
    from (select *, m / sum(m) over ({all_window}) as part
        from (select {by_all} doc_id, sum(metonymic + mixed) as m from hits group by all)) h
    join words w on w.doc_id = h.doc_id and {h_w} join sizes z on {h_z} group by all)
select {shown} coalesce(z.words, 0)::bigint as words, coalesce(b.pms, 0)::bigint as pms,
    coalesce(h.metonymic, 0)::bigint as metonymic, coalesce(h.mixed, 0)::bigint as mixed, z.texts,
    coalesce(s.range, 0) as range, s.dp, coalesce(columns('^(clusters|effective|nn|mm|mn)$'), 0)::double
from sizes z {name_join} join bases b on {z_b} {relation_join} join counts h on {b_h} left join spread s on {h_s}
order by {order}
"""


def rates(subcorpus: Subcorpus) -> pa.Table:
    """`share` is of the group's names, or for a pattern of the names that could have had it."""
    text, name, every = (subcorpus.aliases(level) for level in (Level.SENTENCE, Level.NAME, Level.RELATION))
    columns = ["p.doc_id", f"{subcorpus.unit} as unit", "p.reading"]

    def each(aliases: list[str], prefix: str = "") -> str:
        return "".join(f"{prefix}{alias}, " for alias in aliases)

    hits = "select * from chosen where metonymic + mixed > 0"
    if is_related := Level.RELATION in subcorpus.levels:
        columns.append("if(p.reading = 'literal', null, p.pm_id) as pm_id")
        hits = f"""select {each(every)} doc_id, unit, count_if(reading = 'metonymic') as metonymic,
            count_if(reading = 'mixed') as mixed from ({subcorpus.related("named", "named.*")}) group by all"""
    shown = [f"{'z' if alias in text else 'b' if alias in name else 'h'}.{alias}" for alias in every]
    # Parts of a corpus in their own order, and names and patterns by frequency.
    order = [f"z.{alias}" for alias in text] + ["pms desc", "metonymic + mixed desc", *shown]
    query = QUERY.format(
        words=subcorpus.words(),
        names=subcorpus.names(columns, Level.NAME),
        hits=hits,
        is_kept="materialized" * is_related,
        by_text=each(text),
        by_name=each(name),
        by_all=each(every),
        h_all=each(every, "h."),
        name_window=f"partition by {', '.join(name)}" if name else "",
        all_window=f"partition by {', '.join(every)}" if every else "",
        h_c=matching("h", "c", name),
        h_w=matching("h", "w", text),
        h_z=matching("h", "z", text),
        z_b=matching("z", "b", text),
        b_h=matching("b", "h", name),
        h_s=matching("h", "s", every),
        name_join="left" if every == text else "",
        relation_join="left" if every == name else "",
        shown=each(shown),
        order=", ".join(order),
    )
    found = subcorpus.run.sql(query).to_arrow_table()
    words, pms, metonymic, mixed, clusters, effective, nn, mm, mn = (
        found[key].to_numpy() for key in "words pms metonymic mixed clusters effective nn mm mn".split()
    )
    with np.errstate(divide="ignore", invalid="ignore"):
        share, per_million = (metonymic + mixed) / pms, (metonymic + mixed) * 1e6 / words
        variance = np.maximum(0, mm - 2 * share * mn + share**2 * nn) * (clusters - 1) / clusters
    low, high = intervals.clustered(share, pms, variance, effective)
    table = {"resolver": [subcorpus.run.resolver] * len(found)}
    table |= {key: found[key] for key in ("words", "pms", "metonymic", "mixed")}
    derived = {"share": share, "ci_low": low, "ci_high": high, "per_million": per_million}
    table |= {key: pa.array(values, mask=~np.isfinite(values)) for key, values in derived.items()}
    table |= {key: found[key] for key in ("texts", "range", "dp")} | {"small": intervals.is_small(pms, effective)}
    groups = {
        f"meta.{c.name}" if c.name in table else c.name: found[a] for c, a in zip(subcorpus.by, every, strict=True)
    }
    for column, alias in zip(subcorpus.by, every, strict=True):
        values = [v for v in found[alias].unique().to_pylist() if isinstance(v, str)] if alias in text else []
        if twice := [v for v, n in Counter(map(str.casefold, values)).items() if n > 1]:
            message = f"{column.name} has values that differ only in letter case, such as {twice[0]!r}"
            warnings.warn(
                f"{message}: they are separate groups, unless --metadata gives them one spelling", stacklevel=3
            )
    return pa.table({"resolver": pa.array(table.pop("resolver"), pa.string())} | groups | table)
