"""XML, SGML and vertical files."""

import pytest

from nebmr import InputError
from tests.support import read, written

TEI = """<TEI xmlns="http://www.tei-c.org/ns/1.0" xml:id="t1"><teiHeader><fileDesc><titleStmt><title>A tale</title>
<author>Anon</author></titleStmt><publicationStmt><date>2020</date></publicationStmt>
<sourceDesc><bibl><date>[1651.]</date></bibl></sourceDesc></fileDesc></teiHeader><text><body>{}</body></text></TEI>"""


def texts(tmp_path, content, name="a.xml", **options):
    return [
        passage.text for document in read(written(tmp_path / name, content), **options) for passage in document.passages
    ]


def test_a_tei_header_describes_its_text(tmp_path):
    body = """<head>One</head><sp><speaker>Ann.</speaker><l>To Rome</l><l>we go.</l></sp>
    <u who="#B" xml:id="u1"><seg>First.</seg> <seg><s n="7">Second.</s></seg></u>"""
    [document] = read(written(tmp_path / "a.xml", TEI.format(body)))
    assert (document.doc_id, document.title, document.date, document.meta["author"]) == ("t1", "A tale", "1651", "Anon")
    assert [(p.text, p.is_heading, p.speaker, p.ref) for p in document.passages] == [
        ("One", True, None, None),
        ("To Rome we go.", False, "Ann", None),
        ("First.", False, "B", "u1"),
        ("Second.", False, "B", "7"),
    ]


@pytest.mark.parametrize(
    "marked, text",
    [
        ("<hi>B</hi>ritain <hi>and</hi> <name>Peru</name>", "Britain and Peru"),
        ('Lon<g ref="char:EOLhyphen"/>\n<pb/>\ndon', "London"),
        ('Lon-\n<lb break="no"/>don<lb/>town', "London town"),
        ("Rome<note>Not <hi>Paris</hi>.</note>, then<fw>12</fw>Peru", "Rome, then Peru"),
        ("in <gap><desc>lost</desc></gap> Rome", "in Rome"),
        ("in <choice>\n<sic>Frnace</sic>\n<corr>Fr<hi>an</hi>ce</corr>\n</choice>.", "in France."),
        ("<app><rdg>Peru</rdg><lem>Chile</lem></app> <subst><del>lost</del><add>won</add></subst>", "Chile won"),
        ('<w>Peru</w>\n<w join="right">won</w><pc>-</pc><w join="left">ish</w><pc>.</pc>', "Peru won-ish."),
        ("<s><l><w>to</w><w>Rome</w></l><l><w>we</w><w>go</w></l></s>", "to Rome we go"),
        ("A<!-- no -->B<?pi no?> &amp; <![CDATA[<C>]]>", "AB & <C>"),
    ],
)
def test_tei_running_text(tmp_path, marked, text):
    assert texts(tmp_path, TEI.format(f"<p>{marked}</p>")) == [text]


def test_tei_p4_with_standard_entities_and_no_dtd_to_hand(tmp_path):
    content = '<!DOCTYPE TEI.2 SYSTEM "http://example.invalid/tei2.dtd"><TEI.2><text><p>Caf&eacute;</p></text></TEI.2>'
    assert texts(tmp_path, content) == ["Café"]
    with pytest.raises(InputError, match="Entity 'own' not defined"):
        texts(tmp_path, content.replace("eacute", "own"))
    written(tmp_path / "tei2.dtd", '<!ENTITY own "e">')
    assert texts(tmp_path, content.replace("eacute", "own")) == ["Cafe"]


def test_hansard(tmp_path):
    content = """<?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE publicwhip [<!ENTITY pound "&#163;">]>
    <publicwhip><major-heading id="debate/2016-03-11b.1.0">Trade</major-heading>
    <speech id="debate/2016-03-11b.1.1" speakername="A Member" person_id="p/1"><p>Café: &pound;5.</p></speech>
    <division><mplist><mpname>Member, A</mpname></mplist></division></publicwhip>"""
    [document] = read(written(tmp_path / "a.xml", content.encode("latin-1")))
    assert (document.date, document.mode) == ("2016-03-11", "spoken")
    assert [(p.text, p.speaker) for p in document.passages] == [("Trade", None), ("Café: £5.", "A Member")]
    with pytest.raises(InputError, match="a later file replaces"):
        texts(tmp_path, '<publicwhip latest="no"><speech><p>Old.</p></speech></publicwhip>')


def test_newsml(tmp_path):
    content = """<newsitem itemid="7" id="root" date="1997-08-19"><title>PERU: Rain</title><headline>Rain</headline>
    <dateline>LIMA</dateline><text><p>It rained.</p></text><copyright>(c)</copyright>
    <metadata><codes><code code="PERU"/><code code="GWEA"/></codes></metadata></newsitem>"""
    [document] = read(written(tmp_path / "a.xml", content))
    assert (document.doc_id, document.title, document.date) == ("7", "PERU: Rain", "1997-08-19")
    assert [p.text for p in document.passages] == ["Rain", "It rained."] and document.meta["codes"] == "PERU; GWEA"


