import re

import pytest

import nebmr
from nebmr import scheme
from nebmr.resolve.rules import Rules
from tests.support import hand_parsed

PEOPLE, MEMBERS = scheme.PEOPLE_PATTERN.values()
CASES = [
    ("It was then known as [Rhodesia].", "naming", "object-for-name"),
    ("She drew [France] on the map.", "depiction", "object-for-representation"),
    ("[Glaxo] rose 12p to 790p.", "share-price", "organisation-for-index"),
    ("[Norwich] 1, Coventry 3.", "sports-result", PEOPLE),
    ("Nothing was the same after [Vietnam].", "event", "place-for-event"),
    ("The law changed in the aftermath of [Enron].", "event", "organisation-for-event"),
    ("He bought a [Volvo].", "counted-product", "organisation-for-product"),
    ("They own two [Fords].", "counted-product", "organisation-for-product"),
    ("We opened a bottle of [Bordeaux].", "handled-product", "place-for-product"),
    ("I met her outside [Woolworths].", "premises", "organisation-for-facility"),
    ("He scored two goals against [Wales].", "team", PEOPLE),
    ("[IBM] announced a loss.", "speaker-or-thinker", MEMBERS),
    ("The plan was rejected by [France].", "speaker-or-thinker", PEOPLE),
    ("Spain and [France] refused.", "speaker-or-thinker", PEOPLE),
    ("[France] seems to agree.", "speaker-or-thinker", PEOPLE),
    ("[IBM] owns the plant.", "firm-in-business", "literal"),
    ("[Leeds] lies on a river.", "state-or-change", "literal"),
    ("[Britain] sent troops.", "actor", PEOPLE),
    ("[France] is anxious to settle.", "copula", PEOPLE),
    ("[Nepal] is beautiful.", "copula", "literal"),
    ("They accused [France] of cheating.", "addressee", PEOPLE),
    ("They attacked [Israel]'s handling of the crisis.", "possessor", PEOPLE),
    ("We sailed along [Britain]'s coast.", "possessor", "literal"),
    ("Talks with [Syria] have stalled.", "partner", PEOPLE),
    ("The birth rate is lower than [Sweden].", "yardstick", "othermet"),
    ("They arrived in [Nigeria].", "locative", "literal"),
    ("[BT], the telephone company, announced a loss.", "speaker-or-thinker", "mixed"),
    ("They flew to [Libya], which had refused the request.", "speaker-or-thinker", "mixed"),
    ("She often reads [Shakespeare].", "work-of-author", "author-for-work"),
    ("They sold a [Picasso].", "work-of-artist", "artist-for-work"),
    ("[Shakespeare] died in 1616.", "default", "literal"),
]


def decide(marked, **options):
    name = re.search(r"\[(.*)]", marked)[1]
    explained = nebmr.explain(re.sub(r"[][]", "", marked), resolvers="rules", classes=scheme.BASE_CLASSES, **options)
    return next(e.decisions["rules"] for e in explained if e.pm.name == name)


@pytest.mark.parametrize("text, rule, label", CASES)
def test_rules_on_real_parses(text, rule, label):
    decision = decide(text)
    assert (decision.rule, decision.label) == (rule, label), decision.reason


def test_the_cases_reach_every_pattern():
    assert {label for _, _, label in CASES} >= {p for patterns in scheme.PATTERNS.values() for p in patterns}


@pytest.mark.parametrize(
    "text, subtype, referent",
    [
        ("[France] signed the treaty.", "Off", "the government of France"),
        ("[Britain] signed the treaty.", "Off", "the government of the United Kingdom"),
        ("[Moscow] denied the report.", "CapGov", "the government seated in Moscow"),
        ("[England] won the cup.", "Org", "a team or other organisation from England"),
        ("[Scotland] voted for change.", "Pop", "the population of Scotland"),
        ("[France] waited.", None, "people of France"),
        ("He drove a [Volvo].", None, "a product of Volvo"),
    ],
)
def test_subtypes_and_referents(text, subtype, referent):
    [relation] = decide(text).relations
    assert (relation.subtype, relation.referent) == (subtype, referent)


def test_the_neighbouring_sentence_can_show_a_team():
    assert decide("It was a poor cup match. He played well for [Wales].").label == PEOPLE
    assert decide("It was a poor concert. He played well for [Wales].").label == "literal"


def test_object_control_and_a_mistagged_headline():
    controlled = hand_parsed("got/get/VERB/0/root *Peru/x/PROPN/1/obj to/to/PART/4/mark agree/agree/VERB/1/xcomp")
    headline = hand_parsed("*Peru/x/PROPN/3/compound denies/denies/NOUN/3/compound report/report/NOUN/0/root")
    first, second = Rules()([controlled, headline])
    assert first.label == PEOPLE and "controlled by 'get'" in first.reason
    assert second.label == PEOPLE and "'deny' (headline)" in second.reason


def test_classes_generalise_through_wordnet():
    mention = hand_parsed("*Leeds/x/PROPN/2/nsubj grumbled/grumble/VERB/0/root")
    rules = Rules()
    assert "grumble" not in rules.knowledge.classes["saying_or_thinking"].words
    assert rules.decide(mention).label == PEOPLE


def test_a_users_word_classes(tmp_path):
    path = tmp_path / "classes.toml"
    path.write_text('[saying_or_thinking]\nadd = ["Lie"]')
    assert decide("[Leeds] lies on a river.", word_classes=path).label == PEOPLE
    for content, cause in [
        ("[sayings]", "no rule uses"),
        ('[sport]\nwordnet = "game.n.99"', "no synset"),
        ("[", "TOML"),
    ]:
        path.write_text(content)
        with pytest.raises(nebmr.InputError, match=cause):
            Rules(path)
