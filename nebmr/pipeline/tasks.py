"""What a worker does with a partition. Tasks write their own Parquet, return a receipt, and may safely run twice."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate
from time import perf_counter

import pyarrow as pa

from nebmr.grammar import Mention
from nebmr.pipeline.order import LOADING, Order, annotator, settle_for_networks
from nebmr.pipeline.plan import Partition, Placement, parse_key
from nebmr.records import Decision
from nebmr.resolve import registry
from nebmr.resolve.neural.resolver import Neural, Scores
from nebmr.stats.frequencies import frequencies
from nebmr.store import ledger, rows, spool, views
from nebmr.store.folder import WHOLE_RUN, part
from nebmr.store.ledger import Receipt
from nebmr.store.schemas import BY_RESOLVER, SCHEMAS
from nebmr.store.spool import Entry


class Stopwatch(dict[str, float]):
    @contextmanager
    def timing(self, step: str) -> Iterator[None]:
        """Less the time of any step inside it."""
        began, before = perf_counter(), sum(self.values())
        yield
        self[step] = self.get(step, 0) + perf_counter() - began - (sum(self.values()) - before)


def parse(entries: Sequence[Entry], order: Order) -> Receipt:
    """Stage 1: find the names and parse their sentences. The rows wait out of sight until they are published."""
    seconds = Stopwatch()
    with seconds.timing("load"):
        settle_for_networks()
        worker = annotator(order.job, order.model_version)
    began, key = perf_counter(), parse_key(entries)
    sizes = {(entry.doc_id, entry.stretch): [0, 0, 0] for entry in entries}
    tables: dict[str, list[pa.Table]] = {name: [] for name in ledger.PARSED_TABLES}
    for sentences in worker.annotate(spool.stretches(order.folder, entries)):
        tables["sentences"].append(rows.sentences(sentences))
        tables["pms"].append(rows.table("pms", [pm for sentence in sentences for pm in sentence.pms]))
        for sentence in sentences:
            size = sizes[sentence.doc_id, sentence.stretch]
            size[:] = size[0] + 1, size[1] + len(sentence.pms), size[2] + sentence.words
    for name, pieces in tables.items():
        order.folder.write_table(ledger.parse(name, key), pa.concat_tables(pieces))
    receipt = {"texts": [entry.text for entry in entries], "sizes": [*sizes.values()], "devices": [worker.device[:4]]}
    order.folder.write_json(ledger.receipt(key), receipt)
    seconds |= worker.seconds | {"store": perf_counter() - began - sum(worker.seconds.values())}
    return receipt | {"seconds": seconds}


def finish(partition: Partition, placements: Sequence[Placement], order: Order) -> Receipt:
    """Stage 2: publish the partition's parses if that is still to do, and run the resolvers that are stale."""
    seconds = Stopwatch()
    receipt = order.folder.read_json(ledger.receipt(partition.key))
    if "wholes" not in receipt:
        with seconds.timing("store"):
            receipt = _publish(partition, placements, order)
    if stale := {name: mark for name, mark in order.fingerprints.items() if receipt["resolvers"].get(name) != mark}:
        if receipt["resolvers"].keys() & stale:  # If we stop halfway, no part may pass for the old decisions.
            receipt["resolvers"] = {name: mark for name, mark in receipt["resolvers"].items() if name not in stale}
            order.folder.write_json(ledger.receipt(partition.key), receipt)
        with seconds.timing("store"):
            _resolve(partition.key, stale, order, seconds)
        receipt["resolvers"] |= stale
        order.folder.write_json(ledger.receipt(partition.key), receipt)
    return receipt | {"seconds": seconds}


def try_out(entries: Sequence[Entry], order: Order) -> Receipt:
    """Both stages with nothing published, to see whether these texts kill a worker."""
    receipt = parse(entries, order)
    tables = (order.folder.read_table(ledger.parse(name, parse_key(entries))) for name in ledger.PARSED_TABLES)
    for mentions in rows.mentions(*tables):
        for name, mark in order.fingerprints.items():
            registry.load(order.job.recipe(name), mark)(mentions)
    return receipt


