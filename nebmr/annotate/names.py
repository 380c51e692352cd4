"""From the name finder's tags to names, and from names in a tree to possible metonymies."""

from __future__ import annotations

from collections.abc import Sequence

from nebmr import grammar, scheme
from nebmr.annotate import gazetteer
from nebmr.annotate.name_list import NameList
from nebmr.grammar import Word
from nebmr.records import PM, Sentence, Span

# CoNLL's tags and OntoNotes'. A facility ("Heathrow") is a location, as in CoNLL.
BASE_CLASS = dict.fromkeys(["LOC", "GPE", "FAC", "LOCATION"], scheme.LOCATION) | {
    "ORG": scheme.ORGANISATION,
    "ORGANIZATION": scheme.ORGANISATION,
    "PER": scheme.PERSON,
    "PERSON": scheme.PERSON,
}
TITLES = frozenset("Mr Mrs Ms Miss Dr Sir Dame Lord Lady Admiral Captain Colonel Sergeant Professor".split())


def spans(forms: Sequence[str], tags: Sequence[str]) -> list[Span]:
    """Names in word positions, without the article and possessive marker that OntoNotes takes in."""
    found, start = [], 0
    for n, tag in enumerate(tags):
        if tag[0] in "BS":
            start = n
        if tag[0] in "ES" and tag[2:] in BASE_CLASS:
            end = n + 1
            start += forms[start].lower() == "the" and forms[start + 1 : end] != ["Hague"]
            end -= forms[n].lower() in ("'s", "'")
            if any(character.isalpha() for form in forms[start:end] for character in form):
                is_titled = start > 0 and forms[start - 1].rstrip(".") in TITLES
                found.append(Span(start, end, scheme.PERSON if is_titled else BASE_CLASS[tag[2:]]))
    return found


def overlaid(found: list[Span], given: list[Span], within_longer: bool) -> list[Span]:
    """Given names displace found ones; unless `within_longer`, not one that is longer and contains them."""
    if not within_longer:
        longer = [(f, g) for f in found for g in given if f.start <= g.start and g.end <= f.end and f[:2] != g[:2]]
        given = [g for g in given if all(g is not inner for _, inner in longer)]
    return sorted(given + [f for f in found if not any(f.start < g.end and g.start < f.end for g in given)])


def possible_metonymy(sentence: Sentence, words: list[Word], span: Span, names: NameList) -> PM:
    phrase = words[span.start : span.end]
    start, end = phrase[0].start, phrase[-1].end
    name = sentence.text[start:end]
    entry = names.look_up(name, span.base_class)
    head = grammar.unite(phrase)
    attachment = grammar.attachment(head)
    governor = "be" if attachment.is_copular else attachment.governor.lemma if attachment.governor else None
    # "The United States", "Philips" and "Leeds" are plural in form only, whatever the tagger says.
    determiner = grammar.determiner(head, span.start)
    is_counted = phrase[-1].xpos in ("NNS", "NNPS") and determiner in ("numeral", "quantifier", "demonstrative")
    is_plural = is_counted or (span.base_class == scheme.ORGANISATION and gazetteer.is_plural(name))
    return PM(
        f"{sentence.doc_id}:{sentence.offset + start}-{sentence.offset + end}",
        sentence.doc_id,
        sentence.sentence,
        start,
        end,
        span.start,
        span.end,
        name,
        entry.canonical,
        span.base_class,
        entry.name_class,
        attachment.role,
        governor,
        attachment.preposition,
        determiner,
        "plural" if is_plural else "singular",
    )
