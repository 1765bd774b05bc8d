"""Load a picture the right way up, whatever its format and whatever its name claims."""

import warnings
from contextlib import suppress
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError
from PIL.JpegImagePlugin import JpegImageFile

from wordkiln.core.errors import UserError
from wordkiln.stages.ruzzle.vision.crops import Pixels
from wordkiln.stages.ruzzle.vision.heic import heic_as_ppm, is_heic

JPEG_SIGNATURE = b"\xff\xd8\xff"
OTHER_FORMATS = ["PNG", "BMP", "GIF", "PPM", "WEBP", "TIFF"]
MAX_BYTES = 300_000_000
MAX_SIDE = 65_535
MAX_PIXELS = 80_000_000
MAX_JPEG_PIXELS = 220_000_000  # more, since a JPEG is reduced while it is decoded
WORKING_SIZE = 2000  # a large picture is reduced by a whole factor, but not below this


def load_image(path: Path) -> Pixels:
    """The picture in RGB, reduced if it is far larger than reading needs."""
    try:
        with warnings.catch_warnings(action="ignore"):  # odd metadata, and sizes checked here
            return _decode(path)
    except Image.DecompressionBombError:
        problem = (
            f"is over the limit of {MAX_PIXELS:,} pixels ({MAX_JPEG_PIXELS:,} for JPEG), "
            f"or of {MAX_SIDE:,} a side. Scale it down."
        )
    except UnidentifiedImageError:
        problem = "is not a picture that can be read. Use PNG, JPEG, WebP, BMP or HEIC."
    except UserError:
        raise
    except MemoryError:
        problem = "is too large for the memory that is free. Scale it down."
    except Exception as error:  # Pillow's parsers raise all kinds on a damaged file
        cause = getattr(error, "strerror", None)
        damaged = "is a damaged or incomplete picture. Copy it again."
        problem = f"cannot be read ({cause}). Check the path." if cause else damaged
    raise UserError(f"{path}: {problem}")


def _decode(path: Path) -> Pixels:
    if path.stat().st_size > MAX_BYTES:
        raise UserError(f"{path}: is over the limit of {MAX_BYTES:,} bytes. Scale it down.")
    with _open(path) as file:
        max_pixels = MAX_JPEG_PIXELS if file.format == "JPEG" else MAX_PIXELS
        if file.width * file.height > max_pixels or max(file.size) > MAX_SIDE:
            raise Image.DecompressionBombError
        shrink = _shrink(file)
        file.draft("RGB", (max(1, file.width // shrink), max(1, file.height // shrink)))
        picture = _in_full_colour(file).reduce(_shrink(file))
    with suppress(Exception):  # broken EXIF harms no pixel, and the reader finds the top itself
        ImageOps.exif_transpose(picture, in_place=True)
    if picture.mode == "RGBA":
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, "black"), picture)
    return np.asarray(picture.convert("RGB"))


def _open(path: Path) -> Image.Image:
    with path.open("rb") as file:
        start = file.read(12)
    if start.startswith(JPEG_SIGNATURE):
        return JpegImageFile(path)  # `Image.open` would refuse a phone's 200 million pixels
    source = heic_as_ppm(path, MAX_PIXELS) if is_heic(start) else path
    return Image.open(source, formats=OTHER_FORMATS)


def _shrink(picture: Image.Image) -> int:
    return max(1, max(picture.size) // WORKING_SIZE)


def _in_full_colour(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):  # 16-bit grey, which Pillow would clip and not scale
        picture = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
    picture.load()
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    return picture if picture.mode == mode else picture.convert(mode)
