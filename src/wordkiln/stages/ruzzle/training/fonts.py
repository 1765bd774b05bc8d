"""The fonts that boards are rendered in, and text as masks to paint through."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from wordkiln.core.errors import UserError
from wordkiln.stages.ruzzle.vision.crops import Pixels

PACKAGES = (
    "fonts-cabin",
    "fonts-cantarell",
    "fonts-comic-neue",
    "fonts-crosextra-caladea",
    "fonts-dejavu-core",
    "fonts-freefont-ttf",
    "fonts-inter",
    "fonts-lato",
    "fonts-league-spartan",
    "fonts-liberation2",
    "fonts-open-sans",
    "fonts-quicksand",
    "fonts-roboto-unhinted",
    "fonts-urw-base35",
)
# The game's own face is close to Helvetica Bold, so its look-alikes are listed more than once.
BOLD_FONTS = (
    *["NimbusSans-Bold.otf", "FreeSansBold.ttf", "LiberationSans-Bold.ttf"] * 2,
    "Roboto-Bold.ttf",
    "Roboto-Medium.ttf",
    "Roboto-Black.ttf",
    "Inter-Bold.otf",
    "Inter-SemiBold.otf",
    "OpenSans-Bold.ttf",
    "OpenSans-Semibold.ttf",
    "DejaVuSans-Bold.ttf",
    "URWGothic-Demi.otf",
    "Quicksand-Bold.ttf",
)
REGULAR_FONTS = (
    "Inter-Medium.otf",
    "Roboto-Regular.ttf",
    "Roboto-Medium.ttf",
    "OpenSans-Regular.ttf",
    "NimbusSans-Regular.otf",
    "Quicksand-Medium.ttf",
    "DejaVuSans.ttf",
)
SERIF_FONTS = (
    "NimbusMonoPS-Bold.otf",
    "FreeMonoBold.ttf",
    "LiberationMono-Bold.ttf",
    "C059-Bold.otf",
    "C059-Roman.otf",
    "URWBookman-Demi.otf",
    "DejaVuSansMono-Bold.ttf",
)
TRAINING_FONTS = (BOLD_FONTS, REGULAR_FONTS, SERIF_FONTS)
HELD_OUT_FONTS = (
    ("Lato-Bold.ttf", "Cabin-Bold.otf"),
    ("Lato-Regular.ttf", "Cabin-Regular.otf"),
    ("P052-Bold.otf",),
)

FONT_SIZE = 64


@dataclass(frozen=True)
class Fonts:
    bold: list[Path]
    regular: list[Path]
    serif: list[Path]


def find_fonts(root: Path, kinds: tuple[tuple[str, ...], ...]) -> Fonts:
    return Fonts(*(font_files(root, names) for names in kinds))


def font_files(root: Path, names: tuple[str, ...]) -> list[Path]:
    found = {path.name: path for path in sorted(root.rglob("*.[ot]tf"))}
    if missing := sorted(set(names) - set(found)):
        raise UserError(f"{root}: has no {missing[0]}. It comes with one of {', '.join(PACKAGES)}.")
    return [found[name] for name in names]


@cache
def text_mask(font_file: Path, text: str) -> tuple[Pixels, int]:
    """The text's ink, in a mask whose centre is the middle of a capital, and a capital's height."""
    font = ImageFont.truetype(font_file, FONT_SIZE, layout_engine=ImageFont.Layout.BASIC)
    cap_height = -int(font.getbbox("H", anchor="ls")[1])
    left, _, right, _ = map(int, font.getbbox(text, anchor="ls"))
    mask = Image.new("L", (right - left + 8, 2 * cap_height))
    ImageDraw.Draw(mask).text((4 - left, cap_height * 3 // 2), text, 255, font, anchor="ls")
    return np.asarray(mask), cap_height
