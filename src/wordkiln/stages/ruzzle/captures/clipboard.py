"""What is on the clipboard: a picture, or else text."""

from pathlib import Path
from urllib.parse import unquote, urlsplit

import pyperclip
from PIL import Image, ImageGrab, UnidentifiedImageError

from wordkiln.core.errors import UserError
from wordkiln.stages.ruzzle.rules.typed import MAX_BYTES

CANNOT_READ = (
    "The clipboard cannot be read. On Linux it needs a desktop and one small program: "
    "`sudo apt-get install wl-clipboard` for Wayland, or `sudo apt-get install xclip` for X11."
)
NO_BOARD = "The clipboard holds no picture and no typed board. Copy one, and try again."


def paste(folder: Path) -> str:
    """As the command's INPUT: a typed board, or a file's path. A picture is saved in `folder`."""
    try:
        if picture := _picture():
            picture.save(path := folder / "clipboard.png", compress_level=0)
            return str(path)
        text = pyperclip.paste().strip()
    except (NotImplementedError, ChildProcessError, pyperclip.PyperclipException):
        raise UserError(CANNOT_READ) from None
    except (OSError, UnicodeDecodeError, Image.DecompressionBombError):
        raise UserError(NO_BOARD) from None
    if not text or len(text) > MAX_BYTES:
        raise UserError(NO_BOARD)
    # A file manager copies a file as its address.
    return unquote(urlsplit(text).path) if text.startswith("file://") else text


def _picture() -> Image.Image | None:
    try:
        pasted = ImageGrab.grabclipboard()
    except UnidentifiedImageError:  # xclip hands over its text, whatever it is asked for
        return None
    return pasted if isinstance(pasted, Image.Image) else None
