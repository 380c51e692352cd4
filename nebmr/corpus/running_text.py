"""Gathering a passage from the scraps of text and the tokens that mark-up cuts it into."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from nebmr.records import Passage

CLOSING = re.compile(r"[,.;:?!)\]}%’”…]+|['’](s|re|ve|ll|d|m)|n['’]t", re.I)
OPENING = frozenset("( [ { ‘ “ £ $ € `".split())
SENTENCE_ENDS = frozenset(". ? ! ?! ... …".split())


def joined(tokens: Sequence[str], glued: Sequence[bool] = ()) -> str:
    """Tokens spaced as in print. `glued` marks those that the corpus says follow no space.

    >>> joined('" Britain \\'s ( new ) plan " fails .'.split())
    '"Britain\\'s (new) plan" fails.'
    """
    pieces, is_tight, is_open = [], True, {'"': False, "'": False}
    for n, token in enumerate(tokens):
        if token in is_open:  # After an s, a lone apostrophe is a possessive.
            is_open[token] = not (is_open[token] or token == "'" and n > 0 and tokens[n - 1].endswith("s"))
            is_tight |= not is_open[token]
        is_tight = is_tight or (n < len(glued) and glued[n])
        pieces.append(token if is_tight or (not token.isalnum() and CLOSING.fullmatch(token)) else f" {token}")
        is_tight = token in OPENING or is_open.get(token, False)
    return "".join(pieces)


class RunningText:
    def __init__(self) -> None:
        self.scraps: list[str] = []
        self.tokens: list[str] = []
        self.glued: list[bool] = []
        self.size = 0
        self.is_marked_up = False  # If so, its line breaks are only layout.
        self.next: str | None = None  # "join" or "part": how what comes next meets what came last

    def add(self, text: str) -> None:
        if self.next == "join":
            text = text.lstrip()
        if text:
            is_parted = self.next == "part" and text[0].isalnum() and self.scraps and self.scraps[-1][-1:].isalnum()
            self.scraps.append(f" {text}" if is_parted else text)
            self.size += len(text)
            self.next = None

    def join(self, drop_hyphen: bool = False) -> None:
        """The word goes on, across a line or page."""
        text = "".join(self.scraps).rstrip()
        self.scraps, self.next = [text.rstrip("-\u00ad¬") if drop_hyphen else text], "join"

    def part(self) -> None:
        """Something was left out here: two words must not run together, but punctuation may follow."""
        self.next = self.next or "part"

    def add_token(self, form: str, follows_closely: bool = False) -> None:
        is_glued = follows_closely or self.next == "join"
        self.end_token()
        self.scraps.append(form)
        self.size += len(form)
        self.end_token(is_glued)

    def end_token(self, is_glued: bool = False) -> None:
        """What has been added since the last token is a token too, or several."""
        for n, form in enumerate("".join(self.scraps).split()):
            self.tokens.append(form)
            self.glued.append(is_glued and n == 0)
        self.scraps, self.next = [], None

    def passages(self, is_sentence: bool) -> Iterator[Passage]:
        if not self.tokens:
            if text := " ".join("".join(self.scraps).split()):
                yield Passage(text, is_sentence)
            return
        self.end_token()
        start, tokens = 0, self.tokens
        for end in range(1, len(tokens) + 1):
            if end == len(tokens) or not is_sentence and _ends_sentence(tokens, end):
                yield Passage(joined(tokens[start:end], self.glued[start:end]), True, tokens[start:end])
                start = end


def _ends_sentence(tokens: list[str], end: int) -> bool:
    last = tokens[end - 2] if tokens[end - 1] in "’”)" and end > 1 else tokens[end - 1]
    return last in SENTENCE_ENDS and not CLOSING.fullmatch(tokens[end])
