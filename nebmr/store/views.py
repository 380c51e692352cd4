"""A run's tables in DuckDB, and the `mentions` view that joins them."""

from __future__ import annotations

import weakref
from glob import escape
from shutil import rmtree
from tempfile import mkdtemp

import duckdb

from nebmr.store.folder import RunFolder
from nebmr.store.schemas import BY_RESOLVER, SCHEMAS

MENTIONS = """
select p.*, resolver, reading, confidence, rule, reason, pattern, subtype, referent, "trigger",
    s.text, s.ref, s.speaker, s.is_heading, d.source, d.title, d.genre, d.mode, d.date, d.year,
    map_concat(coalesce(d.meta, map {}), coalesce(s.meta, map {})) as meta
from pms p join decisions using (pm_id) left join main_relations using (pm_id)
join sentences s using (doc_id, sentence) join dated_documents d using (doc_id)
"""


def quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def connect(folder: RunFolder, resolver: str, tables: tuple[str, ...] = tuple(SCHEMAS)) -> duckdb.DuckDBPyConnection:
    """`decisions` and `relations` are those of one resolver; `all_decisions` and `all_relations` hold every one's."""
    # DuckDB would fetch extensions from the internet, and spill into the working folder.
    spill = mkdtemp(prefix="nebmr-")
    connection = duckdb.connect(config={"autoinstall_known_extensions": False, "temp_directory": spill})
    weakref.finalize(connection, rmtree, spill, ignore_errors=True)
    connection.execute("set enable_progress_bar = false")
    if not folder.is_local:
        connection.register_filesystem(folder.fs)
    root = escape(folder.root if folder.is_local else folder.fs.unstrip_protocol(folder.root))

    def view(name: str, files: str, columns: str = "*") -> None:
        source = f"read_parquet({quoted(f'{root}/{files}/part-*.parquet')}, hive_partitioning = false)"
        connection.execute(f"create view {name} as select {columns} from {source}")

    for table in tables:
        if table in BY_RESOLVER:
            view(table, f"{table}/resolver={resolver}", f"*, {quoted(resolver)} as resolver")
            view(f"all_{table}", f"{table}/*", r"*, regexp_extract(filename, 'resolver=(\w+)/[^/]*$', 1) as resolver")
        else:
            view(table, table)
    connection.execute("create view dated_documents as select *, try_cast(date[:4] as int) as year from documents")
    connection.execute("create view main_relations as select * exclude (resolver, rank) from relations where rank = 0")
    connection.execute(f"create view mentions as {MENTIONS}")
    return connection
