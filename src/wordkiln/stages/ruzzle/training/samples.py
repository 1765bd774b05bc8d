"""The rendered samples that ship in `captures/`."""

from pathlib import Path
from random import Random

from PIL import Image

from wordkiln.stages.ruzzle.rules.game_file import load_game
from wordkiln.stages.ruzzle.rules.typed import parse_board
from wordkiln.stages.ruzzle.training.camera import photograph
from wordkiln.stages.ruzzle.training.scenes import on_desk, screen
from wordkiln.stages.ruzzle.training.style import classic_style

SCREENSHOT = "3LRECH2LU3LLATA2WEI3WS2WRTLV"
PHOTO = "2WSL2WANU3LE3LOS3WC2LPIDFHPE"
MID_SWIPE = "WOR2LDSKIL2WETAN3LMQUE"
SWIPE = (5, 6, 7, 11)


def write_samples(folder: Path, font: Path) -> None:
    game, style, rng = load_game(), classic_style(font), Random(1)
    folder.mkdir()

    shown = screen(parse_board(SCREENSHOT, game), game.language, style)
    Image.fromarray(shown).save(folder / "rendered-screenshot.png", optimize=True)

    shown = screen(parse_board(PHOTO, game), game.language, style)
    photo = photograph(rng, on_desk(rng, shown, 78, 17, 0.2, (640, 800)), 78, harshness=0.5)
    Image.fromarray(photo).save(folder / "rendered-photo.jpg", quality=80)

    shown = screen(parse_board(MID_SWIPE, game), game.language, style, SWIPE)
    Image.fromarray(shown).save(folder / "rendered-mid-swipe.webp", quality=85)
