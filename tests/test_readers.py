import codecs
import pickle
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nebmr import InputError, NebmrError
from nebmr.corpus import bnc, partitions, plain, semeval, sources
from nebmr.corpus.sources import Source
from tests.support import bnc_file, semeval_file

SPOKEN = """<bncDoc xml:id="X01"><teiHeader><fileDesc><titleStmt>
<title> Two friends. Sample containing about 9 words speech </title></titleStmt></fileDesc>
<profileDesc><creation date="1991">1991-05-30 </creation>
<particDesc><person xml:id="P1" sex="f" ageGroup="Ag1"><persName>Ann</persName></person></particDesc>
<textClass><classCode>S conv</classCode></textClass></profileDesc><s><w>Header</w></s></teiHeader>
<stext type="CONVRSN"><div><head><s n="1"><w>Tape </w><w>one</w></s></head><u who="P1">
<s n="2"><mw><w>Of </w><w>course </w></mw><trunc><w>Bri </w></trunc> <pause/><w>Britain</w><w>'s </w>
  <hi><w>wet</w></hi><c>.</c></s><s n="3"><unclear/></s></u></div></stext></bncDoc>"""


def test_bnc_text_and_metadata(tmp_path):
    (tmp_path / "a.xml").write_text(SPOKEN)
    [document] = bnc.read(tmp_path / "a.xml")
    assert (document.doc_id, document.title, document.date) == ("X01", "Two friends", "1991-05-30")
    assert (document.genre, document.mode, document.meta) == ("conversation", "spoken", {"class_code": "S conv"})
    heading, said = document.passages
    assert (heading.text, heading.is_heading, heading.speaker) == ("Tape one", True, None)
    assert (said.text, said.words, said.ref) == ("Of course Bri Britain's wet.", 6, "2")
    assert (said.speaker, said.is_heading, said.meta) == ("P1", False, {"sex": "f", "age_group": "Ag1"})


def test_an_unknown_bnc_date_is_null(tmp_path):
    (tmp_path / "a.xml").write_text(SPOKEN.replace('"1991">1991-05-30', '"0000">0000-00-00 not known'))
    assert next(bnc.read(tmp_path / "a.xml")).date is None


TOKENS = st.text(st.characters(categories=("L", "N", "P", "S")), min_size=1, max_size=8)


@given(st.lists(st.lists(TOKENS, min_size=1, max_size=6), min_size=1, max_size=4))
def test_bnc_tokens_read_back(tmp_path_factory, sentences):
    path = bnc_file(tmp_path_factory.mktemp("bnc") / "a.xml", *map(" ".join, sentences))
    assert [passage.tokens for passage in next(bnc.read(path)).passages] == sentences


def test_broken_xml_names_its_first_error_and_can_be_pickled(tmp_path):
    path = bnc_file(tmp_path / "a.xml", "One .", "Call ATT .", "Three .")
    path.write_text(path.read_text().replace("ATT", "AT&T"))
    with pytest.raises(InputError, match=r"a\.xml, line 3: not well-formed XML") as caught:
        list(bnc.read(path))
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


@pytest.mark.parametrize("secret", ["secret.txt", "secret.dtd"])
def test_xml_cannot_read_another_file_into_the_text(tmp_path, secret):
    (tmp_path / secret).write_text("Classified")
    path = bnc_file(tmp_path / "a.xml", "See HERE .")
    path.write_text(f'<!DOCTYPE bncDoc [<!ENTITY x SYSTEM "{secret}">]>' + path.read_text().replace("HERE", "&x;"))
    with pytest.raises(InputError, match="Entity 'x'"):
        list(bnc.read(path))


