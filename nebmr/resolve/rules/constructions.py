"""Rules for set constructions. They come first, since each outweighs the name's grammatical role."""

from __future__ import annotations

import re

from nebmr import grammar, scheme
from nebmr.grammar import Word
from nebmr.lexicon import wordnet
from nebmr.resolve.engine import Verdict
from nebmr.resolve.rules.relations import stands_for
from nebmr.resolve.rules.uses import DESCRIBED, Use
from nebmr.scheme import LOCATION, ORGANISATION, PERSON

SCORE = re.compile(r"\d{1,2}")
PRICE_MOVE = re.compile(r",? ?(\w+ ){1,3}[\d.,/½¼¾]+ ?(p|pence)? (to |at |higher|lower)(at )?([\d.,½¼¾]+ ?p\b|\W)")
NEXT_TO = frozenset({"outside", "inside", "opposite", "near", "past", "beside", "round", "next to"})
SHOPPERS = frozenset({"i", "we", "you", "he", "she"})
BARE_ROLES = (grammar.SUBJECT, grammar.PASSIVE_SUBJECT, grammar.OBJECT, grammar.PREPOSITIONAL)
COUNTING = ("indefinite", "numeral", "possessive", "demonstrative")


def naming(use: Use) -> Verdict | None:
    """A colony then called Rhodesia. The name Volvo. British Aerospace (BAe)."""
    name, words, start = use.mention.pm.name, use.mention.words, use.mention.pm.token_start
    before = words[start - 1] if start else None
    if use.base_class == PERSON or not before:
        return None
    if before.xpos == "VBN" and before in use.classes["naming"] and not before.dependent("aux"):
        cue = before.form
    elif (cue := f"{use.beside(-2)} {use.beside(-1)}") in ("known as", "the name", "the word", "( formerly"):
        cue = cue.lstrip("( ")
    elif (before.form, use.beside(1)) == ("(", ")") and _abbreviates(name, words[: start - 1]):
        return stands_for("object-for-name", use, "an abbreviation, given in brackets after the full name")
    else:
        return None
    return stands_for("object-for-name", use, f"after '{cue}', the name is mentioned and not used")


def _abbreviates(name: str, before: list[Word]) -> bool:
    initials = "".join(word.form[0] for word in before if word.form[0].isupper())
    capitals = "".join(filter(str.isupper, name))
    return len(capitals) > 1 and initials.endswith(capitals)


def depiction(use: Use) -> Verdict | None:
    """She coloured France green on the map."""
    is_on_map = any(word.lemma in ("map", "globe", "atlas", "logo") for word in use.mention.words)
    if use.role == grammar.OBJECT and use.base_class != PERSON and is_on_map and use.governed_by("depicting"):
        return stands_for("object-for-representation", use, f"{use}, done to an image")
    return None


def share_price(use: Use) -> Verdict | None:
    """BP slipped 4p to 261p. Glaxo, up 3 at 790p."""
    if use.base_class != ORGANISATION or use.through or use.role in (grammar.MODIFIER, grammar.POSSESSOR, DESCRIBED):
        return None
    amounts = use.governor.dependents("obj", "obl", "obl:unmarked") if use.governor else []
    is_priced = use.is_actor and use.governed_by("price_moving") and any(a in use.classes["price"] for a in amounts)
    if is_priced or PRICE_MOVE.match(use.mention.text, use.mention.pm.char_end):
        return stands_for("organisation-for-index", use, "followed by a movement in price")
    return None


def sports_result(use: Use) -> Verdict | None:
    """Oldham 1, Coventry 3. Wales v Scotland."""
    if use.base_class == PERSON or use.through or use.role == DESCRIBED:
        return None
    words, pattern = use.mention.words, scheme.PEOPLE_PATTERN[use.base_class]
    scored = [n for n in range(1, len(words)) if SCORE.fullmatch(words[n].form) and words[n - 1].entity]
    is_line = len(scored) > 1 and not any(word.upos in ("VERB", "ADP") and word.form.islower() for word in words)
    if is_line and use.mention.pm.token_end in scored and use.beside(2) not in ("%", "per"):
        return stands_for(pattern, use, "a side in a line of scores")
    if use.base_class == LOCATION and {use.beside(-1), use.beside(1)} & {"v", "vs", "vs.", "versus"}:
        return stands_for(pattern, use, "a side in a contest")
    return None


def event(use: Use) -> Verdict | None:
    """Nothing was the same after Suez. Another Vietnam. In the aftermath of Enron."""
    if use.base_class == PERSON:
        return None
    is_rank = any(
        word.xpos in ("JJS", "RBS") or word.lemma in ("second", "third", "name") for word in use.mention.words
    )
    is_dated = use.preposition in ("since", "during") or (
        use.preposition in ("after", "before") and use.base_class == LOCATION and not is_rank
    )
    if is_dated or (use.preposition == "of" and use.governed_by("time")):
        return stands_for(scheme.EVENT_PATTERN[use.base_class], use, f"{use}, which asks for a time or an event")
    if use.base_class == LOCATION and use.beside(-1) == "another" and use.role != grammar.MODIFIER:
        return stands_for("place-for-event", use, "'another' asks for something that can recur")
    return None


