"""The terms that several sections use, so that the page explains each just once."""

from wordkiln.core.wording import capitalised
from wordkiln.report.section import Terms

MEANINGS = {
    "B": "Bytes. One byte holds a plain letter.",
    "codec": "A way to pack a word list so that a program can search it without unpacking it all.",
    "decoder": "The code that reads the packed words. It takes room too.",
    "flash": "The chip's lasting memory, which holds the program and its words.",
    "RAM": "The working memory that a program uses while it runs.",
    "lookup": "One call that fetches a word by its number, or tests whether a word is listed.",
    "bootloader": "The program that takes uploads over USB. It keeps part of the flash for itself.",
}


def terms(*names: str) -> Terms:
    return {capitalised(name): MEANINGS[name] for name in names}
