"""The report's section on how small one dictionary gets."""

import math
from itertools import cycle
from typing import Any

from matplotlib.axes import Axes
from matplotlib.patches import Patch
from matplotlib.ticker import NullFormatter, StrMethodFormatter

from wordkiln.compression.settings import Choices, target_of
from wordkiln.compression.tables import DEVICE, HUFFMAN, SIZES
from wordkiln.report.charts import (
    EMBER,
    INK,
    MUTED,
    SAND,
    TEAL,
    chart,
    ranked_bars,
    set_height,
    value_axis,
)
from wordkiln.report.section import Group, Listing, Picture, Results, Section
from wordkiln.targets.board import DevBoard
from wordkiln.targets.catalog import DEFAULT_TARGET
from wordkiln.targets.chip import ChipTarget
from wordkiln.targets.target import Target, time_text

Row = dict[str, Any]

KINDS = {
    "scheme": ("Conundrometer", TEAL),
    "device": ("wordkiln", EMBER),
    "reference": ("general", SAND),
}


def report_section(results: Results, board: str, choices: Choices) -> Section:
    """`board` is the game's. Where the target has no such board, its first stands in."""
    target = target_of(choices)
    sizes = sorted(results.rows(SIZES), key=lambda row: -row["data_bytes"])
    devices = sorted(results.rows(DEVICE), key=lambda row: row["flash_bytes"])
    for row in devices:
        row["slowest_ms"] = _slowest_ms(row, target)
    chosen = next(row for row in devices if row["chosen"])
    data_bytes = {row["codec"]: row["data_bytes"] for row in sizes}
    timed = [row for row in devices if row["slowest_ms"] is not None]

    boards = target.boards if isinstance(target, ChipTarget) else {}
    chart_of_sizes = _sizes(sizes, boards.get(board) or next(iter(boards.values()), None))
    pictures = [Picture("sizes", chart_of_sizes, results.link(SIZES))]
    if timed:
        pictures.append(Picture("speed", _speed(timed, target.size_name), results.link(DEVICE)))
    pictures.append(Picture("huffman", _tree(results.rows(HUFFMAN)), results.link(HUFFMAN)))
    cost = f"{chosen['flash_bytes']:,} B of {target.size_name}"
    where = "" if target == DEFAULT_TARGET else f" for {target.name}"
    speed = _time_sentence(chosen, target) if chosen in timed else chosen["note"]
    return Section(
        title=f"Compression: {results.name}",
        headline=cost,
        answer=(
            f"The {chosen['codec']} codec holds the list{where} in {cost}, decoder included, "
            f"against {data_bytes['raw']:,} B of plain letters. {_capitalised(speed)}"
        ),
        facts={
            "Plain letters": f"{data_bytes['raw']:,} B",
            "Reversed deltas, without a decoder": f"{data_bytes['delta_reversed']:,} B",
            "Chosen codec": chosen["codec"],
            f"Its {target.size_name}, decoder included": f"{chosen['flash_bytes']:,} B",
            "Its RAM": f"{chosen['ram_bytes']:,} B",
        },
        groups=[Group(pictures, [_libraries(devices, results, target)])],
        files=[results.link(f"compression/NAME/words{suffix}") for suffix in target.suffixes],
    )


def _time_sentence(row: Row, target: Target) -> str:
    bound = math.ceil(target.machine.milliseconds(10 * row["predicted_max_cycles"])) / 10
    return f"The slowest call tried takes {_time(row)}, and none takes over {bound:.1f} ms."


def _slowest_ms(row: Row, target: Target) -> float | None:
    if row["get_max_cycles"] is None:
        return None
    cycles = max(row["get_max_cycles"], row["contains_max_cycles"])
    return target.machine.milliseconds(cycles)


def _time(row: Row) -> str:
    if (ms := row["slowest_ms"]) is None:
        return "–"
    return f"{ms:.1f} ms" if round(ms, 1) else time_text(ms)


