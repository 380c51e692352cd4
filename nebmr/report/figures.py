"""The report's figures."""

from __future__ import annotations

import io
import warnings
from collections.abc import Sequence
from typing import Any, Literal

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from nebmr import scheme

Row = dict[str, Any]
COLOURS = {scheme.LOCATION: "#1b6ca8", scheme.ORGANISATION: "#c8561b", scheme.PERSON: "#3b8a5a"}
STYLE: Any = {
    "font.family": "sans-serif",
    "font.size": 10,
    "text.parse_math": False,  # A name may hold dollar signs.
    "svg.fonttype": "none",
    "pdf.fonttype": 42,
    "axes.edgecolor": "#b8bcc2",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlelocation": "left",
    "axes.titleweight": "bold",
    "axes.titlesize": 10.5,
    "axes.axisbelow": True,
    "grid.color": "#e7e9ec",
}
LONGEST_LABEL = 32


def _percent(share: float, position: int) -> str:
    return f"{100 * share:.3g}%"


def _panels(rows: Sequence[Row], height: float) -> tuple[Figure, list[tuple[Any, str, list[Row]]]]:
    """One for each base class."""
    classes = [name for name in COLOURS if any(row["base_class"] == name for row in rows)]
    figure = Figure((9, height), layout="constrained")
    panels = []
    for axes, name in zip(figure.subplots(1, len(classes), squeeze=False)[0], classes, strict=True):
        axes.set_title(f"{name.capitalize()}s", color=COLOURS[name])
        panels.append((axes, COLOURS[name], [row for row in rows if row["base_class"] == name]))
    return figure, panels


def dots(rows: Sequence[Row], label: str) -> Figure:
    """A share and its interval on each line. A hollow dot is a small cell, and a diamond the corrected share."""
    lines = max(sum(row["base_class"] == name for row in rows) for name in COLOURS)
    with matplotlib.rc_context(STYLE):
        figure, panels = _panels(rows, 0.95 + lines * (0.42 if "corrected_share" in rows[0] else 0.28))
        for axes, colour, own in panels:
            for y, row in enumerate(own):
                is_corrected = row.get("corrected_share") is not None
                marks = [("share", "ci_low", "ci_high", "o", colour, -0.16 * is_corrected)]
                marks += [("corrected_share", "corrected_low", "corrected_high", "D", "#222222", 0.16)] * is_corrected
                for share, low, high, marker, ink, shift in marks:
                    if row[low] is not None:
                        axes.plot([row[low], row[high]], [y + shift] * 2, color=ink, linewidth=1.6, alpha=0.6)
                    axes.plot(
                        row[share],
                        y + shift,
                        marker,
                        color=ink,
                        markersize=5.5,
                        clip_on=False,
                        markerfacecolor="white" if row["small"] else ink,
                    )
            names = (str(row[label] if row[label] is not None else "(not given)") for row in own)
            axes.set_yticks(
                range(len(own)), [n if len(n) <= LONGEST_LABEL else f"{n[: LONGEST_LABEL - 1]}…" for n in names]
            )
            axes.set(ylim=(lines - 0.4, -0.6), xlabel="share of names", xlim=(0, min(1, axes.get_xlim()[1])))
            axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
            axes.xaxis.set_major_formatter(_percent)
            axes.tick_params(axis="y", length=0, pad=7)
            axes.grid(axis="x")
    return figure


def over_time(rows: Sequence[Row], period: str) -> Figure:
    with matplotlib.rc_context(STYLE):
        figure, panels = _panels(rows, 2.9)
        for axes, colour, own in panels:
            for row in own:
                if row["ci_low"] is not None:
                    axes.plot(
                        [row[period]] * 2, [row["ci_low"], row["ci_high"]], color=colour, linewidth=1.6, alpha=0.5
                    )
                axes.plot(
                    row[period],
                    row["share"],
                    "o",
                    color=colour,
                    markersize=5.5,
                    markerfacecolor="white" if row["small"] else colour,
                )
            axes.set(xlabel=period, ylabel="share of names", ylim=(0, min(1.02, axes.get_ylim()[1])))
            axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
            axes.xaxis.set_major_formatter("{x:.0f}")
            axes.yaxis.set_major_formatter(_percent)
            axes.grid(axis="y")
    return figure


def rendered(figure: Figure, kind: Literal["svg", "pdf"]) -> bytes:
    undated = {"Date": None} if kind == "svg" else {"CreationDate": None}
    with matplotlib.rc_context(STYLE | {"svg.hashsalt": "nebmr"}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # A browser has more fonts than we do.
        figure.savefig(buffer := io.BytesIO(), format=kind, metadata=undated)
    return buffer.getvalue()
