"""Numbers and lists, as a sentence has them."""

from collections.abc import Iterable


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], conjunction: str = "and", *, most: int | None = None) -> str:
    """Such as "a, b and c". Beyond the first `most`, items are counted: "a, b and 5 more"."""
    named = list(items)
    if most is not None and len(named) > most:
        named[most:] = [f"{len(named) - most:,} more"]
    *others, last = named
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def some_of(items: list[str]) -> str:
    """As `listed`, but five or more become "a, b, c and 2 more"."""
    return listed(items, most=3 if len(items) >= 5 else None)


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the capitals of JavaScript."""
    return text[:1].upper() + text[1:]


def printable(text: str) -> str:
    """A file name's stray bytes, which no table or page can hold, as escapes."""
    return text.encode("utf-8", "surrogateescape").decode("utf-8", "backslashreplace")
