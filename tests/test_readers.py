import codecs
import pickle
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nebmr import InputError
from nebmr.corpus import semeval
from nebmr.corpus.files import File
from tests.support import bnc_file, read, semeval_file, written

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
    [document] = read(tmp_path / "a.xml")
    assert (document.doc_id, document.title, document.date) == ("X01", "Two friends", "1991-05-30")
    assert (document.genre, document.mode, document.meta) == ("conversation", "spoken", {"class_code": "S conv"})
    heading, said = document.passages
    assert (heading.text, heading.is_heading, heading.speaker) == ("Tape one", True, None)
    assert (said.text, said.words, said.ref) == ("Of course Bri Britain's wet.", 6, "2")
    assert (said.speaker, said.is_heading, said.meta) == ("P1", False, {"sex": "f", "age_group": "Ag1"})


@pytest.mark.parametrize("word", ["\n  <w>{}</w>", "\n  <w>\n    {}\n  </w>"])
def test_pretty_printed_bnc(tmp_path, word):
    words = "".join(word.format(form) for form in ["Britain", "'s", "new", "plan"])
    [document] = read(written(tmp_path / "a.xml", f"<bncDoc><wtext><s>{words}\n  <c>.</c>\n</s></wtext></bncDoc>"))
    assert [(p.text, p.words) for p in document.passages] == [("Britain's new plan.", 4)]


def test_an_unknown_bnc_date_is_null(tmp_path):
    (tmp_path / "a.xml").write_text(SPOKEN.replace('"1991">1991-05-30', '"0000">0000-00-00 not known'))
    assert read(tmp_path / "a.xml")[0].date is None


TOKENS = st.text(st.characters(categories=("L", "N", "P", "S")), min_size=1, max_size=8)


@given(st.lists(st.lists(TOKENS, min_size=1, max_size=6), min_size=1, max_size=4))
def test_bnc_tokens_read_back(tmp_path_factory, sentences):
    path = bnc_file(tmp_path_factory.mktemp("bnc") / "a.xml", *map(" ".join, sentences))
    assert [passage.tokens for passage in read(path)[0].passages] == sentences


def test_broken_xml_names_its_first_error_and_can_be_pickled(tmp_path):
    path = bnc_file(tmp_path / "a.xml", "One .", "Call ATT .", "Three .")
    path.write_text(path.read_text().replace("ATT", "AT&T"))
    with pytest.raises(InputError, match=r"a\.xml, line 3: not well-formed XML") as caught:
        list(read(path))
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


@pytest.mark.parametrize("secret", ["secret.txt", "secret.dtd"])
def test_xml_cannot_read_another_file_into_the_text(tmp_path, secret):
    (tmp_path / secret).write_text("Classified")
    path = bnc_file(tmp_path / "a.xml", "See HERE .")
    path.write_text(f'<!DOCTYPE bncDoc [<!ENTITY x SYSTEM "{secret}">]>' + path.read_text().replace("HERE", "&x;"))
    with pytest.raises(InputError, match="Entity 'x'"):
        list(read(path))


def test_semeval_with_its_dtd_beside_it(tmp_path):
    (tmp_path / "task.dtd").write_text(
        '<!ATTLIST bnc:title xmlns:bnc CDATA #FIXED "urn:bnc"><!ENTITY mdash "[mdash]"><!ENTITY pound "&#163;">'
    )
    (tmp_path / "countries.test").write_text(
        """<!DOCTYPE sampletexts SYSTEM "task.dtd"><sampletexts><sample id="samp7"><bnc:title> A title </bnc:title>
        <par>\nIt cost &pound;5 &mdash; a lot.\nSo <annot><location reading="unknown"> New Zealand </location></annot>
        's bid failed.\n</par></sample></sampletexts>""".replace("</annot>\n", "</annot>")
    )
    [sample] = semeval.samples(File.at(tmp_path / "countries.test"))
    first, second = sample.document.passages
    assert (sample.document.doc_id, sample.document.title, sample.label) == ("location/samp7", "A title", None)
    assert (first.text, first.marked) == ("It cost £5 — a lot.", [])
    assert (second.text, second.marked) == ("So New Zealand's bid failed.", [(3, 14, "location")])


def test_a_semeval_label_must_suit_its_class(tmp_path):
    path = semeval_file(tmp_path / "a.xml", [("[Peru] won.", "location", "organisation-for-members")])
    with pytest.raises(InputError, match="line 2: 'organisation-for-members' is not"):
        list(semeval.samples(File.at(path)))


PROSE = "The government of the United Kingdom said on Monday that New Zealand had agreed to the plan. " * 4


