"""The fast path: gate, then names, then a parse only where a wanted name was found."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, groupby, pairwise
from pathlib import Path
from time import perf_counter

import numpy as np
import torch

from nebmr import grammar
from nebmr.annotate import gate, look_alikes, model_folders, names, pieces, words
from nebmr.annotate.name_list import ListedName, NameList, awkward_companies
from nebmr.annotate.networks import loading, parser, recogniser, tagger, tokenizer
from nebmr.annotate.networks.tokenizer import Offsets
from nebmr.annotate.spotter.model import as_gate
from nebmr.devices import choose_device
from nebmr.records import Parse, Passage, Sentence, Span, Stretch

CHUNK_CHARACTERS = 500_000  # Enough to fill batches of every length, and little enough to keep memory flat.
LONGEST_RECOGNISED, LIKELY_NAME = 1_000, 0.3


@dataclass(slots=True)
class _Candidate:
    """A sentence that passed the gate."""

    sentence: Sentence
    context: str  # the text of its stretch
    offsets: list[Offsets]
    marked: list[Span] | None
    forms: list[str] = field(init=False)
    names: list[Span] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.forms = [words.as_input(self.sentence.text[start:end]) for start, end in self.offsets]


class Annotator:
    def __init__(
        self,
        models: str,
        device: str,
        classes: Sequence[str],
        parse_all: bool = False,
        listed: Sequence[ListedName] = (),
        version: str = "",
        spotter: str | None = None,
    ) -> None:
        self.device = choose_device(device)
        self.processors = loading.load(model_folders.locate(models), self.device, version)
        self.classes, self.parse_all, self.listed = classes, parse_all, NameList(listed)
        self.spotter = as_gate(Path(spotter), version) if spotter else None
        self.companies = NameList(awkward_companies())
        self.seconds = dict.fromkeys(("split", "names", "parse"), 0.0)

    def annotate(self, stretches: Iterable[Stretch]) -> Iterator[list[Sentence]]:
        """Every sentence in order, a chunk at a time, with its parse and PMs where it has any."""
        numbers: Counter[str] = Counter()
        for chunk in _chunks(stretches):
            with torch.inference_mode():
                began = perf_counter()
                sentences, candidates = self._sentences(chunk, numbers)
                candidates = self._spotted(candidates)
                split = perf_counter()
                self._recognise(candidates)
                recognised = perf_counter()
                self._parse([c for c in candidates if not c.sentence.parse and (self.parse_all or self._wanted(c))])
                for candidate in candidates:
                    self._record_names(candidate)
            for step, (start, end) in zip(
                self.seconds, pairwise([began, split, recognised, perf_counter()]), strict=True
            ):
                self.seconds[step] += end - start
            yield sentences

    def _sentences(self, chunk: list[Stretch], numbers: Counter[str]) -> tuple[list[Sentence], list[_Candidate]]:
        raw = [passage.text for stretch in chunk for passage in stretch.passages if passage.tokens is None]
        tokenized = iter(tokenizer.tokenize(self.processors, raw))
        sentences, candidates = [], []
        for stretch in chunk:
            doc_id, offset = stretch.document.doc_id, stretch.offset
            context = "\n".join(passage.text for passage in stretch.passages)
            for paragraph, passage in enumerate(stretch.passages, stretch.first_passage):
                for offsets in [None] if passage.tokens is not None else _split(passage, next(tokenized)):
                    if offsets is None:
                        start, text, tokens = 0, passage.text, passage.tokens or []
                    else:
                        start, text = offsets[0][0], passage.text[offsets[0][0] : offsets[-1][1]]
                        offsets = [(a - start, b - start) for a, b in offsets]
                        tokens = [text[a:b] for a, b in offsets]
                    count = words.count(tokens) if passage.words is None else passage.words
                    place = passage, paragraph, stretch.number
                    sentence = Sentence(doc_id, numbers[doc_id], offset + start, text, count, *place, passage.parse)
                    numbers[doc_id] += 1
                    sentences.append(sentence)
                    if tokens and (self.parse_all or self._passes_gate(passage, tokens)):
                        if given := passage.parse:
                            offsets = list(zip(given.char_start, given.char_end, strict=True))
                        offsets = offsets or words.offsets(text, tokens)
                        candidates.append(_Candidate(sentence, context, offsets, _marked_words(passage, offsets)))
                offset += len(passage.text) + 1
        return sentences, candidates

    def _passes_gate(self, passage: Passage, tokens: list[str]) -> bool:
        if passage.marked is not None:
            return bool(passage.marked)
        return bool(self.spotter) or gate.may_hold_name(tokens) or bool(self.listed.find(tokens))

    def _spotted(self, candidates: list[_Candidate]) -> list[_Candidate]:
        """A job's own gate. In a sentence with no capitals it also restores them, since the name finder needs them."""
        if not self.spotter or not candidates:
            return candidates
        ends, passed = np.cumsum([len(candidate.forms) for candidate in candidates]), []
        for candidate, own in zip(
            candidates, np.split(self.spotter.probabilities([c.forms for c in candidates]), ends), strict=False
        ):
            if (
                own.max() >= self.spotter.threshold
                or self.parse_all
                or candidate.marked
                or self.listed.find(candidate.forms)
            ):
                if not gate.may_hold_name(candidate.forms):
                    candidate.forms = [
                        f[0].upper() + f[1:] if p > LIKELY_NAME else f
                        for f, p in zip(candidate.forms, own, strict=True)
                    ]
                passed.append(candidate)
        return passed

    def _recognise(self, candidates: list[_Candidate]) -> None:
        if not candidates:
            return
        cuts = [pieces.cut(c.forms, longest=LONGEST_RECOGNISED) for c in candidates]
        parts = [c.forms[piece] for c, cut in zip(candidates, cuts, strict=True) for piece in cut]
        tags = iter(recogniser.recognise(self.processors["ner"], parts))
        for candidate, cut in zip(candidates, cuts, strict=True):
            candidate.names = names.spans(candidate.forms, [tag for _ in cut for tag in next(tags)])
        for _, (first, *others) in groupby(candidates, lambda c: (c.sentence.doc_id, c.sentence.stretch)):
            look_alikes.correct([(candidate.forms, candidate.names) for candidate in (first, *others)], first.context)
        for candidate in candidates:
            found = candidate.names
            for listed in (self.companies, self.listed):
                if given := listed.find(candidate.forms):
                    found = names.overlaid(found, given, within_longer=False)
            if candidate.marked:
                found = names.overlaid(found, candidate.marked, within_longer=True)
            candidate.names = found

    def _wanted(self, candidate: _Candidate) -> list[Span]:
        spans = candidate.names if candidate.marked is None else candidate.marked
        return [span for span in spans if span.base_class in self.classes]

    def _parse(self, candidates: list[_Candidate]) -> None:
        if not candidates:
            return
        for candidate in (c for c in candidates if c.sentence.text.isupper()):
            candidate.forms = words.without_capitals(candidate.forms, candidate.names)
        cuts = [pieces.cut(c.forms, c.names) for c in candidates]
        forms = [c.forms[piece] for c, cut in zip(candidates, cuts, strict=True) for piece in cut]
        upos, xpos = tagger.tag(self.processors["pos"], forms)
        lemmas = tagger.lemmatise(self.processors["lemma"], forms, upos)
        trees = parser.parse(self.processors["depparse"], forms, lemmas, upos, xpos)
        parsed = zip(lemmas, upos, xpos, trees, strict=True)
        for candidate, cut in zip(candidates, cuts, strict=True):
            sentence = candidate.sentence
            starts, ends = map(list, zip(*candidate.offsets, strict=True))
            written = [sentence.text[start:end] for start, end in candidate.offsets]
            parse = sentence.parse = Parse(written, starts, ends, [], [], [], [], [], [None] * len(written))
            for piece, (lemma, universal, penn, (heads, deprels)) in zip(cut, parsed, strict=False):
                parse.lemma.extend(lemma)
                parse.upos.extend(universal)
                parse.xpos.extend(penn)
                parse.head.extend(head and head + piece.start for head in heads)
                parse.deprel.extend(deprels)

    def _record_names(self, candidate: _Candidate) -> None:
        sentence = candidate.sentence
        if parse := sentence.parse:
            for start, end, base_class in candidate.names:
                parse.entity[start:end] = [base_class] * (end - start)
            if wanted := self._wanted(candidate):
                tree = grammar.tree(parse)
                found = (names.possible_metonymy(sentence, tree, span, self.listed) for span in wanted)
                sentence.pms = list({pm.pm_id: pm for pm in found}.values())  # Two words may share a token's place.


def _chunks(stretches: Iterable[Stretch]) -> Iterator[list[Stretch]]:
    chunk: list[Stretch] = []
    size = 0
    for stretch in stretches:
        chunk.append(stretch)
        size += sum(len(passage.text) for passage in stretch.passages)
        if size >= CHUNK_CHARACTERS:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


def _split(passage: Passage, sentences: list[list[Offsets]]) -> Sequence[list[Offsets] | None]:
    """The tokenizer's sentences, overruled by the corpus's own sentences and by the edges of marked names."""
    if not passage.is_sentence:
        return sentences
    edges = sorted({edge for span in passage.marked or () for edge in span[:2]})
    bounds = ([start, *(e for e in edges if start < e < end), end] for start, end in chain(*sentences))
    return [[offsets for bound in bounds for offsets in pairwise(bound)]]


def _marked_words(passage: Passage, offsets: list[Offsets]) -> list[Span] | None:
    if passage.marked is None:
        return None
    starts, ends = zip(*offsets, strict=True)
    return [Span(starts.index(start), ends.index(end) + 1, base) for start, end, base in passage.marked]
