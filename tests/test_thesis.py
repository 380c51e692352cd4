import pytest

from nebmr.resolve import thesis
from tests.support import hand_parsed


@pytest.mark.parametrize(
    "tree, base_class, rule, label, evidence",
    [
        (
            "*Fujitsu/x/PROPN/2/nsubj talks/talk/VERB/0/root",
            "organisation",
            "agent",
            "organisation-for-members",
            "verb.communication",
        ),
        ("*Peru/x/PROPN/2/nsubj remains/remain/VERB/0/root", "location", "agent", "literal", "copular"),
        ("*Peru/x/PROPN/3/nsubj is/be/AUX/3/cop big/big/ADJ/0/root", "location", "agent", "literal", "copular"),
        (
            "accuse/accuse/VERB/0/root *Peru/x/PROPN/1/obj",
            "location",
            "predicate-or-passive",
            "place-for-people",
            "object of 'accuse'",
        ),
        (
            "*Rioja/x/PROPN/2/nsubj:pass drunk/drink/VERB/0/root",
            "location",
            "predicate-or-passive",
            "place-for-product",
            "verb.consumption",
        ),
        (
            "admire/admire/VERB/0/root *Peru/x/PROPN/1/obj",
            "location",
            "predicate-or-passive",
            "literal",
            "verb.emotion",
        ),
        (
            "*IBM/x/PROPN/2/compound Rome/x/PROPN/3/compound decision/decision/NOUN/0/root",
            "organisation",
            "compound",
            "organisation-for-members",
            "'decision'",
        ),
        ("*IBM/x/PROPN/2/compound factory/factory/NOUN/0/root", "organisation", "compound", "mixed", "noun.artifact"),
        (
            "*IBM/x/PROPN/2/compound spokesman/spokesman/NOUN/0/root",
            "organisation",
            "compound",
            "literal",
            "noun.person",
        ),
        ("talk/talk/VERB/0/root to/to/ADP/3/case *IBM/x/PROPN/1/obl", "organisation", "default", "literal", "no rule"),
        ("*Peru/x/PROPN/2/nsubj zorbs/zorb/VERB/0/root", "location", "default", "literal", "no rule"),
        ("*Ann/x/PROPN/2/nsubj talks/talk/VERB/0/root", "person", "default", "literal", "no rule"),
    ],
)
def test_rules_in_order(tree, base_class, rule, label, evidence):
    [decision] = thesis.resolve([hand_parsed(tree, base_class)])
    assert (decision.rule, decision.label) == (rule, label)
    assert evidence in decision.reason
    assert bool(decision.relations) == (label != "literal")
