"""Whole jobs, on real worker processes."""

import json
import shutil

import duckdb
import psutil
import pytest

import nebmr
from nebmr.pipeline import direct
from nebmr.pipeline.job import settings
from nebmr.store import claims
from nebmr.store.folder import RunFolder
from tests.support import DEMO, bnc_file, contents, demo_passages, read, semeval_file, stamps, written

ALL = "neural,rules,thesis"


def sql(run, query):
    return duckdb.sql(query.replace("RUN", str(run.path))).fetchall()


def test_the_rows_do_not_depend_on_partitions_or_workers(demo_run, client, tmp_path):
    expected = contents(demo_run)
    assert len(expected["pms", None]) > 250
    assert contents(nebmr.run(DEMO, tmp_path / "one", workers=1, resolvers=ALL, partition_words=500)) == expected

    small = nebmr.run(DEMO, tmp_path / "small", client, resolvers=ALL, partition_words=1)
    assert small.manifest["counts"]["partitions"] == 8 and contents(small) == expected


def test_one_long_text_is_shared_out_and_comes_out_the_same(client, tmp_path):
    lines = [" ".join(passage.text for passage in demo_passages()[n : n + 3]) for n in range(0, 340, 3)]
    filler = ["and so it went on and on and on " * 40 + "and on."] * 30
    text = written(tmp_path / "long.txt", "\n\n".join((lines + filler) * 5))
    whole, shared = (
        nebmr.run(text, tmp_path / str(n), client, resolvers="rules", partition_words=n) for n in (10**7, 1)
    )
    assert [run.manifest["counts"]["partitions"] for run in (whole, shared)] == [1, 3]
    assert contents(shared) == contents(whole)
    numbers = sorted(shared.table("sentences")["sentence"].to_pylist())
    assert numbers == list(range(len(numbers)))
    fresh = direct.decide(read(text), settings(resolvers="rules"))
    stored = sql(
        shared,
        """select pm_id, sentence, reason from 'RUN/pms/*.parquet'
        join 'RUN/decisions/*/*.parquet' using (pm_id)""",
    )
    assert sorted(stored) == sorted((e.pm.pm_id, e.pm.sentence, e.decisions["rules"].reason) for e in fresh)


def test_duckdb_reads_the_tables_and_they_agree(demo_run):
    tags = sum(path.read_text("utf-8").count("<w>") for path in DEMO.glob("*.xml"))
    assert sql(demo_run, "select sum(words) from 'RUN/documents/*.parquet'") == [(tags,)]
    assert sql(demo_run, "select sum(words) from 'RUN/sentences/*.parquet'") == [(tags,)]
    [(pms, ids, exact)] = sql(
        demo_run,
        """select count(*), count(distinct pm_id), count_if(text[char_start + 1 : char_end] = name)
        from 'RUN/pms/*.parquet' join 'RUN/sentences/*.parquet' using (doc_id, sentence)""",
    )
    assert pms == ids == exact == demo_run.manifest["counts"]["pms"]
    per_resolver = "select resolver, count(*) from 'RUN/decisions/*/*.parquet' group by all order by all"
    assert sql(demo_run, per_resolver) == [("neural", pms), ("rules", pms), ("thesis", pms)]
    figurative = "select resolver, pm_id from 'RUN/decisions/*/*.parquet' where reading != 'literal' order by all"
    assert sql(demo_run, figurative) == sql(
        demo_run, "select distinct resolver, pm_id from 'RUN/relations/*/*.parquet' order by all"
    )