def counted_product(use: Use) -> Verdict | None:
    """He drove a Volvo. Two Fords. Her old Peugeot."""
    pm = use.mention.pm
    if use.base_class != ORGANISATION or use.role in (grammar.MODIFIER, DESCRIBED) or use.through:
        return None
    if pm.name_class != "company" and (
        len(use.mention.name) > 1 or pm.name.isupper() or not use.governed_by("handling")
    ):
        return None  # "A new Parliament", "their Labour Party": only makers have products.
    is_counted = pm.determiner in COUNTING or (pm.number == "plural" and not use.is_in_sport)  # "Rovers" are a club.
    if is_counted and _stands_alone(use) and use.role != grammar.POSSESSOR:
        how = (
            "in the plural"
            if pm.number == "plural"
            else f"with a {pm.determiner} determiner".replace("a ind", "an ind")
        )
        is_shop = use.governor is not None and use.governor.lemma in ("open", "opening", "build")
        pattern = "organisation-for-facility" if is_shop else "organisation-for-product"
        return stands_for(pattern, use, f"{how}, the name is a count noun")
    return None


def handled_product(use: Use) -> Verdict | None:
    """She parked the Daimler. The Mercedes pulled up. A bottle of Bordeaux. Reading the Mirror."""
    if use.base_class == PERSON:
        return None
    pattern, is_definite = scheme.PRODUCT_PATTERN[use.base_class], use.mention.pm.determiner == "definite"
    is_company = use.mention.pm.name_class == "company" and len(use.mention.name) == 1
    is_part = use.base_class == ORGANISATION and use.governed_by("part_of_product")
    if use.preposition == "of" and (is_part or use.governed_by("measure")):
        return stands_for(pattern, use, f"{use}, a measure or part of a product")
    is_handled = use.governed_by("consuming") or (use.base_class == ORGANISATION and use.governed_by("handling"))
    if use.role == grammar.OBJECT and is_handled and use.mention.pm.name_class != "country":
        return stands_for(pattern, use, f"{use}, which is done to a product")
    if use.base_class == ORGANISATION and is_definite and use.is_actor and use.governed_by("vehicle_moving"):
        return stands_for(pattern, use, f"{use}, which a vehicle does")
    is_bare = use.role in BARE_ROLES and not use.through
    if is_company and is_definite and is_bare and _stands_alone(use) and not use.governed_by("saying_or_thinking"):
        return stands_for(pattern, use, "with 'the', a company's name is a count noun")
    return None


def premises(use: Use) -> Verdict | None:
    """Outside Woolworths. We went to Tesco."""
    if use.mention.pm.name_class != "company" or use.role != grammar.PREPOSITIONAL:
        return None
    subject = use.governor.dependent("nsubj") if use.governor else None
    is_errand = use.governed_by("going") and (use.preposition == "in" or bool(subject and subject.lemma in SHOPPERS))
    if use.preposition in NEXT_TO or (use.preposition in ("to", "in", "into") and is_errand):
        return stands_for("organisation-for-facility", use, f"{use}, which asks for a place")
    return None


def work_of_author(use: Use) -> Verdict | None:
    """She reads Shakespeare. A volume of Keats."""
    is_read = use.role == grammar.OBJECT and use.governed_by("reading_works") and not _has_second_object(use)
    is_bound = use.preposition in ("of", "from") and use.governed_by("work_of_art")
    is_famous = _is_a(use, "writer.n.01", "scholar.n.01", "scientist.n.01")
    if (is_read and (is_famous or use.governor and use.governor.lemma == "read")) or (is_bound and is_famous):
        return stands_for("author-for-work", use, f"{use}, which asks for a text")
    return None


def work_of_artist(use: Use) -> Verdict | None:
    """A Picasso. They played Schubert."""
    is_counted = use.mention.pm.determiner in COUNTING or use.mention.pm.number == "plural"
    if is_counted and use.role != grammar.MODIFIER and _is_a(use, "painter.n.01", "sculptor.n.01", "old_master.n.01"):
        return stands_for("artist-for-work", use, "an artist's name as a count noun")
    is_heard = use.role == grammar.OBJECT or use.preposition == "to"
    if is_heard and use.governed_by("playing_works") and _is_a(use, "composer.n.01"):
        return stands_for("artist-for-work", use, f"{use}, which asks for music")
    return None


def _stands_alone(use: Use) -> bool:
    """Whether the determiner is the name's own, and not that of "an IBM 3330" or "its partner IBM"."""
    pm, words = use.mention.pm, use.mention.words
    is_modifier = any(word.upos in ("NOUN", "PROPN", "NUM") for word in words[pm.token_end :][:1])
    return not is_modifier and not any(w.upos == "NOUN" or w.xpos == "POS" for w in words[: pm.token_start][-1:])


def _has_second_object(use: Use) -> bool:
    return bool(use.governor and len(use.governor.dependents("obj", "iobj")) > 1)


def _is_a(use: Use, *kinds: str) -> bool:
    name = use.mention.pm.name
    senses = wordnet.senses(name, "n") or wordnet.senses(name.removesuffix("s"), "n")
    return any(wordnet.synset(kind) in wordnet.ancestors(sense.synset) for sense in senses for kind in kinds)
