"""The letters that the player is offered."""

import string
import unicodedata
from collections.abc import Iterable

from wordkiln.words.language import Language
from wordkiln.words.letters import fold, is_letters


def revealing(characters: Iterable[str], language: Language) -> dict[str, str]:
    """The letter that reveals each of them. Those that are not letters are never hidden."""
    return {
        letter: unicodedata.normalize("NFC", language.in_play(letter))
        for letter in sorted(set(characters))
        if is_letters(letter)
    }


def offered(needed: Iterable[str], language: Language) -> list[str]:
    """The language's alphabet, or a to z, with each other needed letter after its plain form.

    A letter that no word has is offered too, or a short list would give its words away.
    """
    alphabet = language.letters or string.ascii_lowercase

    def place(letter: str) -> tuple[int, bool, str]:
        plain = fold(letter, alphabet)[:1]
        is_known = bool(plain) and plain in alphabet
        return alphabet.index(plain) if is_known else len(alphabet), letter != plain, letter

    return sorted({*alphabet, *needed}, key=place)
