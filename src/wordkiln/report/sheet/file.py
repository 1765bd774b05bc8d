"""The option `--sheet`, which replaces no file but an earlier sheet that is unedited."""

import argparse
import os
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.core.text import write_text
from wordkiln.report.sheet.seal import SEAL, is_unedited


def add_sheet_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--sheet",
        type=_html_path,
        metavar="FILE.html",
        help="write a page to print or to play on a screen, with its key",
    )


def check_sheet_path(path: Path, word_file: Path | None = None) -> None:
    """Call it before the puzzles are made, which may take a while."""
    if not os.path.exists(path):  # noqa: PTH110 (Path raises on a name that is too long)
        return
    if word_file and word_file.exists() and path.samefile(word_file):
        raise UserError(f"{path}: is the word list. Give --sheet another name.")
    page = path.read_bytes().decode(errors="replace") if path.is_file() else ""
    if not SEAL.search(page):
        raise UserError(
            f"{path}: exists, and is not a sheet that wordkiln made. Give --sheet another name."
        )
    if not is_unedited(page):
        raise UserError(
            f"{path}: has been edited since wordkiln made it. Give --sheet another name, or "
            "delete the file."
        )


def write_sheet(path: Path, page: str) -> None:
    check_sheet_path(path)
    write_text(path, page)
    log.info("The sheet is in %s. Open it in a browser to print it or to play.", path)


def _html_path(text: str) -> Path:
    if Path(text).suffix.lower() not in (".html", ".htm"):
        raise argparse.ArgumentTypeError(f"{text!r} should end in .html. A browser can print that")
    return Path(text)