def test_frequencies_equal_a_count_made_in_sql(demo_run):
    counted = """
        with genres as (select genre, sum(words) as n from 'RUN/documents/*.parquet' group by all)
        select base_class, genre, n, count(*), count_if(reading = 'metonymic'), count_if(reading = 'mixed'),
            round(avg((reading != 'literal')::int), 9), round(count_if(reading != 'literal') * 1e6 / n, 6)
        from 'RUN/pms/*.parquet' join 'RUN/decisions/resolver=neural/*.parquet' using (pm_id)
        join 'RUN/documents/*.parquet' using (doc_id) join genres using (genre) group by 1, 2, 3 order by all"""
    stored = """select base_class, genre, words, pms, metonymic, mixed, round(share, 9), round(per_million, 6)
        from 'RUN/frequencies/*.parquet' where breakdown = 'genre' order by all"""
    assert sql(demo_run, stored) == sql(demo_run, counted)
    patterns = """select base_class, pattern, count(*) from 'RUN/relations/resolver=neural/*.parquet'
        join 'RUN/pms/*.parquet' using (pm_id) group by all order by all"""
    stored = """select base_class, pattern, metonymic + mixed from 'RUN/frequencies/*.parquet'
        where breakdown = 'pattern' order by all"""
    assert sql(demo_run, stored) == sql(demo_run, patterns)


def test_a_new_resolver_or_an_edited_rule_parses_nothing(client, tmp_path):
    corpus, out, classes = (
        bnc_file(tmp_path / "a.xml", "Leeds lies on a river ."),
        tmp_path / "run",
        tmp_path / "c.toml",
    )
    classes.write_text("")
    nebmr.run(corpus, out, client, resolvers="thesis")
    first = stamps(out / "sentences") | stamps(out / "decisions")
    assert nebmr.run(corpus, out, client, resolvers="rules", word_classes=classes).table("relations").num_rows == 0
    classes.write_text('[saying_or_thinking]\nadd = "lie"')
    run = nebmr.run(corpus, out, client, resolvers="rules", word_classes=classes)
    assert run.table("relations").num_rows == 1 and run.table("decisions", "thesis").num_rows == 1
    assert first.items() <= stamps(out).items()


def test_changed_added_and_removed_files(client, tmp_path):
    corpus, out = tmp_path / "corpus", tmp_path / "corpus/run"
    for name, place in {"a": "Peru", "b": "Chile", "c": "Spain"}.items():
        bnc_file(corpus / f"{name}.xml", f"They live in {place} .")
    nebmr.run(corpus, out, client, partition_words=1)
    before = stamps(out / "pms")
    (corpus / "a.xml").unlink()
    bnc_file(corpus / "b.xml", "They live in Norway .")
    (corpus / "d.txt").write_text("Nothing here has a name.")
    run = nebmr.run(corpus, out, client)
    assert sorted(run.table("pms")["name"].to_pylist()) == ["Norway", "Spain"]
    assert sorted(sql(run, "select doc_id, words from 'RUN/documents/*.parquet'")) == [("b", 4), ("c", 4), ("d", 5)]
    assert len(before.items() & stamps(out / "pms").items()) == 1


def test_only_the_texts_that_changed_are_parsed_again(client, tmp_path):
    table, out = tmp_path / "a.csv", tmp_path / "run"
    nebmr.run(written(table, "id,party,text\nA,Red,Peru won.\nB,Red,Chile lost.\nC,Red,Spain drew."), out, client)
    run = nebmr.run(written(table, "id,party,text\nB,Blue,Chile lost.\nA,Red,Peru won."), out, client)
    assert "parse" not in run.manifest["seconds"]
    assert contents(run) == contents(nebmr.run(table, tmp_path / "fresh", client))
    run = nebmr.run(written(table, table.read_text() + "\nD,Red,Norway left."), out, client)
    assert contents(run) == contents(nebmr.run(table, tmp_path / "fresh", client, overwrite=True))


def test_texts_left_off_the_command_line_keep_their_parses(client, tmp_path):
    files, out = (
        [bnc_file(tmp_path / f"{name}.xml", f"They live in {name} .") for name in ("Peru", "Chile")],
        tmp_path / "run",
    )
    whole = contents(nebmr.run(files, out, client))
    for _ in range(2):
        assert nebmr.run(files[:1], out, client).table("pms")["name"].to_pylist() == ["Peru"]
    again = nebmr.run(files, out, client)
    assert contents(again) == whole and "parse" not in again.manifest["seconds"]
    files[1].unlink()
    nebmr.run(files[:1], out, client)
    assert len(list((out / "_state/receipts").iterdir())) == 1