@pytest.mark.parametrize("width", [60, 72, 100, 1000])
@pytest.mark.parametrize("newline, mark", [("\n", b""), ("\r\n", codecs.BOM_UTF8), ("\r", b"")])
def test_plain_text_is_the_same_however_it_was_saved(tmp_path, width, newline, mark):
    text = f"A Title\n\n{textwrap.fill(PROSE, width)}\n\n\n{textwrap.fill(PROSE, width)}\n"
    (tmp_path / "a.txt").write_bytes(mark + text.replace("\n", newline).encode())
    [document] = read(tmp_path / "a.txt")
    assert [passage.text for passage in document.passages] == ["A Title", PROSE.strip(), PROSE.strip()]


@pytest.mark.parametrize(
    "content, cause",
    [("One.\nCafé".encode("latin-1"), "line 2: not UTF-8"), ("One.".encode("utf-16-le"), "NUL"), (b" \n", "empty")],
)
def test_unreadable_text_names_the_cause(tmp_path, content, cause):
    (tmp_path / "a.txt").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        list(read(tmp_path / "a.txt"))


def test_other_encodings(tmp_path):
    for name, content, options in [("utf-16", "Café.", {}), ("cp1252", "Café.", {"encoding": "windows-1252"})]:
        [document] = read(written(tmp_path / "a.txt", content.encode(name)), **options)
        assert document.passages[0].text == "Café."


CONLLU = """# newdoc id = n1
# meta::genre = news
# sent_id = n1-1
1-2|Peru's|_|_|_|_|_|_|_|_
1|Peru|Peru|PROPN|_|_|3|nmod:poss|_|_
2|'s|'s|PART|_|_|1|case|_|_
3|coast|coast|NOUN|_|_|0|root|_|SpaceAfter=No
3.1|is|be|AUX|_|_|_|_|_|_
4|.|.|PUNCT|_|_|3|punct|_|_

# newdoc id = n2
1|Hello|_|_|_|_|_|_|_|_
""".replace("|", "\t")


def test_conllu_keeps_its_own_trees(tmp_path):
    first, second = read(written(tmp_path / "a.conllu", CONLLU))
    [passage] = first.passages
    assert (first.doc_id, first.genre, passage.text, passage.ref, passage.words) == (
        "n1",
        "news",
        "Peru's coast.",
        "n1-1",
        3,
    )
    assert (passage.parse.head, passage.parse.char_start, passage.parse.xpos[1]) == ([3, 1, 0, 3], [0, 4, 7, 12], "POS")
    assert (second.passages[0].tokens, second.passages[0].parse) == (["Hello"], None)
    with pytest.raises(InputError, match="line 4: the heads of this sentence do not make a tree"):
        read(written(tmp_path / "a.conllu", CONLLU.replace("0\troot", "1\troot")))


@pytest.mark.parametrize(
    "table",
    [
        'id,date,party,text\nA,1991-05-30,Red,"Peru won, at last."\nB,1991-06-05,Blue,No.\n',
        "\ufeffSpeeches of 1991;;;\r\n\r\n ID ;Date;Party;Text\r\n;;;\r\n"
        "A;30.05.1991;Red;Peru won, at last.\r\nB;05.06.1991;Blue;No.",
        "id\tdate\tparty\ttext\nA\t5/30/1991\tRed\tPeru won, at last.\nB\t6/5/1991\tBlue\tNo.\n",
        'sep=,\nid, date, party, text\nA, 30 May 1991, Red, "Peru won, at last."\nB, "June 5, 1991", Blue, No.\n',
    ],
)
def test_a_table_is_the_same_however_it_was_saved(tmp_path, table):
    assert [(d.doc_id, d.date, d.meta, d.passages[0].text) for d in read(written(tmp_path / "a.csv", table))] == [
        ("A", "1991-05-30", {"party": "Red"}, "Peru won, at last."),
        ("B", "1991-06-05", {"party": "Blue"}, "No."),
    ]


@pytest.mark.parametrize(
    "name, content, cause",
    [
        ("a.csv", "id,words\n1,Peru", "names a text column"),
        ("a.csv", "id,text\n1,Peru won, at last", "line 2: 3 cells under 2 headings"),
        ("a.csv", 'id,text\n1,"Peru won\n2,No', "line 2: a quotation mark"),
        ("a.jsonl", '{"text": "One."}\n{"text": "Tw', "line 2: not JSON Lines"),
        ("a.jsonl", '{"text": "One."}\n{"title": "Two"}', "line 2: this row lacks a text column"),
        ("a.jsonl", '{"text": ' + "[" * 100_000, "line 1: not JSON Lines"),
        ("a.parquet", "PAR1", "not a readable Parquet"),
        ("a.txt.gz", "not packed", "cannot be read"),
        ("a.pdf", "%PDF", "unknown format"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_files_name_the_cause(tmp_path, name, content, cause):
    with pytest.raises(InputError, match=cause):
        read(written(tmp_path / name, content))


def test_a_tsv_text_may_open_with_a_bare_quotation_mark(tmp_path):
    documents = read(written(tmp_path / "a.tsv", 'text\n"No," she said.\nYes.\n'))
    assert [d.passages[0].text for d in documents] == ['"No," she said.', "Yes."]
