"""The report's section on the game."""

import json
from typing import Any

from matplotlib.axes import Axes

from wordkiln.core.wording import capitalised, counted, listed
from wordkiln.library.targets.avr.boards import BOARDS
from wordkiln.library.targets.avr.target import AVR
from wordkiln.report.charts import EMBER, INK, PALE, SAND, TEAL, chart, set_height
from wordkiln.report.section import Group, Link, Listing, Picture, Results, Section, terms
from wordkiln.stages.firmware.tables import ANSWERS, DROPPED, NO_ROOM

Sizes = dict[str, Any]

HEX = "firmware.hex"
SIZES = "firmware/size.json"
# Whether this page was made must not change the report, so the link always says how to make it.
PLAY = Link(
    "Play it in your browser",
    "play.html",
    "A plain run does not make that page, since it needs npm once. If the link leads nowhere, run",
    ["wordkiln run play", "./run play"],
)
MAP_TERMS = {
    "Tables": "What the game knows besides its words, such as its extra answers and its accents.",
    "Stack": "The RAM that calls in progress take, at the most.",
}
QUICK_NOTE = (
    " The game needs only to fit, so its codec was trained briefly, as by embed --effort quick. "
    "The compression stage trains for longer, and so stores the same words in a little less. "
    "The game does that too when its board would otherwise be full."
)
KIT_TERM = {"Kit": "The display and the buttons, and how they are wired."}


def report_section(results: Results) -> Section:
    size = json.loads(results.text(SIZES))
    board = BOARDS[size["board"]].title
    reasons = results.columns(DROPPED, "reason")["reason"]
    trimmed = reasons.count(NO_ROOM)
    unshown, answers = len(reasons) - trimmed, size["extra_answers"]
    words = counted(size["words"], "word")
    flash = f"{size['flash_bytes']:,} of {size['flash_limit']:,} B"
    ram = f"{size['ram_bytes']:,} of {size['ram_limit']:,} B"
    kit = size["kit"].replace("_", " ")
    answer = f"The game and its {words} take {flash} of the {board}'s flash, and {ram} of its RAM."
    if trimmed:
        answer += f" To fit, it leaves out the {counted(trimmed, 'rarest word')}."
    if unshown:
        answer += f" It leaves out {unshown:,} that the display cannot show."
    if answers:
        answer += f" It accepts {counted(answers, 'extra answer')} that it never sets."
    filled = [table.path for table, rows in ((DROPPED, reasons), (ANSWERS, answers)) if rows]
    return Section(
        title=f"The {size['game']} game",
        headline=f"{words} on the chip",
        answer=answer,
        facts={
            "Words": f"{size['words']:,}",
            **({"Extra answers": f"{answers:,}"} if answers else {}),
            "Board": board,
            "Flash": flash,
            "The game's own code": f"{size['game_bytes']:,} B",
            "RAM": ram,
        },
        terms=terms("B", "flash", "RAM"),
        links=[
            results.download(HEX, f"The program to upload to a board, for the {kit} kit."),
            PLAY,
        ],
        groups=[
            Group(
                [_memory_map(size)],
                [_boards(size), _build(size)],
                title="Does it fit my board?",
                text=_which_boards(size),
            )
        ],
        files=[HEX, "firmware/project/platformio.ini", *filled],
    )


def _room(size: Sizes) -> dict[str, int]:
    """The bytes of flash that are left on each board, or lacking if negative."""
    return {name: board.flash_limit - size["flash_bytes"] for name, board in BOARDS.items()}


def _which_boards(size: Sizes) -> str:
    def titles(names: list[str], conjunction: str) -> str:
        return listed((f"the {BOARDS[name].title}" for name in names), conjunction)

    lacking = [name for name, room in _room(size).items() if room < 0]
    fits = f"The same firmware.hex fits {titles([x for x in BOARDS if x not in lacking], 'and')}."
    if not lacking:
        return fits
    more = (
        " More words stay if you also set firmware.accept to []." if size["extra_answers"] else ""
    )
    return (
        f"{fits} It does not fit {titles(lacking, 'or')}. To make it fit, set firmware.board to "
        f"{listed(lacking, 'or')} and firmware.fit to trim, which drops the rarest words.{more}"
    )


def _boards(size: Sizes) -> Listing:
    rows = [
        [
            capitalised(BOARDS[name].title),
            f"{BOARDS[name].flash_limit:,} B",
            f"{room:,} B left" if room >= 0 else f"{-room:,} B over",
        ]
        for name, room in _room(size).items()
    ]
    note = (
        f"The game takes {size['flash_bytes']:,} B on each. They have the same chip, and differ in "
        "the size of their bootloader."
    )
    header = ["Board", "Flash", "Room"]
    return Listing("The game on each board", header, rows, SIZES, note, terms("bootloader"))


def _build(size: Sizes) -> Listing:
    rows = [[key.capitalize(), size[key]] for key in ("game", "board", "kit", "codec")]
    note = f"Built by {size['compiler']}."
    if size["effort"] == "quick" and AVR.codecs[size["codec"]].trains:
        note += QUICK_NOTE
    return Listing("The build", ["Setting", "Value"], rows, SIZES, note, KIT_TERM | terms("codec"))


def _memory_map(size: Sizes) -> Picture:
    flash = {
        "words": size["words_bytes"] - size["tables_bytes"],
        "decoder": size["decoder_bytes"],
        "tables": size["tables_bytes"],
        "game": size["game_bytes"],
        "free": size["flash_limit"] - size["flash_bytes"],
    }
    ram = {
        "variables": size["ram_bytes"] - size["stack_bytes"],
        "stack": size["stack_bytes"],
        "free": size["ram_limit"] - size["ram_bytes"],
    }
    in_flash, in_ram = (listed(f"{x} {n:,} B" for x, n in each.items()) for each in (flash, ram))
    alt = f"A bar for each memory. Flash: {in_flash}. RAM: {in_ram}."
    return Picture("flash", _bars(flash, ram), SIZES, alt, terms("decoder") | MAP_TERMS)


@chart
def _bars(axes: Axes, flash: dict[str, int], ram: dict[str, int]) -> None:
    for top, title, parts in ((0, "Flash", flash), (4, "RAM", ram)):
        limit = sum(parts.values())
        axes.text(0, top, f"{title}: {limit:,} B", weight="bold", va="center")
        colours = [*(EMBER, TEAL, SAND, INK)[: len(parts) - 1], PALE]
        start = 0.0
        for place, ((name, used), colour) in enumerate(zip(parts.items(), colours, strict=True)):
            axes.barh(top + 0.7, used / limit, left=start, height=0.7, color=colour)
            start += used / limit
            left, line = place % 3 / 3, top + 1.35 + 1.1 * (place // 3)
            axes.barh(line + 0.17, 0.038, left=left, height=0.28, color=colour)
            axes.text(left + 0.055, line, f"{name}\n{used:,} B", va="top")
    axes.set(xlim=(0, 1), ylim=(6.3, -0.3))
    axes.axis("off")
    set_height(axes, 2.4)