def test_lost_parts_are_noticed_and_made_again(client, tmp_path):
    expected = contents(nebmr.run(DEMO, tmp_path, client, resolvers="rules", partition_words=1))
    min((tmp_path / "pms").iterdir()).unlink()
    max((tmp_path / "decisions/resolver=rules").iterdir()).unlink()
    with pytest.raises(nebmr.NebmrError, match="lost some of its files"):
        nebmr.open(tmp_path)
    assert contents(nebmr.run(DEMO, tmp_path, client, resolvers="rules")) == expected


def test_an_edited_rule_does_not_run_the_network_again(client, tmp_path):
    corpus, classes = bnc_file(tmp_path / "a.xml", "Leeds lies on a river ."), written(tmp_path / "c.toml", "")
    before = nebmr.run(corpus, tmp_path / "run", client, word_classes=classes).table("decisions")["reason"]
    [scores] = (tmp_path / "run/_state/scores").iterdir()
    stamp = scores.stat().st_mtime_ns
    classes.write_text('[saying_or_thinking]\nadd = "lie"')
    run = nebmr.run(corpus, tmp_path / "run", client, word_classes=classes)
    assert scores.stat().st_mtime_ns == stamp and run.table("decisions")["reason"] != before
    assert contents(run) == contents(nebmr.run(corpus, tmp_path / "fresh", client, word_classes=classes))


def test_parses_are_discarded_only_on_request(client, tmp_path):
    corpus, out = bnc_file(tmp_path / "a.xml", "Margaret Jones lives in Peru ."), tmp_path / "run"
    nebmr.run(corpus, out, client)
    before = stamps(out)
    with pytest.raises(nebmr.NebmrError, match="classes.*--overwrite"):
        nebmr.run(corpus, out, client, classes="person")
    with pytest.raises(nebmr.NebmrError, match="another corpus.*--overwrite"):
        nebmr.run(DEMO / "DC1.xml", out, client)
    assert stamps(out) == before and nebmr.open(out)
    run = nebmr.run(corpus, out, client, classes="person", resolvers="rules", overwrite=True)
    assert run.table("pms")["name"].to_pylist() == ["Margaret Jones"]
    assert [path.name for path in (out / "decisions").iterdir()] == ["resolver=rules"]


def test_a_folder_that_is_not_ours_or_is_in_use_is_left_alone(demo_run, client, tmp_path):
    (tmp_path / "manifest.json").write_text("{}")
    with pytest.raises(nebmr.NebmrError, match="not a nebmr run"):
        nebmr.run(DEMO, tmp_path, client, overwrite=True)
    assert [path.name for path in tmp_path.iterdir()] == ["manifest.json"]
    with claims.claimed(RunFolder(demo_run.path)), pytest.raises(nebmr.NebmrError, match="another job"):
        nebmr.run(DEMO, demo_run.path, client)


def test_a_later_format_is_refused(demo_run, tmp_path):
    copy = shutil.copytree(demo_run.path, tmp_path / "run")
    (copy / "manifest.json").write_text(json.dumps(demo_run.manifest | {"nebmr_format": 99}))
    with pytest.raises(nebmr.NebmrError, match="upgrade"):
        nebmr.open(copy)


def test_in_a_semeval_file_only_the_marked_name_is_a_pm(client, tmp_path):
    path = semeval_file(tmp_path / "a.xml", [("Spain is hot.\nFrance beat [Peru] in Rome.", "location", "unknown")])
    [pm] = nebmr.run(path, tmp_path / "run", client).table("pms").to_pylist()
    assert (pm["pm_id"], pm["name"], pm["sentence"]) == ("location/samp1:26-30", "Peru", 1)


def test_a_local_cluster_listens_on_loopback_only(client):
    family = [psutil.Process(), *psutil.Process().children(recursive=True)]
    addresses = [c.laddr.ip for process in family for c in process.net_connections() if c.status == "LISTEN"]
    assert len(addresses) >= 4 and set(addresses) == {"127.0.0.1"}
