"""The report's section on how small one dictionary gets."""

import math

from wordkiln.core.tables import Row
from wordkiln.core.wording import capitalised, listed
from wordkiln.library.targets.catalog import DEFAULT_TARGET, TARGETS
from wordkiln.library.targets.chip import ChipTarget
from wordkiln.library.targets.target import Target
from wordkiln.report.section import Group, Results, Section, terms
from wordkiln.stages.compression.section import pictures
from wordkiln.stages.compression.section.costs import (
    calls,
    libraries,
    on_boards,
    slowest_ms,
    time_of,
)
from wordkiln.stages.compression.settings import Choices, target_of
from wordkiln.stages.compression.tables import DEVICE, HUFFMAN, SIZES

EFFORT_NOTE = (
    "These sizes come from the longest training. The handheld game trains only briefly unless its "
    "board is full, so the same words may take a little more there."
)


def report_section(results: Results, board: str, choices: Choices) -> Section:
    """`board` is the game's. Where the target has no such board, its first stands in."""
    target = target_of(choices)
    sizes = sorted(results.rows(SIZES), key=lambda row: -row["data_bytes"])
    devices = sorted(results.rows(DEVICE), key=lambda row: row["flash_bytes"])
    for row in devices:
        row["slowest_ms"] = slowest_ms(row, target)
    chosen = next(row for row in devices if row["chosen"])
    data_bytes = {row["codec"]: row["data_bytes"] for row in sizes}
    timed = [row for row in devices if row["slowest_ms"] is not None]

    boards = target.boards if isinstance(target, ChipTarget) else {}
    marked = boards.get(board) or next(iter(boards.values()), None)
    drawn = [pictures.sizes(sizes, marked, results.link(SIZES))]
    if timed:
        drawn.append(pictures.speed(timed, target, results.link(DEVICE)))
    drawn.append(pictures.huffman(results.rows(HUFFMAN), results.link(HUFFMAN)))
    cost = f"{chosen['flash_bytes']:,} B of {target.size_name}"
    speed = _time_sentence(chosen, target) if chosen in timed else chosen["note"]
    may_differ_from_game = target == DEFAULT_TARGET and target.codecs[chosen["codec"]].trains
    source, header = (f"compression/NAME/words{suffix}" for suffix in target.suffixes)
    return Section(
        title=f"Compression: {results.name}",
        headline=cost,
        answer=(
            f"The {chosen['codec']} codec holds the list in {cost}, decoder included, "
            f"against {data_bytes['raw']:,} B of plain letters. {capitalised(speed)}"
        ),
        facts={
            "Plain letters": f"{data_bytes['raw']:,} B",
            "Reversed deltas, without a decoder": f"{data_bytes['delta_reversed']:,} B",
            "Chosen codec": chosen["codec"],
            f"Its {target.size_name}, decoder included": f"{chosen['flash_bytes']:,} B",
            "Its RAM": f"{chosen['ram_bytes']:,} B",
        },
        terms=terms("codec", "B", *(["flash"] if boards else []), "decoder", "lookup"),
        links=[
            results.download(source, "The library: the packed words and their decoder."),
            results.download(header, "The declarations of its functions, to keep beside it."),
        ],
        groups=[
            _target_group(chosen, target, results.link(DEVICE)),
            Group(
                drawn,
                [libraries(devices, target, results.link(DEVICE))],
                title="How do the codecs compare?",
                text=EFFORT_NOTE if may_differ_from_game else "",
            ),
        ],
        files=[results.link(source), results.link(header)],
    )


def _time_sentence(row: Row, target: Target) -> str:
    slowest = time_of(row["slowest_ms"])
    if not isinstance(target, ChipTarget):
        return f"The slowest lookup is predicted to take {slowest} on a desktop computer."
    bound = math.ceil(target.machine.milliseconds(10 * row["predicted_max_cycles"])) / 10
    return f"The slowest lookup tried takes {slowest}, and no call takes over {bound:.1f} ms."


def _target_group(chosen: Row, target: Target, source: str) -> Group:
    what, listings = "a browser or Node", []
    if isinstance(target, ChipTarget):
        listings = [on_boards(chosen, target, source), calls(chosen, target, source)]
        what = target.at_its_clock
    others = listed((name for name in TARGETS if name != target.name), "or")
    return Group(
        listings=listings,
        title="Where does the library run?",
        text=(
            f"It is made for the target {target.name}, which is {what}. "
            f"For another, set compression.target to {others}."
        ),
    )
