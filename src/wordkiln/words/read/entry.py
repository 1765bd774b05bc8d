"""One item of a word list, before any filter."""

import re
from decimal import Decimal
from typing import NamedTuple

MAX_COUNT = 2**63 - 1
NO_COUNT = frozenset({"", "-", "–", "—", "?", "na", "n/a", "#n/a", "nan", "null", "none", "\\n"})

# Counts are whole, so a separator before exactly three digits can only group thousands.
GROUPED = r"[1-9]\d{0,2}(?:\d{0,1}(?:,\d\d)+(?=,))?(?:[,.' ’_]\d{3})+(?:[.,]0{1,2})?"
PLAIN = r"\d{1,30}(?:[.,]\d{1,30})?(?:[eE][+-]?\d{1,2})?"
NUMBER = re.compile(rf"\+?(?:(?P<grouped>{GROUPED})|(?P<plain>{PLAIN}))", re.ASCII)


class Entry(NamedTuple):
    text: str
    line: int
    occurrences: int | None = None
    scowl_size: int | None = None


def parse_count(text: str) -> int | None:
    """The whole number that `text` spells, as a person or a spreadsheet writes it, else None."""
    if not (match := NUMBER.fullmatch(text)):
        return None
    if match["grouped"]:
        value = Decimal(re.sub(r"[.,]0{1,2}$|\D", "", text))
    else:
        value = Decimal(match["plain"].replace(",", "."))
    return int(value) if value == int(value) and value <= MAX_COUNT else None


def is_label(cell: str) -> bool:
    """Whether a cell is neither a number nor a way to say that there is none."""
    return cell.lower() not in NO_COUNT and not (cell.isdigit() or NUMBER.fullmatch(cell))
