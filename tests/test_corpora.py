"""Whole corpora: listing, archives, includes, metadata, and all that must not pass in silence."""

import bz2
import csv
import gzip
import io
import json
import lzma
import shutil
from xml.sax.saxutils import escape

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

import nebmr
from nebmr.corpus import sources, stretches
from nebmr.pipeline import plan
from nebmr.records import Document, Passage
from tests.support import bnc_file, read, written

XI = 'xmlns:xi="http://www.w3.org/2001/XInclude"'


@pytest.fixture
def run(client, tmp_path):
    return lambda corpus, out="run", **options: nebmr.run(corpus, tmp_path / out, client, resolvers="rules", **options)


def column(run, table, name):
    return sorted(run.table(table)[name].to_pylist(), key=str)


def parliament(folder):
    """As ParlaMint lays it out."""
    written(
        folder / "people.xml",
        """<listPerson><person xml:id="A"><sex value="F"/><affiliation ref="#red" to="2019"/>
        <affiliation ref="#blue" from="2020-01-01"/></person></listPerson>""",
    )
    for year in (2019, 2020):
        header = f'<teiHeader><setting><date when="{year}-05-01"/></setting></teiHeader>'
        written(
            folder / f"{year}/day.xml", f'<TEI xml:id="d{year}">{header}<text><u who="#A">Peru won.</u></text></TEI>'
        )
    parties = "".join(f'<org xml:id="{p}" role="politicalParty"><orgName>{p}</orgName></org>' for p in ("red", "blue"))
    return written(
        folder / "root.xml",
        f"""<teiCorpus {XI}><teiHeader><xi:include href="people.xml"/><listOrg>{parties}</listOrg></teiHeader>
        <xi:include href="2019/day.xml"/><xi:include href="2020/day.xml"/></teiCorpus>""",
    )


@pytest.mark.parametrize("form", ["root", "folder", "zip", "gztar", "glob", "url"])
def test_included_texts_count_once_and_know_their_speakers(run, tmp_path, form):
    root = parliament(tmp_path / "in")
    given = {"root": root, "folder": root.parent, "glob": f"{root.parent}/**/*.xml", "url": root.parent.as_uri()}
    result = run(given.get(form) or shutil.make_archive(tmp_path / "packed", form, tmp_path, "in"))
    rows = sorted((row["doc_id"], dict(row["meta"])) for row in result.table("sentences").to_pylist())
    assert rows == [("d2019", {"sex": "F", "party": "red"}), ("d2020", {"sex": "F", "party": "blue"})]
    assert result.table("problems").num_rows == 0


def test_a_change_to_an_included_file_is_noticed(run, tmp_path):
    root = parliament(tmp_path / "in")
    run(root)
    written(tmp_path / "in/2019/day.xml", "<TEI><text><p>Peru & Chile")
    result = run(root)
    assert column(result, "documents", "doc_id") == ["d2020"]
    assert column(result, "problems", "source") == [str(tmp_path / "in/2019/day.xml")]


def test_nothing_is_left_out_in_silence(run, tmp_path):
    folder = tmp_path / "in"
    bnc_file(folder / "a.xml", "One .")
    bnc_file(folder / "copy/a.xml", "One .")
    for name in ("README.txt", ".hidden.txt", "task.dtd", "__MACOSX/c.txt", "sub/b.TXT", "scan.pdf"):
        written(folder / name, "Text.")
    for name, pack in {"c.txt.gz": gzip.compress, "d.txt.bz2": bz2.compress, "e.txt.xz": lzma.compress}.items():
        written(folder / name, pack(b"Text."))
    written(folder / "cut.txt.gz", gzip.compress(b"Some text.\n" * 90_000)[:-20])
    written(folder / "empty.xml", "<TEI><text/></TEI>")
    written(folder / "german.txt", "Die Regierung hat gestern beschlossen, dass sie nicht mehr warten wird. " * 9)
    written(folder / "blob.txt", "x" * 20_000)
    written(folder / "rows.jsonl", '{"id": "r1", "text": "Fine.", "date": "05/06/1991"}\n{"id": "r2", "text": null}')
    (folder / "sub/loop").symlink_to(folder)
    result = run([folder, folder / "a.xml"])
    assert column(result, "documents", "doc_id") == ["a", "c", "d", "e", "r1", "sub/b"]
    assert [
        (p["source"].removeprefix(f"{folder}/"), p["message"][:14], p["words"])
        for p in result.table("problems").to_pylist()
    ] == [
        ("blob.txt", "a run of chara", None),
        ("copy/a.xml", "the id 'a' is ", 2),
        ("cut.txt.gz", "cannot be read", None),
        ("empty.xml", "no text was fo", None),
        ("german.txt", "not English, t", 99),
        ("rows.jsonl", "1 dates, such ", 0),
        ("rows.jsonl", "no text: it is", 0),
        ("scan.pdf", "unknown format", None),
    ]
    with pytest.raises(nebmr.NebmrError, match="no such file"):
        sources.find([str(tmp_path / "missing*")])


