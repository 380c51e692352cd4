"""From text to possible metonymies."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nebmr.annotate import gazetteer, look_alikes, names, pieces, words
from nebmr.corpus import stretches
from nebmr.pipeline import direct
from nebmr.pipeline.job import settings
from nebmr.pipeline.order import annotator
from nebmr.records import Document, Passage, Span
from tests.support import demo_passages, hand_parsed


def pms(*passages, **options):
    return [mention.pm for mention in direct.mentions([Document("d", "", list(passages))], settings(**options))]


@pytest.mark.parametrize(
    "tree, role, head, preposition",
    [
        ("*Peru/Peru/PROPN/2/nsubj won/win/VERB/0/root", "subject", "win", None),
        ("*Peru/Peru/PROPN/3/nsubj is/be/AUX/3/cop big/big/ADJ/0/root", "subject", "be", None),
        ("it/it/PRON/3/nsubj is/be/AUX/3/cop *Peru/Peru/PROPN/0/root", "predicate", "be", None),
        ("*Peru/Peru/PROPN/2/nsubj:pass beaten/beat/VERB/0/root", "passive-subject", "beat", None),
        ("beaten/beat/VERB/0/root by/by/ADP/3/case *Peru/Peru/PROPN/1/obl:agent", "agent", "beat", "by"),
        ("*Peru/Peru/PROPN/3/nmod:poss 's/'s/PART/1/case coast/coast/NOUN/0/root", "possessor", "coast", None),
        ("*Peru/Peru/PROPN/2/compound coast/coast/NOUN/0/root", "modifier", "coast", None),
        (
            "went/go/VERB/0/root to/to/ADP/3/case Chile/Chile/PROPN/1/obl and/and/CCONJ/5/cc *Peru/Peru/PROPN/3/conj",
            "prepositional",
            "go",
            "to",
        ),
        ("saw/see/VERB/0/root home/home/NOUN/1/obj *Peru/Peru/PROPN/2/appos", "object", "see", None),
        ("went/go/VERB/0/root to/to/ADP/3/case *New/new/ADJ/1/obl *York/York/PROPN/1/obl", "prepositional", "go", "to"),
        ("*Peru/Peru/PROPN/0/root", "none", None, None),
    ],
)
def test_roles(tree, role, head, preposition):
    pm = hand_parsed(tree).pm
    assert (pm.role, pm.head, pm.preposition) == (role, head, preposition)


def test_ontonotes_spans_lose_their_article_and_possessive():
    forms = ["the", "United", "States", "'s", "Ann", "Monday", "The", "Hague"]
    tags = ["B-GPE", "I-GPE", "I-GPE", "E-GPE", "S-PERSON", "S-DATE", "B-GPE", "E-GPE"]
    assert names.spans(forms, tags) == [(1, 3, "location"), (4, 5, "person"), (6, 8, "location")]


def test_a_name_that_is_mostly_a_person_in_its_text_is_always_one():
    def classes(name, *found):
        sentences = [([name], [Span(0, 1, base_class)]) for base_class in found]
        look_alikes.correct(sentences, "")
        return [spans[0].base_class for _, spans in sentences]

    assert classes("Lorton", "location", *["person"] * 7) == ["person"] * 8
    assert classes("Lorton", "location", "person", "person")[0] == "location"
    assert classes("Jordan", "location", *["person"] * 7)[0] == "location"


@pytest.mark.parametrize(
    "spellings, base_class, canonical, name_class",
    [
        ("US|U.S.|America|the United States|USA", "location", "United States", "country"),
        ("Britain|UK|BRITAIN", "location", "United Kingdom", "country"),
        ("England", "location", "England", "country"),
        ("Beijing|Peking", "location", "Beijing", "capital"),
        ("Darlington|DARLINGTON", "location", "Darlington", "other"),
        ("IBM|IBM Corp|I.B.M.", "organisation", "IBM", "company"),
        ("Ford|Fords|Ford Motor Co", "organisation", "Ford", "company"),
        ("Zorbex Ltd|Zorbex plc", "organisation", "Zorbex", "company"),
        ("World Bank", "organisation", "World Bank", "other"),
    ],
)
def test_canonical_names(spellings, base_class, canonical, name_class):
    entries = {gazetteer.look_up(name, base_class) for name in spellings.split("|")}
    assert entries == {gazetteer.Entry(canonical, base_class, name_class)}


@pytest.mark.parametrize(
    "text, found",
    [
        ("England won the final.", [("England", "location")]),
        ("He drove a Volvo to work.", [("Volvo", "organisation")]),
        ("BRITAIN SIGNS TREATY", [("BRITAIN", "location")]),
        ("FRANCE REJECTS THE PLAN", [("FRANCE", "location")]),
        ("She bought it in Marks and Spencers.", [("Marks and Spencers", "organisation")]),
        ("She works for Shell UK in Aberdeen.", [("Shell UK", "organisation"), ("Aberdeen", "location")]),
        ("Rear Admiral Poland took command.", []),
    ],
)
def test_a_name_keeps_its_base_class(text, found):
    assert [(pm.name, pm.base_class) for pm in pms(Passage(text))] == found


@pytest.mark.parametrize(
    "sentence, text, becomes",
    [
        ("as [Newnham] ( 1986 ) shows", "", "person"),
        ("in [France] ( 1986 )", "", "location"),
        ("with [VT] since", "with ventricular tachycardia (VT) since", None),
        ("the [VT] said", "the Victoria Trust (VT) said", "location"),
        ("[Triangulation] helps", "so triangulation is", None),
        ("[Leeds] won", "", "location"),
        ("the [Lauraceae] of", "", None),
        ("in [Wordsworthian] words", "", None),
        ("to [--ANONplace] then", "", None),
    ],
)
def test_what_only_looks_like_a_name(sentence, text, becomes):
    forms = sentence.split()
    start = next(n for n, form in enumerate(forms) if form[0] == "[")
    found = [Span(start, start + 1, "location")]
    look_alikes.correct([([form.strip("[]") for form in forms], found)], text)
    assert [span.base_class for span in found] == [becomes] * bool(becomes)


def test_a_jobs_own_names_are_found_and_named_its_way():
    listed = [{"name": "Head Office", "base_class": "organisation", "name_class": "unit", "aliases": ["the top floor"]}]
    [pm] = pms(Passage("and then the top floor said no."), names=listed)
    assert (pm.name, pm.canonical, pm.name_class, pm.role) == ("the top floor", "Head Office", "unit", "subject")


def test_the_gate_spares_work_and_loses_no_name_of_the_demo():
    document = Document("d", "", demo_passages())
    gated, whole = (
        [s for chunk in annotator(settings(parse=p)).annotate(stretches.cut([document])) for s in chunk]
        for p in ("names", "all")
    )
    assert [s.pms for s in gated] == [s.pms for s in whole]
    assert all(s.parse for s in whole) and all(bool(s.parse) == bool(s.pms) for s in gated)


def test_names_in_an_over_long_sentence_still_count():
    tokens = "and then we went to New Zealand and it rained a lot".split() * 300
    found = pms(Passage(" ".join(tokens), True, tokens))
    assert [pm.name for pm in found] == ["New Zealand"] * 300
    assert sum(pm.preposition == "to" for pm in found) > 240  # The pieces are still worth parsing.


@given(st.lists(st.sampled_from(["a", "B", ",", "and", "."]), max_size=60), st.integers(0, 60), st.integers(8, 20))
def test_pieces_cover_a_sentence_and_spare_its_names(forms, start, longest):
    cut = pieces.cut(forms, [Span(start, start + 3, "location")], longest)
    assert [form for piece in cut for form in forms[piece]] == forms
    assert all(len(forms[piece]) <= longest and not start < piece.start < start + 3 for piece in cut)


@given(st.text(min_size=1).filter(lambda token: len(token.split()) == 1 and token == token.strip()))
def test_splitting_a_token_loses_no_character(token):
    assert "".join(words.split(token)) == token


@given(st.lists(st.one_of(st.sampled_from(["Britain", "signed", "in", "Paris.", "“IBM’s”"]), st.text()), max_size=12))
def test_any_text_is_kept_whole_and_offsets_point_at_names(parts):
    text = " ".join(" ".join(parts).split())
    document = Document("d", "", [Passage("First."), Passage(text)] if text else [])
    sentences = [s for chunk in annotator(settings()).annotate(stretches.cut([document])) for s in chunk]
    whole = "\n".join(passage.text for passage in document.passages)
    assert "".join("".join(s.text for s in sentences).split()) == "".join(whole.split())
    for pm in (pm for sentence in sentences for pm in sentence.pms):
        start, end = map(int, pm.pm_id.rpartition(":")[2].split("-"))
        assert whole[start:end] == sentences[pm.sentence].text[pm.char_start : pm.char_end] == pm.name