def test_semeval_with_its_dtd_beside_it(tmp_path):
    (tmp_path / "task.dtd").write_text(
        '<!ATTLIST bnc:title xmlns:bnc CDATA #FIXED "urn:bnc"><!ENTITY mdash "[mdash]"><!ENTITY pound "&#163;">'
    )
    (tmp_path / "countries.test").write_text(
        """<!DOCTYPE sampletexts SYSTEM "task.dtd"><sampletexts><sample id="samp7"><bnc:title> A title </bnc:title>
        <par>\nIt cost &pound;5 &mdash; a lot.\nSo <annot><location reading="unknown"> New Zealand </location></annot>
        's bid failed.\n</par></sample></sampletexts>""".replace("</annot>\n", "</annot>")
    )
    [sample] = semeval.samples(tmp_path / "countries.test")
    first, second = sample.document.passages
    assert (sample.document.doc_id, sample.document.title, sample.label) == ("location/samp7", "A title", None)
    assert (first.text, first.marked) == ("It cost £5 — a lot.", [])
    assert (second.text, second.marked) == ("So New Zealand's bid failed.", [(3, 14, "location")])


def test_a_semeval_label_must_suit_its_class(tmp_path):
    path = semeval_file(tmp_path / "a.xml", [("[Peru] won.", "location", "organisation-for-members")])
    with pytest.raises(InputError, match="line 2: 'organisation-for-members' is not"):
        list(semeval.samples(path))


PROSE = "The government of the United Kingdom said on Monday that New Zealand had agreed to the plan. " * 4


@pytest.mark.parametrize("width", [60, 72, 100, 1000])
@pytest.mark.parametrize("newline, mark", [("\n", b""), ("\r\n", codecs.BOM_UTF8), ("\r", b"")])
def test_plain_text_is_the_same_however_it_was_saved(tmp_path, width, newline, mark):
    text = f"A Title\n\n{textwrap.fill(PROSE, width)}\n\n\n{textwrap.fill(PROSE, width)}\n"
    (tmp_path / "a.txt").write_bytes(mark + text.replace("\n", newline).encode())
    [document] = plain.read(tmp_path / "a.txt", "a")
    assert [passage.text for passage in document.passages] == ["A Title", PROSE.strip(), PROSE.strip()]


@pytest.mark.parametrize(
    "content, cause",
    [("One.\nCafé".encode("latin-1"), "line 2: not UTF-8"), ("One.".encode("utf-16-le"), "NUL"), (b" \n", "empty")],
)
def test_unreadable_text_names_the_cause(tmp_path, content, cause):
    (tmp_path / "a.txt").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        list(plain.read(tmp_path / "a.txt", "a"))


def test_finding_files_leaves_nothing_out_in_silence(tmp_path):
    bnc_file(tmp_path / "a.xml", "One .")
    bnc_file(tmp_path / "copy/a.xml", "One .")
    for name in ("README.txt", ".hidden.txt", "task.dtd", "sub/b.TXT", "scan.pdf"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("Text.")
    (tmp_path / "other.xml").write_text("<TEI/>")
    (tmp_path / "sub/loop").symlink_to(tmp_path)
    found, problems = sources.find([tmp_path, tmp_path / "a.xml"])
    assert [(source.name, source.format) for source in found] == [("a", "bnc"), ("sub/b", "text")]
    causes = [problem.message.split(":")[0].split(" by ")[0] for problem in problems]
    assert causes == ["unknown root element <TEI>", "unknown format", "the id 'a' is already taken"]
    with pytest.raises(NebmrError, match="no such file"):
        sources.find([tmp_path / "missing"])


@given(st.lists(st.integers(0, 5000), max_size=30), st.integers(1, 2000), st.integers(0, 30))
def test_every_file_is_in_one_partition_and_stored_ones_are_kept(sizes, words, known):
    files = [Source(f"/{n}", str(n), "text", size, 0) for n, size in enumerate(sizes)]
    stored = partitions.plan(files[:known], 300)
    plan = partitions.plan(files, words, stored)
    assert [source for partition in plan for source in partition.sources] == files
    assert plan[: len(stored)] == stored
    assert all(p.estimated_words <= words or len(p.sources) == 1 for p in plan[len(stored) :])