def _capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the capitals of JavaScript."""
    return text[:1].upper() + text[1:]


def _libraries(devices: list[Row], results: Results, target: Target) -> Listing:
    unmeasured = any(row["slowest_ms"] is None for row in devices)
    return Listing(
        "The C libraries" if isinstance(target, ChipTarget) else "The libraries",
        ["Codec", _capitalised(target.size_name), "RAM", "Slowest call tried"],
        [
            [r["codec"], f"{r['flash_bytes']:,} B", f"{r['ram_bytes']:,} B", _time(r)]
            for r in devices
        ],
        results.link(DEVICE),
        "A library with no time was not run on the chip, and its sizes are predicted." * unmeasured,
    )


@chart
def _sizes(axes: Axes, sizes: list[Row], board: DevBoard | None) -> None:
    values = [row["data_bytes"] for row in sizes]
    ranked_bars(axes, [row["codec"] for row in sizes], values, [KINDS[r["kind"]][1] for r in sizes])
    if board:
        _mark_limit(axes, values, board.title, board.flash_limit)
    axes.set_ylim(len(sizes) - 0.4, -1.6)
    keys = [Patch(color=colour, label=label) for label, colour in KINDS.values()]
    axes.legend(handles=keys, ncols=3, loc="upper center", bbox_to_anchor=(0.4, 0), handlelength=1)


def _mark_limit(axes: Axes, values: list[int], board: str, flash_limit: int) -> None:
    # A limit far beyond every bar would squeeze them all out of sight.
    if flash_limit <= 4 * max(values):
        axes.set_xlim(0, 1.02 * max(*values, flash_limit))
        axes.axvline(flash_limit, color=INK, linestyle="--", linewidth=0.8, zorder=2)
        side, gap = ("right", -4) if flash_limit > 0.6 * max(values) else ("left", 4)
        label, place = f"{board}: {flash_limit:,} B", (flash_limit, -1.1)
        axes.annotate(label, place, (gap, 0), textcoords="offset points", ha=side, va="center")
    else:
        axes.text(0, -1.1, f"{board} holds {flash_limit:,} B, far more than any", va="center")


@chart
def _speed(axes: Axes, timed: list[Row], size_name: str) -> None:
    for row, marker in zip(timed, cycle("osD^v")):
        colour = EMBER if row["chosen"] else TEAL
        axes.plot(row["slowest_ms"], row["flash_bytes"], marker, color=colour, label=row["codec"])
    axes.legend(ncols=3, loc="lower center", bbox_to_anchor=(0.45, 1), handletextpad=0.2)
    set_height(axes, 3.8)
    axes.set_xscale("log")
    fastest, slowest = axes.get_xlim()
    axes.set_xlim(fastest / 4, slowest * 4)  # wide enough for a labelled decade
    axes.set_ylim(0, 1.15 * max(row["flash_bytes"] for row in timed))
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:g} ms"))
    axes.xaxis.set_minor_formatter(NullFormatter())
    axes.set_xlabel("slowest call")
    value_axis(axes, f"bytes of {size_name}")


@chart
def _tree(axes: Axes, symbols: list[Row]) -> None:
    leaves = {row["code"]: row["letter"].replace("<end>", "∎") for row in symbols}
    across: dict[str, float] = {code: place for place, code in enumerate(sorted(leaves))}
    forks = {code[:depth] for code in leaves for depth in range(len(code))}
    for fork in sorted(forks, key=lambda code: (-len(code), code)):
        ends = [across[child] for child in (f"{fork}0", f"{fork}1") if child in across]
        across[fork] = sum(ends) / len(ends)
        depth = len(fork)
        path_x, path_y = (
            [ends[0], ends[0], ends[-1], ends[-1]],
            [depth + 1, depth, depth, depth + 1],
        )
        axes.plot(path_x, path_y, color=SAND, linewidth=1)
    size = min(10, 330 / len(leaves))
    disc = {"boxstyle": "square,pad=0.1", "facecolor": "white", "edgecolor": "none"}
    for code, letter in leaves.items():
        axes.text(across[code], len(code), letter, size=size, ha="center", va="center", bbox=disc)
    deepest = max(map(len, leaves))
    axes.set_xlim(-1, len(leaves))
    axes.set_ylim(deepest + 0.5, -0.3)
    axes.set_yticks(range(1, deepest + 1))
    axes.set_ylabel("bits", color=MUTED)
    axes.set_xticks([])
    axes.spines["bottom"].set_visible(False)
