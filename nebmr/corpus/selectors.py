"""The part of XPath that can be decided when an element opens, so that a file of any size can be streamed."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

NAME = r"(?:[\w.-]+:)?([\w.-]+|\*)"
STEP = re.compile(rf"(//|/)?{NAME}(?:\[@{NAME}(?:\s*=\s*(['\"])(.*?)\4)?\])?")
Open = tuple[str, Mapping[str, str]]  # an element's local name and attributes, with names in lower case
Step = tuple[bool, str, str, str | None]  # whether elements may lie before it; its name, attribute and value


class Selector:
    """
    >>> path = [("book", {}), ("div", {"type": "notes"}), ("p", {"n": "1"})]
    >>> [Selector(text).matches(path) for text in ("p", "div[@type='notes']/p", "book//p", "book/p", "x | p/@n")]
    [True, True, True, False, True]
    """

    def __init__(self, text: str) -> None:
        self.paths: list[tuple[list[Step], str]] = []
        for path in text.split("|"):
            rest, attribute = re.fullmatch(rf"(?:\./)?(.*?)(?:(?:^|/)@{NAME})?", path.strip(), re.S).groups("")  # type: ignore[union-attr]
            found = list(STEP.finditer(rest))
            if "".join(step[0] for step in found) != rest or not (rest or attribute):
                raise ValueError("a selector is made like div/p, body//p, p[@type='x'], a | b or date/@when")
            steps = [(s[1] == "//", s[2].lower(), (s[3] or "").lower(), s[5]) for s in found]
            self.paths.append((steps, attribute.lower()))
        self.last_names = {steps[-1][1] for steps, _ in self.paths if steps}

    def matches(self, path: Sequence[Open]) -> bool:
        if path[-1][0] not in self.last_names and "*" not in self.last_names:
            return False
        return any(steps and _ends_with(path, len(path), steps) for steps, _ in self.paths)

    def attribute(self, path: Sequence[Open], is_document: bool) -> str | None:
        """The attribute to take from the last element: "" for its text, and None if it is not selected."""
        selected = (a for steps, a in self.paths if (_ends_with(path, len(path), steps) if steps else is_document))
        return next(selected, None)


def _ends_with(path: Sequence[Open], end: int, steps: list[Step]) -> bool:
    (tag, attributes), (is_loose, name, attribute, value) = path[end - 1], steps[-1]
    if (
        name not in (tag, "*")
        or attribute
        and (attribute not in attributes or value not in (None, attributes[attribute]))
    ):
        return False
    above = range(1 if is_loose else max(1, end - 1), end)
    return len(steps) == 1 or any(_ends_with(path, n, steps[:-1]) for n in above)
