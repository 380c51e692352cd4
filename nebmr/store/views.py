"""A run's tables in DuckDB, and the `mentions` view that joins them."""

from __future__ import annotations

import weakref
from collections.abc import Sequence
from glob import escape
from shutil import rmtree
from tempfile import mkdtemp
from typing import Any

import duckdb

from nebmr.store.folder import RunFolder, part
from nebmr.store.schemas import BY_RESOLVER, SCHEMAS

# Past this DuckDB spills to disk, since a login node is shared. Each thread needs a part of it.
MEMORY_LIMIT, MOST_THREADS = "1.2GB", 8
OF_WHOLE_RUN = ("frequencies", "problems")
THREADS = "select current_setting('threads')"
MENTIONS = """
select p.*, x.resolver, reading, confidence, rule, reason, pattern, subtype, referent, "trigger",
    s.text, s.ref, s.speaker, s.is_heading, d.source, d.title, d.genre, d.mode, d.date,
    try_cast(d.date[:4] as int) as year, map_concat(coalesce(d.meta, map {}), coalesce(s.meta, map {})) as meta
from pms p join decisions x using (pm_id) left join (from relations where rank = 0) using (pm_id)
join sentences s using (doc_id, sentence) join documents d using (doc_id)
"""


def quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def connect(
    folder: RunFolder, resolver: str, keys: Sequence[str] = ("*",), whole_texts: bool = False
) -> duckdb.DuckDBPyConnection:
    """`decisions` and `relations` are those of one resolver; `all_decisions` and `all_relations` hold every one's.

    With `keys`, only those partitions' sentences and names are seen. A text's row may lie in another partition,
    unless these hold `whole_texts`.
    """
    # DuckDB would fetch extensions from the internet, and spill into the working folder.
    spill = mkdtemp(prefix="nebmr-")
    settings: dict[str, Any] = {
        "autoinstall_known_extensions": False,
        "temp_directory": spill,
        "memory_limit": MEMORY_LIMIT,
    }
    connection = duckdb.connect(config=settings)
    connection.execute(f"set threads = {min(MOST_THREADS, connection.sql(THREADS).fetchall()[0][0])}")
    weakref.finalize(connection, rmtree, spill, ignore_errors=True)
    connection.execute("set enable_progress_bar = false; set parquet_metadata_cache = true")
    if not folder.is_local:
        connection.register_filesystem(folder.fs)
    root = escape(folder.root if folder.is_local else folder.fs.unstrip_protocol(folder.root))

    def view(name: str, parts: list[str], columns: str = "*") -> None:
        files = ", ".join(quoted(f"{root}/{part}".replace("/part-*.", "/*.")) for part in parts)
        connection.execute(
            f"create view {name} as select {columns} from read_parquet([{files}], hive_partitioning = false)"
        )

    for table in SCHEMAS:
        if table in BY_RESOLVER:
            view(table, [part(table, key, resolver) for key in keys], f"*, {quoted(resolver)} as resolver")
            view(
                f"all_{table}",
                [part(table, key, "*") for key in keys],
                r"*, regexp_extract(filename, 'resolver=(\w+)/[^/]*$', 1) as resolver",
            )
        elif table not in OF_WHOLE_RUN:
            view(table, [part(table, key) for key in (["*"] if table == "documents" and not whole_texts else keys)])
        elif folder.exists(name := part(table, "run")):
            view(table, [name])
    view(
        "_parts",
        [part("sentences", key) for key in keys],
        r"doc_id, regexp_extract(filename, '/part-(\w+)\.parquet$', 1) as key",
    )
    connection.execute(
        "create view _judged as select p.*, reading, rule, confidence from pms p join decisions using (pm_id)"
    )
    connection.execute(f"create view mentions as {MENTIONS}")
    return connection


def fields(connection: duckdb.DuckDBPyConnection) -> dict[str, list[str]]:
    """The keys of `meta` in each table that has one."""
    query = "select distinct unnest(map_keys(meta)) from {} order by 1"
    return {
        table: [key for (key,) in connection.sql(query.format(table)).fetchall()]
        for table in ("documents", "sentences")
    }