def test_spoken_bnc2014(tmp_path):
    untagged = """<text id="S1"><header><rec_date>2014-12-27</rec_date><rec_length>1:00</rec_length><speakerInfo>
    <speaker id="P1"><gender>F</gender></speaker></speakerInfo></header><body>
    <u n="1" who="P1">we went to <anon type="place"/> <vocal desc="laugh"/> <unclear>then</unclear></u></body></text>"""
    tagged = '<text id="S1"><u n="1" who="P1"><w>we</w><w>went</w><w>to</w><w>--ANONplace</w><w>then</w></u></text>'
    assert texts(tmp_path, tagged) == texts(tmp_path, untagged) == ["we went to --ANONplace then"]
    [document] = read(tmp_path / "a.xml")
    assert (document.date, document.passages[0].speaker, document.passages[0].meta) == (
        "2014-12-27",
        "P1",
        {"gender": "F"},
    )


def test_other_xml_by_default_and_by_selectors(tmp_path):
    content = """<archive><article id="a1" genre="news"><title>One</title><score>5</score>
    <body><para>Peru <b>w</b>on.</para><aside kind="ad">Buy.</aside></body><date>30 May 1991</date></article>
    <article><body>Chile lost.</body></article></archive>"""
    first, second = read(written(tmp_path / "a.xml", content))
    assert (first.doc_id, first.title, first.genre, first.date, first.meta) == (
        "a1",
        "One",
        "news",
        "1991-05-30",
        {"score": "5"},
    )
    assert second.doc_id == "a/2" and texts(tmp_path, content) == ["Peru won.", "Buy.", "Chile lost."]
    own = {
        "document": "article[@id]",
        "text": "title | body",
        "skip": "*[@kind='ad']",
        "metadata": {"id": "score", "kind": "aside/@kind"},
    }
    [document] = read(tmp_path / "a.xml", xml=own)
    assert ([p.text for p in document.passages], document.doc_id, document.meta["kind"]) == (
        ["One", "Peru won."],
        "5",
        "ad",
    )


TREC = """<DOC>\n<DOCNO> FT-1 </DOCNO><DATE>910514</DATE><HEADLINE>AT&T up</HEADLINE>
<TEXT><F P=100>R&amp;D</F> in Peru.</TEXT></DOC>
<DOC id="NYT_19940701.0001" type="story"><DATELINE>LIMA</DATELINE><TEXT><P>One.<P>Two.</TEXT></DOC>"""


def test_documents_with_no_root(tmp_path):
    documents = read(written(tmp_path / "ft911_1", TREC))
    assert [(d.doc_id, d.date, [p.text for p in d.passages]) for d in documents] == [
        ("FT-1", "1991-05-14", ["AT&T up", "R&D in Peru."]),
        ("NYT_19940701.0001", "1994-07-01", ["One.", "Two."]),
    ]
    with pytest.raises(InputError, match="cut short"):
        texts(tmp_path, TREC[:-15], "ft911_1")


def test_vertical(tmp_path):
    content = '<doc id="d1" year="1999">\n<s>\nR&D\tNN\n&lt;\tSYM\nPeru\tNP\n<g/>\n-led\tJJ\n</s>\n'
    content += "<s>\n<\tSYM\nNo\tUH\n</s>\n</doc>\n"
    [document] = read(written(tmp_path / "a.vert", content))
    assert (document.doc_id, document.date, [p.text for p in document.passages]) == (
        "d1",
        "1999",
        ["R&D < Peru-led", "< No"],
    )


BOMB = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))


@pytest.mark.parametrize(
    "content, cause",
    [
        (f'<!DOCTYPE TEI [<!ENTITY e0 "ha">{BOMB}]>' + TEI.format("<p>&e10;</p>"), "past a limit"),
        (TEI.format("<div>" * 300 + "x" + "</div>" * 300), "limit"),
        ('<!DOCTYPE TEI [<!ENTITY x SYSTEM "secret.txt">]>' + TEI.format("<p>&x;</p>"), "Entity 'x'"),
        (
            TEI.format('<xi:include xmlns:xi="http://www.w3.org/2001/XInclude" parse="text" href="secret.txt"/>'),
            "XInclude",
        ),
        (TEI.format('<xi:include xmlns:xi="http://www.w3.org/2001/XInclude" href="../secret.xml"/>'), "XInclude"),
        (TEI.format('<xi:include xmlns:xi="http://www.w3.org/2001/XInclude" href="link.xml"/>'), "XInclude"),
        (TEI.format('<xi:include xmlns:xi="http://www.w3.org/2001/XInclude" href="a.xml"/>'), "includes itself"),
        (TEI.format("<p>AT&T</p>"), "line 3: not well-formed"),
        (TEI.format("<p>One</p>")[:-6], "not well-formed"),
    ],
    ids=lambda value: value[:12],
)
def test_refusals(tmp_path, content, cause):
    written(tmp_path / "in/secret.txt", "Classified")
    (tmp_path / "in/link.xml").symlink_to(written(tmp_path / "secret.xml", "<p>Classified</p>"))
    with pytest.raises(InputError, match=cause):
        texts(tmp_path, content, "in/a.xml")
