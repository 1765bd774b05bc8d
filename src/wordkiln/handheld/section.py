"""The report's section on the game."""

import json
from typing import Any

from matplotlib.axes import Axes

from wordkiln.handheld.tables import ANSWERS, DROPPED, NO_ROOM
from wordkiln.report.charts import EMBER, INK, PALE, TEAL, chart, set_height
from wordkiln.report.section import Group, Listing, Picture, Results, Section, counted
from wordkiln.targets.avr.boards import BOARDS

SIZES = "firmware/size.json"


def report_section(results: Results) -> Section:
    size = json.loads(results.text(SIZES))
    board = BOARDS[size["board"]].title
    reasons = results.columns(DROPPED, "reason")["reason"]
    trimmed = reasons.count(NO_ROOM)
    unshown, answers = len(reasons) - trimmed, size["extra_answers"]
    words = counted(size["words"], "word")
    flash = f"{size['flash_bytes']:,} of {size['flash_limit']:,} B"
    ram = f"{size['ram_bytes']:,} of {size['ram_limit']:,} B"
    build = [[key.capitalize(), size[key]] for key in ("board", "kit", "codec")]
    return Section(
        title=f"The {size['game']} game",
        headline=f"{words} on the chip",
        answer=(
            f"The game and its {words} take {flash} of the {board}'s flash, and {ram} of its RAM."
            + f" To fit, it leaves out the rarest {trimmed:,}." * bool(trimmed)
            + f" It leaves out {unshown:,} that the display cannot show." * bool(unshown)
            + f" It knows {counted(answers, 'more answer')}, but never sets those." * bool(answers)
        ),
        facts={
            "Words": f"{size['words']:,}",
            **({"Extra answers": f"{answers:,}"} if answers else {}),
            "Board": board,
            "Flash": flash,
            "The game's own code": f"{size['game_bytes']:,} B",
            "RAM": ram,
        },
        groups=[
            Group(
                [Picture("flash", _memory_map(size), SIZES)],
                [
                    Listing(
                        "The build",
                        ["Setting", "Value"],
                        build,
                        SIZES,
                        f"Built by {size['compiler']}. To play it in a browser, build the "
                        "target results/play.html.",
                    )
                ],
            )
        ],
        files=[
            "firmware.hex",
            "firmware/project/platformio.ini",
            *[DROPPED.path] * bool(reasons),
            *[ANSWERS.path] * bool(answers),
        ],
    )


@chart
def _memory_map(axes: Axes, size: dict[str, Any]) -> None:
    flash = {part: size[f"{part}_bytes"] for part in ("words", "decoder", "game")}
    ram = {"variables": size["ram_bytes"] - size["stack_bytes"], "stack": size["stack_bytes"]}
    memories = [("Flash", size["flash_limit"], flash), ("RAM", size["ram_limit"], ram)]
    for top, (title, limit, parts) in zip((0, 2.9), memories, strict=True):
        axes.text(0, top, f"{title}: {limit:,} B", weight="bold", va="center")
        segments = [*zip(parts.items(), (EMBER, TEAL, INK), strict=False)]
        segments.append((("free", limit - sum(parts.values())), PALE))
        start = 0.0
        for place, ((name, used), colour) in enumerate(segments):
            axes.barh(top + 0.7, used / limit, left=start, height=0.7, color=colour)
            start += used / limit
            axes.barh(top + 1.5, 0.028, left=place / 4, height=0.26, color=colour)
            axes.text(place / 4 + 0.04, top + 1.32, f"{name}\n{used:,} B", va="top")
    axes.set(xlim=(0, 1), ylim=(5.2, -0.3))
    axes.axis("off")
    set_height(axes, 2.4)
