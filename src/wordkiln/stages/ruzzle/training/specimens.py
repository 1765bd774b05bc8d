"""Make the specimens that letters are compared with. Nothing is fitted, so it takes seconds."""

from pathlib import Path
from string import ascii_lowercase, ascii_uppercase

import cv2
import numpy as np

from wordkiln.core.tools.debian import unpack
from wordkiln.stages.ruzzle.training.fonts import PACKAGES, font_files, text_mask
from wordkiln.stages.ruzzle.vision.crops import Pixels
from wordkiln.stages.ruzzle.vision.letters.specimens import SHIPPED_SPECIMENS, histograms

SYMBOLS = (
    *ascii_uppercase,
    *ascii_lowercase,
    *"ÄÖÜÅÆØÑäöüåæøñ",
    *("Qu", "QU", "qu", "Th"),  # whose letters may touch
    *"23456789?#&+ÉÈÊÇŞĞİÁÍÓÚŁŻŚĆĘĄéèçßБГДЖИЛПФЦЧШЫЮЯΔΣΩΨ",  # so that none passes for a letter
)
FONTS = (
    "C059-Bold.otf",
    "C059-Roman.otf",
    "Caladea-Bold.ttf",
    "Caladea-Regular.ttf",
    "Cantarell-Bold.otf",
    "Cantarell-Regular.otf",
    "ComicNeue-Bold.otf",
    "DejaVuSans-Bold.ttf",
    "DejaVuSans.ttf",
    "DejaVuSansMono-Bold.ttf",
    "DejaVuSansMono.ttf",
    "DejaVuSerif-Bold.ttf",
    "DejaVuSerif.ttf",
    "FreeMono.ttf",
    "FreeMonoBold.ttf",
    "Inter-Black.otf",
    "Inter-Light.otf",
    "Inter-SemiBold.otf",
    "LeagueSpartan-SemiBold.otf",
    "LiberationMono-Bold.ttf",
    "LiberationMono-Regular.ttf",
    "LiberationSans-Bold.ttf",
    "LiberationSans-Regular.ttf",
    "LiberationSerif-Bold.ttf",
    "LiberationSerif-Regular.ttf",
    "NimbusSans-Bold.otf",
    "NimbusSans-Regular.otf",
    "OpenSans-CondBold.ttf",
    "OpenSans-ExtraBold.ttf",
    "OpenSans-Light.ttf",
    "OpenSans-Semibold.ttf",
    "Quicksand-Bold.ttf",
    "Quicksand-Regular.ttf",
    "Roboto-Bold.ttf",
    "Roboto-Light.ttf",
    "Roboto-Regular.ttf",
    "URWBookman-Demi.otf",
    "URWGothic-Book.otf",
    "URWGothic-Demi.otf",
)
CAP_HEIGHT = 28  # pixels, as on a straightened tile


def write_specimens(root: Path, path: Path) -> None:
    """`root` holds the fonts."""
    fonts = font_files(root, FONTS)
    by_font = [histograms([_ink(font, symbol) for symbol in SYMBOLS]) for font in fonts]
    np.savez_compressed(path, symbols=SYMBOLS, histograms=by_font)


def _ink(font: Path, symbol: str) -> Pixels:
    mask, cap_height = text_mask(font, symbol)
    if not mask.any():
        return _ink(font, "?")  # for a foreign symbol that this font lacks
    scale = CAP_HEIGHT / cap_height
    small = np.pad(cv2.resize(mask, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), 1)
    x, y, width, height = cv2.boundingRect((small > 0.4 * small.max()).astype(np.uint8))
    return small[y - 1 : y + height + 1, x - 1 : x + width + 1]


if __name__ == "__main__":
    write_specimens(unpack(*PACKAGES), SHIPPED_SPECIMENS)
