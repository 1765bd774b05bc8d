"""Numbers and lists, as a sentence has them."""

from collections.abc import Iterable


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    *others, last = items
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the capitals of JavaScript."""
    return text[:1].upper() + text[1:]
