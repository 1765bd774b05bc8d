"""The display's few words, and which of a game's words it can show beside them."""

import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from wordkiln.core.errors import UserError, suggest
from wordkiln.stages.firmware.display.font import IN_ROM, capital_of, glyph_of, letters_of, read_art
from wordkiln.stages.firmware.display.signs import Signs
from wordkiln.words.language import Language, built_in_language

PROMPTS = ("press_red", "press_right")
"""A kit shows the one that names its start button."""
WIDTHS = {
    **dict.fromkeys(PROMPTS, 16),
    **dict.fromkeys(("best", "yes"), 4),
    **dict.fromkeys(("no", "late"), 5),
    **dict.fromkeys(("all", "easy", "medium", "hard"), 8),
}
"""The most cells that the games' screens leave for each."""
PLAIN_FORMS = str.maketrans("‘’“”„–—ẞ", '\'\'"""--ß')  # of what word processors put in
DISPLAY_GLYPHS = 8
DISPLAY_COLUMNS = 16


def _capitals_in(text: str, language: Language) -> list[str]:
    """What each cell shows. In an alphabet with ı, i becomes İ and ı becomes I."""
    own = {"i": "İ", "ı": "I"} if "ı" in language.alphabet else {}
    return [own.get(letter) or capital_of(letter) for letter in letters_of(text)]


def _has_shape(capital: str) -> bool:
    return capital in IN_ROM or glyph_of(capital) is not None


def named(character: str) -> str:
    """With its number, since it may be invisible or look like another."""
    return f"{character!r} ({' '.join(f'U+{ord(part):04X}' for part in character)})"


def display_texts(language: Language) -> dict[str, list[str]]:
    """The capitals of each, in English where the language has none."""
    english = {key: _checked(key, built_in_language("en")) for key in WIDTHS}
    return english | {key: _checked(key, language) for key in language.display}


def text_error(language: Language, keys: str, problem: str) -> UserError:
    return UserError(f"The file of the language '{language.code}': {keys}: {problem}")


def _checked(key: str, language: Language) -> list[str]:
    def error(problem: str) -> UserError:
        return text_error(language, f"display.{key}", problem)

    if key not in WIDTHS:
        raise error(f"is not one of the display's words. {suggest(key, WIDTHS)}")
    text = " ".join(unicodedata.normalize("NFKC", language.display[key]).split())
    capitals = _capitals_in(text.translate(PLAIN_FORMS), language)
    if len(capitals) > WIDTHS[key]:
        raise error(
            f"{text[:40]!r} takes {len(capitals)} cells, and there is room for {WIDTHS[key]}. "
            "Shorten it."
        )
    for letter, capital in zip(letters_of(text), capitals, strict=True):
        if not _has_shape(capital):
            raise error(f"the display has no shape for {named(letter)}. Write it in Latin letters.")
    return capitals


@dataclass(frozen=True)
class Screen:
    """What stands on the display at one time, besides a word."""

    texts: Sequence[str] = ()
    """Keys of `display:`."""
    pictures: int = 0
    """How many glyphs it takes for anything else."""
    has_word: bool = True


@dataclass(frozen=True)
class Lettering:
    """A game's use of the display, in one language."""

    language: Language
    screens: Sequence[Screen] = (Screen(),)
    pictures: Mapping[str, str] = field(default_factory=dict)
    """The art of each by its name: eight rows of five `#` or `.`, parted by white space."""
    reserved: str = ""
    """The characters that the game uses as its own marks, which no word may have."""

    def can_show(self, letter: str) -> bool:
        return all(map(_has_shape, _capitals_in(letter, self.language)))

    def why_left_out(self, word: str) -> str | None:
        """None if the display can show it on every screen."""
        if word.isascii() and word.isalpha() and self._shows_a_to_z_freely:
            return None
        played = self.language.in_play(word)
        for letter, stand_in in self.language.long_letters.items():
            if stand_in in played:
                return (
                    f"{letter!r} is one letter, and a cell holds one character. To play its "
                    "characters apart, take it out of the language's alphabet"
                )
        capitals = _capitals_in(word, self.language)
        if len(capitals) > DISPLAY_COLUMNS:
            return f"takes {len(capitals)} cells, and a row has {DISPLAY_COLUMNS}. Shorten it"
        for letter, capital in zip(letters_of(word), capitals, strict=True):
            if not _has_shape(capital):
                return f"the display has no shape for {named(letter)}"
            if letter in self.reserved:
                return f"the game uses {letter!r} as a mark of its own"
        own = set(capitals) - IN_ROM
        needed = max(self._glyphs(screen, own) for screen in self.screens if screen.has_word)
        if needed <= DISPLAY_GLYPHS:
            return None
        return (
            f"needs {needed} glyphs, and the display has {DISPLAY_GLYPHS}: {len(own)} for "
            f"{' '.join(sorted(own))}, and {needed - len(own)} for the rest of the screen"
        )

    def signs(self, words: Collection[str], letters: Iterable[str] = "") -> Signs:
        """For words that are not left out. `letters` get cells too, though no word has them."""
        spelled = {letter for word in words for letter in letters_of(word)}
        return Signs(
            pictures={name: read_art(art) for name, art in self.pictures.items()},
            capitals={
                letter: _capitals_in(letter, self.language)[0]
                for letter in sorted(spelled.union(letters))
            },
            texts=self._texts,
            longest_word=max(len(letters_of(word)) for word in words),
        )

    def _glyphs(self, screen: Screen, capitals: set[str]) -> int:
        shown = capitals.union(*(self._texts[key] for key in screen.texts))
        return len(shown - IN_ROM) + screen.pictures

    @cached_property
    def _shows_a_to_z_freely(self) -> bool:
        """Asking for the texts also checks them, so a bad one is reported before any work."""
        is_plain = "ı" not in self.language.alphabet and not self.language.long_letters
        return bool(self._texts) and is_plain

    @cached_property
    def _texts(self) -> dict[str, list[str]]:
        texts = display_texts(self.language)
        for screen in self.screens:
            own = {capital for key in screen.texts for capital in texts[key]} - IN_ROM
            if len(own) + screen.pictures > DISPLAY_GLYPHS:
                raise text_error(
                    self.language,
                    " with ".join(f"display.{key}" for key in screen.texts),
                    f"has {len(own)} different letters beyond A to Z, and that screen can show "
                    f"{DISPLAY_GLYPHS - screen.pictures}. Choose other words.",
                )
        used = {*PROMPTS, *(key for screen in self.screens for key in screen.texts)}
        return {key: capitals for key, capitals in texts.items() if key in used}
