"""What to do with the game, said at the end of the run that was asked for it."""

import json
import shlex
import sys
from pathlib import Path

from wordkiln.library.targets.avr.boards import BOARDS


def how_to_upload(results: Path) -> list[str]:
    size = json.loads((results / "firmware/size.json").read_bytes())
    # Those who start with ./run have not activated its .venv, so pio is not on their PATH.
    pio = ".venv/bin/pio" if Path(sys.prefix).resolve() == Path(".venv").resolve() else "pio"
    return [
        f"{results}/firmware.hex takes {size['flash_bytes']:,} of the "
        f"{BOARDS[size['board']].title}'s {size['flash_limit']:,} B of flash.",
        "To upload it, plug in the board and run: "
        f"{pio} run -d {shlex.quote(f'{results}/firmware/project')} -t upload",
    ]


def how_to_play(results: Path) -> list[str]:
    return [f"Open {results}/play.html to play the game."]