def test_metadata_joins_at_each_level_and_parses_nothing(run, tmp_path):
    speeches = '<u who="#A" xml:id="u1">Peru won.</u><u who="#B" xml:id="u2">Chile lost.</u>'
    corpus = written(tmp_path / "in/day.xml", f"<TEI><text>{speeches}</text></TEI>").parent
    run(corpus)
    tables = [
        written(corpus / "texts.csv", "Our texts\n\nFile;Genre;Date;Term\nDAY.xml;debate;30/05/1991;2\nother;x;;3\n"),
        written(corpus / "speakers.tsv", "Speaker\tParty\na\tRed\nB\tBlue\n"),
        written(corpus / "turns.csv", "doc_id,id,topic\nday,u1,sport\nday,u2,trade\n"),
    ]
    result = run(corpus, metadata=tables)
    [document] = result.table("documents").to_pylist()
    assert (document["genre"], document["date"], dict(document["meta"])) == ("debate", "1991-05-30", {"term": "2"})
    metas = [dict(meta) for meta in result.table("sentences")["meta"].to_pylist()]
    assert [(meta["party"], meta["topic"]) for meta in metas] == [("Red", "sport"), ("Blue", "trade")]
    [problem] = result.table("problems").to_pylist()
    assert (problem["location"], problem["message"]) == ("line 5", "the key 'other' matches nothing in the corpus")
    assert "parse" not in result.manifest["seconds"]
    with pytest.raises(nebmr.InputError, match="line 3: speaker 'A' has other values on line 2"):
        run(corpus, metadata=written(tmp_path / "m.csv", "speaker,party\nA,Red\nA,Blue"))


def test_conllu_is_not_parsed_again(run, tmp_path):
    """No parser would make Peru an object here."""
    rows = ["1 Peru Peru PROPN NNP _ 2 obj _ _", "2 signed sign VERB VBD _ 0 root _ _"]
    result = run(written(tmp_path / "a.conllu", "\n".join(rows).replace(" ", "\t")))
    assert result.table("pms").select(["name", "role"]).to_pylist() == [{"name": "Peru", "role": "object"}]


def as_csv(text):
    csv.writer(buffer := io.StringIO()).writerows([["text"], [text]])
    return buffer.getvalue()


def as_parquet(text):
    pq.write_table(pa.table({"text": [text]}), buffer := io.BytesIO())
    return buffer.getvalue()


WRITERS = {
    "a.txt": lambda text: text,
    "tei.xml": lambda text: f"<TEI><text><p>{escape(text)}</p></text></TEI>",
    "any.xml": lambda text: f"<all><post><body>{escape(text)}</body></post></all>",
    "trec": lambda text: f"<DOC><TEXT>{escape(text)}</TEXT></DOC>",
    "a.csv": as_csv,
    "a.jsonl": lambda text: json.dumps({"text": text}),
    "a.parquet": as_parquet,
    "a.vrt": lambda text: "<text>\n<s>\n" + "\n".join(map(escape, text.split())) + "\n</s>\n</text>",
    "a.conllu": lambda text: "".join(f"{n}\t{form}" + "\t_" * 8 + "\n" for n, form in enumerate(text.split(), 1)),
}
WORDS = st.text(st.characters(categories=("L", "N", "P", "S")), min_size=1, max_size=8).map("x{}".format)


@given(st.lists(WORDS, min_size=1, max_size=12).map(" ".join))
def test_text_written_in_any_format_reads_back_the_same(tmp_path_factory, text):
    folder = tmp_path_factory.mktemp("formats")
    for name, write in WRITERS.items():
        [document] = read(written(folder / name, write(text)))
        assert [passage.text for passage in document.passages] == [text], name


@given(st.lists(st.integers(1, 60_000), min_size=1, max_size=4))
def test_stretches_keep_the_text_and_its_offsets(lengths):
    passages = [Passage(" ".join(["Some", "words."] * n)) for n in lengths]
    whole = " ".join(passage.text for passage in passages)
    cut = list(stretches.cut([Document("d", "", passages)]))
    assert " ".join(p.text for stretch in cut for p in stretch.passages) == whole
    assert all(whole.startswith(s.passages[0].text, s.offset) for s in cut)
    assert [s.is_last for s in cut] == [False] * (len(cut) - 1) + [True]


@given(st.lists(st.integers(0, 5000), max_size=40), st.integers(1, 8000), st.integers(1, 9))
def test_grouping_keeps_every_thing_once_and_in_order(sizes, most, workers):
    groups = list(plan.grouped(sizes, int, most, workers))
    assert [size for group in groups for size in group] == sizes
    assert all(sum(group) <= most or len(group) == 1 for group in groups)
