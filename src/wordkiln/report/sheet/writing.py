"""A language on the sheet: its texts, its direction, its capitals, and how it may be typed."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from wordkiln.core.bundle import bundled
from wordkiln.core.yaml_text import read_shipped_yaml
from wordkiln.report.sheet.cards import Card
from wordkiln.words.language import Language
from wordkiln.words.letters import MARKS, fold

LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8})*")
CODE_OF_SCRIPT = {"GREEK": "el", "HEBREW": "he"}  # Cyrillic serves too many languages
GREEK_ACCENT = re.compile("(?<=[α-ω\u0308])\u0301")


class Script(NamedTuple):
    """HTML's `lang` and `dir`."""

    tag: str
    direction: str


def evident_language(language: Language, cards: Sequence[Card]) -> Language:
    """A list of no stated language is taken for Hebrew or Greek if all its letters are."""
    letters = {tile.letters[0] for card in cards for tile in card.tiles}
    scripts = {unicodedata.name(letter, "").partition(" ")[0] for letter in letters}
    if language.code or len(scripts) != 1:
        return language
    return replace(language, code=CODE_OF_SCRIPT.get(scripts.pop(), ""))


def texts_for(language: Language) -> tuple[dict[str, str], Script]:
    """They are in English if the language has none."""
    folder = bundled("resources/sheet")
    if not (path := folder / f"{language.base_code}.yaml").is_file():
        return read_shipped_yaml(folder / "en.yaml"), Script("en", "ltr")
    texts = read_shipped_yaml(path)
    return texts, Script(_tag(language), _direction(texts["key"]))


def script_of_words(language: Language, cards: Sequence[Card]) -> Script:
    return Script(_tag(language), _direction("".join(x.letters for x in cards[0].tiles)))


def _tag(language: Language) -> str:
    """A user's file may have any name. An empty tag says that the language is unknown."""
    tags = (language.code.replace("_", "-") or "en", language.base_code)
    return next(filter(LANGUAGE_TAG.fullmatch, tags), "")


def _direction(text: str) -> str:
    return "rtl" if {"R", "AL"} & set(map(unicodedata.bidirectional, text)) else "ltr"


def capitals(word: str, language: Language) -> str:
    """Greek leaves the accents off a word in capitals."""
    unaccented = GREEK_ACCENT.sub("", unicodedata.normalize("NFD", word))
    return language.upper(unicodedata.normalize("NFC", unaccented))


def face(letters: str, language: Language) -> str:
    """What a tile shows: A, Qu, or the Welsh letter LL, which as Ll would look like LI."""
    return capitals(language.written(letters[:1]), language) + language.written(letters[1:])


def spellings(language: Language, cards: Sequence[Card]) -> dict[str, tuple[str, str]]:
    """For each character, the letters that it counts as, and those with no accent at all."""
    on_tiles = set(language.written("".join(x.letters for card in cards for x in card.tiles)))
    in_words = "".join(answer.word for card in cards for answer in card.answers)
    alphabet = "".join({*language.alphabet, *on_tiles})

    def counts_as(character: str) -> str:
        letters = language.letters_of(character)
        tiles = letters if letters in on_tiles else language.on_board(letters)  # ß, or else ss
        return fold(language.written(tiles), alphabet)

    characters = sorted({*alphabet, *in_words}.difference(MARKS))
    return {each: (counts_as(each), fold(counts_as(each), "")) for each in characters}
