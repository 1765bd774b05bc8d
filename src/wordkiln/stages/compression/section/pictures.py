"""The section's charts, each with the words that stand in for it."""

from collections import Counter
from itertools import cycle
from textwrap import fill

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.patches import Patch
from matplotlib.ticker import LogLocator, NullLocator, StrMethodFormatter

from wordkiln.core.tables import Row
from wordkiln.core.wording import counted, listed
from wordkiln.library.targets.board import DevBoard
from wordkiln.library.targets.chip import ChipTarget
from wordkiln.library.targets.target import Target
from wordkiln.report.charts import (
    EMBER,
    INK,
    SAND,
    TEAL,
    chart,
    legend_below,
    ranked_bars,
    set_height,
    value_axis,
)
from wordkiln.report.section import Picture
from wordkiln.stages.compression.section.costs import time_of

KINDS = {
    "scheme": ("Conundrometer", TEAL),
    "device": ("wordkiln", EMBER),
    "reference": ("general", SAND),
}
KIND_TERMS = {
    "Conundrometer": "David Johnson-Davies's handheld anagram game. These are the ways to "
    "pack words that he compared, and raw is a byte for each letter.",
    "General": "A compressor for any file. Its output cannot be searched without unpacking it. "
    "A prepared one was given the list in the form that suits it best.",
}
MOST_LETTERS_DRAWN = 36
END_OF_WORD = "<end>"


def sizes(rows: list[Row], board: DevBoard | None, source: str) -> Picture:
    bars = listed(f"{row['codec']} {row['data_bytes']:,}" for row in reversed(rows))
    limit = f" The limit of the {board.title} is {board.flash_limit:,}." if board else ""
    alt = f"Bars of each codec's bytes. From the smallest: {bars}.{limit}"
    return Picture("sizes", _sizes(rows, board), source, alt, KIND_TERMS)


def speed(timed: list[Row], target: Target, source: str) -> Picture:
    points = "; ".join(
        f"{row['codec']}, {row['flash_bytes']:,} B and {time_of(row['slowest_ms'])}"
        for row in timed
    )
    lookup = "slowest lookup" if isinstance(target, ChipTarget) else "predicted slowest lookup"
    alt = f"A point for each library's size and {lookup}: {points}."
    return Picture("speed", _speed(timed, target.size_name, lookup), source, alt)


def huffman(symbols: list[Row], source: str) -> Picture:
    def described(row: Row) -> str:
        name = "the end of a word" if row["letter"] == END_OF_WORD else f"“{row['letter']}”"
        return f"{name} with {counted(len(row['code']), 'bit')}"

    alt = (
        f"A tree of {counted(len(symbols), 'code')}, from {described(symbols[0])} to "
        f"{described(symbols[-1])}."
    )
    meaning = "It spells common letters in few bits and rare ones in more. Eight bits are a byte."
    return Picture("huffman", _tree(_leaves(symbols)), source, alt, {"Huffman code": meaning})


def _leaves(symbols: list[Row]) -> dict[str, str]:
    """Labels by their codes. In a wide alphabet, a branch of rare letters is just counted."""
    drawn, others = symbols[:MOST_LETTERS_DRAWN], symbols[MOST_LETTERS_DRAWN:]
    leaves = {row["code"]: row["letter"].replace(END_OF_WORD, "end") for row in drawn}
    forks = _forks(leaves)
    branches = Counter(
        next(code[:depth] for depth in range(1, len(code) + 1) if code[:depth] not in forks)
        for code in (row["code"] for row in others)
    )
    return leaves | {code: f"{count:,} more" for code, count in branches.items()}


def _forks(leaves: dict[str, str]) -> set[str]:
    return {code[:depth] for code in leaves for depth in range(len(code))}


@chart
def _sizes(axes: Axes, rows: list[Row], board: DevBoard | None) -> None:
    values = [row["data_bytes"] for row in rows]
    ranked_bars(axes, [row["codec"] for row in rows], values, [KINDS[r["kind"]][1] for r in rows])
    keys: list[Artist] = [Patch(color=colour, label=label) for label, colour in KINDS.values()]
    # A limit far beyond every bar would squeeze them all out of sight.
    if board and board.flash_limit <= 4 * max(values):
        axes.set_xlim(0, 1.02 * max(*values, board.flash_limit))
        label = fill(f"{board.title}: {board.flash_limit:,}\N{NO-BREAK SPACE}B", 15)
        keys.append(axes.axvline(board.flash_limit, color=INK, ls="--", lw=0.8, label=label))
    axes.set_ylim(len(rows) - 0.4, -0.6)
    set_height(axes, 0.8 + 0.18 * len(rows))
    legend_below(axes, keys)


@chart
def _speed(axes: Axes, timed: list[Row], size_name: str, lookup: str) -> None:
    for row, marker in zip(timed, cycle("osD^v")):
        colour = EMBER if row["chosen"] else TEAL
        axes.plot(row["slowest_ms"], row["flash_bytes"], marker, color=colour, label=row["codec"])
    legend_below(axes, axes.get_lines())
    set_height(axes, 3.4)
    axes.set_xscale("log")
    fastest, slowest = axes.get_xlim()
    axes.set_xlim(fastest / 4, slowest * 4)  # wide enough for a labelled decade
    axes.set_ylim(0, 1.15 * max(row["flash_bytes"] for row in timed))
    axes.xaxis.set_major_locator(LogLocator(numticks=4))
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:g}"))
    axes.xaxis.set_minor_locator(NullLocator())
    axes.set_xlabel(f"{lookup}, in ms")
    value_axis(axes, f"bytes of {size_name}", "{x:,.0f}")


@chart
def _tree(axes: Axes, leaves: dict[str, str]) -> None:
    down: dict[str, float] = {code: place for place, code in enumerate(sorted(leaves))}
    for fork in sorted(_forks(leaves), key=lambda code: (-len(code), code)):
        ends = [down[child] for child in (f"{fork}0", f"{fork}1") if child in down]
        down[fork] = sum(ends) / len(ends)
        depth = len(fork)
        across = [depth + 1, depth, depth, depth + 1]
        axes.plot(across, [ends[0], ends[0], ends[-1], ends[-1]], color=SAND, linewidth=1)
    for code, label in leaves.items():
        axes.annotate(
            label, (len(code), down[code]), (2, 0), textcoords="offset points", va="center"
        )
    deepest = max(map(len, leaves))
    set_height(axes, 0.7 + 0.14 * len(leaves))
    axes.set(xlim=(-0.1, deepest + 0.5), ylim=(len(leaves), -1), yticks=[], xlabel="bits")
    axes.set_xticks(range(1, deepest + 1, 1 + deepest // 13))
    axes.spines["left"].set_visible(False)