def summarise(order: Order) -> Receipt:
    began, resolver = perf_counter(), order.job.resolvers[0]
    with views.connect(order.folder, resolver) as tables:
        tables.execute("set threads = 1; set memory_limit = '400MB'")  # The worker holds its models too.
        order.folder.write_table(part("frequencies", WHOLE_RUN), frequencies(tables, order.job.classes, resolver))
        fields = views.fields(tables)
    return {"fields": fields, "seconds": {"store": perf_counter() - began}}


def _publish(partition: Partition, placements: Sequence[Placement], order: Order) -> Receipt:
    """Number the sentences through their texts, and give them the metadata that the corpus has now."""
    folder, stretches = order.folder, list(spool.stretches(order.folder, partition.entries))
    stored = {
        k: [folder.read_table(ledger.parse(t, k)) for t in ledger.PARSED_TABLES] for k in {p.key for p in placements}
    }
    sentences, pms = (
        pa.concat_tables([stored[p.key][n].slice(p.starts[n], p.size[n]) for p in placements]).combine_chunks()
        for n in range(2)
    )
    numbers, paragraphs = sentences["sentence"].to_pylist(), sentences["paragraph"].to_pylist()
    passages, shifts = [], []
    for stretch, placed, start in zip(
        stretches, placements, accumulate((p.size[0] for p in placements), initial=0), strict=False
    ):
        passages += [stretch.passages[n - stretch.first_passage] for n in paragraphs[start : start + placed.size[0]]]
        shifts.append(placed.sentences_before - numbers[start] if placed.size[0] else 0)
    sentences = rows.renumbered(rows.described(sentences, passages), shifts, [p.size[0] for p in placements])
    ended = [(s.document, p.words_before + p.size[2]) for s, p in zip(stretches, placements, strict=True) if s.is_last]
    documents = rows.table("documents", [document for document, _ in ended], words=[words for _, words in ended])
    published = {
        "sentences": sentences,
        "pms": rows.renumbered(pms, shifts, [p.size[1] for p in placements]),
        "documents": documents,
    }
    for name, table in published.items():
        folder.write_table(part(name, partition.key), table)
    return {
        "texts": [entry.text for entry in partition.entries],
        "wholes": [entry.whole for entry in partition.entries],
        "sizes": [placed.size for placed in placements],
        "devices": sorted({device for placed in placements for device in placed.devices}),
        "resolvers": {},
    }


def _resolve(key: str, stale: dict[str, str], order: Order, seconds: Stopwatch) -> None:
    folder = order.folder
    with seconds.timing("load"), LOADING:
        resolvers = {name: registry.load(order.job.recipe(name), mark) for name, mark in stale.items()}
    scores_name = f"{ledger.SCORES}/{key}.json"
    scored = folder.read_json(scores_name) if "neural" in stale else {}
    known = iter(scored["scores"]) if scored.get("network") == order.network_version else None
    fresh: list[Scores] = []
    judged = defaultdict(list)

    def decided(name: str, mentions: list[Mention], ruled: list[Decision] | None) -> list[Decision]:
        if not isinstance(resolver := resolvers[name], Neural):
            return resolver(mentions)
        if known is None:
            with seconds.timing("load"), LOADING:
                settle_for_networks()
                resolver.network()
            fresh.extend(scores := resolver.scores(mentions))
        else:
            scores = [next(known) for _ in mentions]
        return resolver.decide(mentions, scores, ruled or resolver.rules(mentions))

    for mentions in rows.mentions(*(folder.read_table(part(name, key)) for name in ledger.PARSED_TABLES)):
        decisions: dict[str, list[Decision]] = {}
        for name in sorted(resolvers, key=lambda name: name == "neural"):  # It builds on the rules.
            with seconds.timing(name):
                decisions[name] = decided(name, mentions, decisions.get("rules"))
            for table, found in rows.judgements(mentions, decisions[name]).items():
                judged[table, name].append(found)
    if fresh:
        folder.write_json(scores_name, {"network": order.network_version, "scores": fresh})
    for table in BY_RESOLVER:
        for name in stale:
            folder.write_table(
                part(table, key, name), pa.concat_tables([SCHEMAS[table].empty_table(), *judged[table, name]])
            )
