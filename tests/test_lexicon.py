import pytest
from hypothesis import given
from hypothesis import strategies as st

from nebmr.lexicon import lesk, wordnet
from tests.support import command


def test_senses_come_in_wordnets_order_with_their_keys():
    assert [(s.key, s.group) for s in wordnet.senses("have", "v")[:2]] == [
        ("have%2:40:00::", "verb.possession"),
        ("have%2:42:00::", "verb.stative"),
    ]
    assert wordnet.senses("zzzz", "n") == wordnet.senses("", "n") == ()


def test_ancestors_reach_through_instances():
    assert wordnet.synset("national_capital.n.01") in wordnet.ancestors(wordnet.synset("paris.n.01"))
    assert wordnet.synset("paris.n.99") is wordnet.synset("nonsense") is None


def test_a_shared_phrase_scores_its_length_squared():
    assert [lesk.overlap(lesk.runs([[1, 2, 3, 4]]), lesk.runs([g])) for g in ([2], [2, 3], [1, 2, 3], [3, 1])] == [
        1,
        4,
        9,
        2,
    ]
    assert lesk.overlap(lesk.runs([[1], [2]]), lesk.runs([[1, 2]])) == 2


@given(st.lists(st.lists(st.integers(0, 70_000), max_size=6), min_size=1, max_size=4))
def test_runs_are_the_distinct_phrases_within_glosses(glosses):
    phrases = {tuple(g[n : n + k]) for g in glosses for k in (1, 2, 3) for n in range(len(g) - k + 1)}
    assert len(lesk.runs(glosses)) == len(phrases)


@pytest.mark.parametrize("context, group", [("river slope", "noun.object"), ("loan mortgage", "noun.group")])
def test_lesk_follows_the_context(context, group):
    assert lesk.best_sense([("bank", "n"), *((word, "n") for word in context.split())], 0).group == group


def test_building_the_lexicon_without_wordnet_says_how_to_get_it(tmp_path):
    result = command("train", "lexicon", "-o", tmp_path / "w.parquet", env={"HOME": str(tmp_path)})
    assert result.returncode == 1 and "nltk.downloader wordnet" in result.stderr
