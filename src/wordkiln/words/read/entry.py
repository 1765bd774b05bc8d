"""The entries of a word list before any filter, and what a user may say about how to read them."""

import re
from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple

from wordkiln.words.language import NO_LANGUAGE, Language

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


class ReadOptions(NamedTuple):
    encoding: str | None = None
    column: str | int | None = None  # a header, a number from 1, a spreadsheet's letter, or "all"
    usage: str = "--{key} {value}"  # how this user sets an option, for messages
    exact: bool = False  # whether to leave accents as they are written, composed or not
    language: Language = NO_LANGUAGE
    phrases: bool | None = None  # whether "sea lion" is wanted; None if the user cannot ask for it
    narrow: Callable[[list[str]], list[str]] | None = None  # those worth keeping of too many words

    @property
    def wanted(self) -> str:
        """The column in the form that names are compared in, or "" if none is asked for."""
        return "" if self.column is None else str(self.column).strip().casefold()

    def example(self, key: str, value: str) -> str:
        """A value is quoted where a shell needs it, unless `usage` quotes it already."""
        is_bare = value.isalnum() or '"' in self.usage
        return self.usage.format(key=key, value=value if is_bare else f'"{value}"')

    def ask_for_column(self, name: str) -> str:
        return f"Name the one you want, or all: {self.example('column', name)}"
