"""What a guesser sees before its first guess: a word's *layout*, such as `___ ____` for "sea lion".

*Marks*, which are all but letters, show from the start. So each layout is a game of its own, played
on the letters alone.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from wordkiln.core.arrays import Ints

BLANK = "_"


class Game(NamedTuple):
    """The words of one layout."""

    places: Ints
    """Where they stand in the list that they were taken from."""
    letters: Sequence[str]
    """Each without its marks."""


@cache
def is_mark(character: str) -> bool:
    """An accent or a long letter's stand-in is none, and a shown `_` would pass for a blank."""
    kind = unicodedata.category(character)
    return kind[0] not in "LM" and kind != "Co" and character != BLANK


def marks_in(forms: Iterable[str]) -> set[str]:
    text = "".join(forms)
    return set() if text.isalpha() else set(filter(is_mark, set(text)))


def letters_in(form: str) -> str:
    return form if form.isalpha() else "".join(each for each in form if not is_mark(each))


def layout_of(form: str) -> str:
    if form.isalpha():
        return BLANK * len(form)
    return "".join(each if is_mark(each) else BLANK for each in form)


def by_length(forms: Iterable[str]) -> dict[int, list[str]]:
    """By their number of letters, fewest first."""
    groups = defaultdict(list)
    for form in forms:
        groups[len(letters_in(form))].append(form)
    return dict(sorted(groups.items()))


def games_among(forms: Sequence[str]) -> list[Game]:
    """`forms` have one length."""
    if not marks_in(forms):
        return [Game(np.arange(len(forms)), forms)]
    layouts = defaultdict(list)
    for place, form in enumerate(forms):
        layouts[layout_of(form)].append(place)
    return [
        Game(np.array(places), [letters_in(forms[place]) for place in places])
        for places in layouts.values()
    ]
