"""The test that spares most sentences from the networks: could there be a name in it?"""

from __future__ import annotations

from collections.abc import Iterable

# Words whose capital says only that a sentence starts. None may be a likely name on its own ("May", "Will",
# "Next"), and their all-capital spellings ("US", "WHO") are not covered.
ORDINARY = frozenset(
    """A About According Actually After Afterwards Again Against Ah Aha All Almost Along Already Alright Also
    Although Always Am Among An And Another Any Anybody Anyone Anything Anyway Apart Are Around As Ask At Aye Be
    Because Before Behind Being Besides Between Both But By Bye Ca Can Certainly Christmas Clearly Come
    Consequently Consider Cos Could Despite Did Do Does During Each Eh Either Er Erm Even Eventually Ever Every
    Everybody Everyone Everything February Few Fig Figure Finally For Four Friday From Further Furthermore Get
    Give Given Go Going Good Got Ha Had Has Have Having He Hello Hence Her Here Hey Hi His Hm How However I If
    In Indeed Inside Instead Into Is It Its January July Just Last Later Leave Let Like Listen Look Lovely Make
    Many Maybe Me Meanwhile Mhm Might Mm Monday More Moreover Most Much Mum Mummy Must My Neither Never
    Nevertheless No Nobody None Nor Not Note Nothing November Now Obviously October Of Often Oh Okay On Once
    One Only Ooh Or Other Others Otherwise Our Out Outside Over Pardon People Perhaps Please Probably Put Quite
    Rather Really Right Saturday Say Second See September Several Shall She Should Similarly Since So Some
    Somebody Someone Something Sometimes Soon Sorry Still Such Suddenly Sunday Suppose Sure Surely Table Take
    Tell Thank Thanks That The Their Then There Therefore These They Think This Those Though Three Through
    Thursday Thus To Today Together Too Try Tuesday Two Um Under Unfortunately Unless Until Up Very Wait Was We
    Wednesday Well Were What Whatever When Where Whereas Whether Which While Who Whose Why With Within Without
    Wo Would Yeah Yep Yes Yesterday Yet You Your December""".split()
)


def may_hold_name(tokens: Iterable[str]) -> bool:
    """
    >>> may_hold_name(["Britain", "signed"]), may_hold_name(["Then", "I", "signed"])
    (True, False)
    """
    return any(token != token.lower() and token not in ORDINARY for token in tokens)
