"""Decode HEIC in a process of its own, since a damaged file can crash the library.

Run as a script, this file turns HEIC on its input into PPM on its output.
"""

import io
import subprocess
import sys
from pathlib import Path

from PIL import Image

TOO_LARGE = 3  # an exit status


def is_heic(start: bytes) -> bool:
    """By its first 12 bytes. Videos and AVIF have the same container, under other brands."""
    return start[4:8] == b"ftyp" and start[8:].startswith((b"hei", b"hev", b"mif1", b"msf1"))


def heic_as_ppm(path: Path, max_pixels: int) -> io.BytesIO:
    """The picture, already the right way up."""
    with path.open("rb") as file:
        command = [sys.executable, "-P", __file__, str(max_pixels)]
        result = subprocess.run(command, stdin=file, capture_output=True)
    if result.returncode == TOO_LARGE:
        raise Image.DecompressionBombError
    if result.returncode:
        raise ValueError(result.stderr)
    return io.BytesIO(result.stdout)


def _convert(max_pixels: int) -> None:
    import pillow_heif

    picture = pillow_heif.open_heif(sys.stdin.buffer.read())
    if picture.size[0] * picture.size[1] > max_pixels:
        sys.exit(TOO_LARGE)
    image = picture.to_pillow()
    if image.mode not in ("RGB", "I;16"):  # converting would clip deep grey
        image = image.convert("RGB")
    image.save(sys.stdout.buffer, "PPM")


if __name__ == "__main__":
    _convert(int(sys.argv[1]))
