"""The `frequencies` table that every run ends with."""

from __future__ import annotations

from collections.abc import Sequence

import pyarrow as pa
from duckdb import DuckDBPyConnection

from nebmr.store.schemas import SCHEMAS

# A pattern's share is of its whole class.
QUERY = """
with read as (select pm_id, doc_id, base_class, reading from pms join decisions using (pm_id)),
classes as (select unnest($classes) as base_class, generate_subscripts($classes, 1) as place),
counts as (
    select base_class, genre, count(*) as pms,
        count_if(reading = 'metonymic') as metonymic, count_if(reading = 'mixed') as mixed
    from read join documents using (doc_id) group by all),
by_genre as (
    select c.base_class, g.genre, words, coalesce(columns('^(pms|metonymic|mixed)$'), 0)
    from classes c cross join (select genre, sum(words) as words from documents group by all) g
    left join counts n on n.base_class = c.base_class and n.genre is not distinct from g.genre),
by_class as (select base_class, sum(columns('^(words|pms|metonymic|mixed)$')) from by_genre group by all),
by_pattern as (
    select base_class, pattern, words, pms,
        count_if(reading = 'metonymic') as metonymic, count_if(reading = 'mixed') as mixed
    from relations join read using (pm_id) join by_class using (base_class) group by all)
select *, $resolver as resolver,
    (metonymic + mixed) / nullif(pms, 0) as share, (metonymic + mixed) * 1e6 / nullif(words, 0) as per_million
from (select 'class' as breakdown, * from by_class
    union all by name select 'genre' as breakdown, * from by_genre
    union all by name select 'pattern' as breakdown, * from by_pattern) join classes using (base_class)
order by breakdown, place, genre, metonymic + mixed desc, pattern
"""


def frequencies(tables: DuckDBPyConnection, classes: Sequence[str], resolver: str) -> pa.Table:
    found = tables.sql(QUERY, params={"classes": list(classes), "resolver": resolver}).to_arrow_table()
    return found.select(SCHEMAS["frequencies"].names).cast(SCHEMAS["frequencies"])
