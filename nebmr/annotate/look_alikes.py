"""What the name finder takes for a place or an organisation, and the rest of the text shows to be something else."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache

from nebmr.annotate import gate, gazetteer
from nebmr.lexicon import wordnet
from nebmr.records import Span
from nebmr.scheme import LOCATION, ORGANISATION, PERSON

Found = Sequence[tuple[Sequence[str], list[Span]]]  # each sentence's words and names
PERSON_MAJORITY = 3  # to one. Less would also sweep up villages and clubs that the finder is unsure of.
# What follows an author or a litigant: "Perkal (1988)", "(Newnham, 1986)", "Gilder and Slater (1978)", "Rylands v."
YEAR = r"(1[89]|20)\d\d[a-e]?"
CITED = re.compile(rf"((&|and) [A-Z]\S+ )?(et al|\( {YEAR} [a-e,:;)]|,? ?{YEAR}( [a-e])?( , \d+)? [;:)])")
NO_NAME = re.compile(
    r"[A-Z]( and [A-Z])?|I[IVX]+|V?I+|\w+(aceae|idae|inae|eae|ptera|phyta)|(.* )?\w+ists"  # labels, taxa, adherents
    r"|.*(ANON|UNCLEARWORD).*"  # the Spoken BNC2014's placeholders
)
ABBREVIATION = re.compile(r" \(([A-Z]{2,5})s?\)")


def correct(sentences: Found, text: str) -> None:
    """`sentences` are those of one stretch that may hold names, and `text` is all of it."""
    terms, is_common = _abbreviated_terms(text), cache(lambda word: f" {word.lower()} " in text)
    inner = {forms[s.start] for forms, found in sentences for s in found if s.start and forms[s.start - 1].isalnum()}
    for forms, found in sentences:
        kept = []
        for span in found:
            if span.base_class != PERSON and span.end - span.start > 1 and "".join(forms).isupper():
                span = _subject_of_headline(forms, span)
            name, after = " ".join(forms[span.start : span.end]), " ".join(forms[span.end : span.end + 7])
            if span.base_class != PERSON and not _is_well_known(name):
                if NO_NAME.fullmatch(name) or name.removesuffix("s") in terms or after.startswith(("spp", "sp.")):
                    continue
                if name in gate.ORDINARY or _is_adjective(name):
                    continue
                if span.start == 0 and name.istitle() and name.isalpha() and name not in inner and is_common(name):
                    continue  # Its capital only opens the sentence.
                if name.istitle() and (span.end - span.start == 1 or "&" in name) and CITED.match(after):
                    span = span._replace(base_class=PERSON)
            elif "ANON" in name:
                continue
            kept.append(span)
        found[:] = kept
    _keep_persons(sentences)


def _subject_of_headline(forms: Sequence[str], span: Span) -> Span:
    """In capitals, "BRITAIN SIGNS TREATY" looks like one long name. A well-known name and a verb give it away."""
    for end in range(span.start + 1, span.end):
        verb = forms[end].lower()
        counts = [sum(s.frequency for s in wordnet.senses(verb.removesuffix("s"), part)) for part in "vn"]
        for base_class in (LOCATION, ORGANISATION) if 2 * counts[0] > counts[1] and end < len(forms) - 1 else ():
            if gazetteer.look_up(" ".join(forms[span.start : end]), base_class).name_class != gazetteer.OTHER:
                return Span(span.start, end, base_class)
    return span


def _abbreviated_terms(text: str) -> set[str]:
    """The VT of "ventricular tachycardia (VT)", whose words have no capitals."""
    terms = set()
    for match in ABBREVIATION.finditer(text):
        before = re.split(r"[ -]", text[max(0, match.start() - 80) : match.start()])[-len(match[1]) :]
        initials = "".join(word[:1] for word in before)
        if initials[1:].islower() and match[1][0] in initials.upper():
            terms.add(match[1])
    return terms


def _keep_persons(sentences: Found) -> None:
    """One sense a discourse: a word that is nearly always a person's name in a text is not now and then a place's.

    A novel's characters would otherwise turn into towns after "to" and "at", and authors into firms.
    """
    balance: Counter[str] = Counter()
    for forms, found in sentences:
        for start, end, base_class in found:
            if base_class == PERSON:
                balance.update({forms[start], forms[end - 1]})
            elif end - start == 1:
                balance[forms[start]] -= PERSON_MAJORITY
    for forms, found in sentences:
        for n, (start, end, _) in enumerate(found):
            if end - start == 1 and balance[forms[start]] > PERSON_MAJORITY and not _is_well_known(forms[start]):
                found[n] = Span(start, end, PERSON)


def _is_well_known(name: str) -> bool:
    """Jordan, Washington and Ford can share a text with people of those names."""
    return any(gazetteer.look_up(name, c).name_class != gazetteer.OTHER for c in (LOCATION, ORGANISATION))


@lru_cache(50_000)
def _is_adjective(name: str) -> bool:
    """Such as "Kentish" and "Wordsworthian"."""
    if not name.endswith(("ish", "ian", "ese", "ean", "ic")) or any(
        sense.group in ("noun.location", "noun.group", "noun.object") for sense in wordnet.senses(name, "n")
    ):
        return False
    return any(name in wordnet.field("lemmas", sense.synset) for sense in wordnet.senses(name, "a"))
