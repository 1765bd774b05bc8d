"""Which words a game can show, given what else stands on its screens."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from wordkiln.stages.firmware.display.font import IN_ROM, letters_of, read_art
from wordkiln.stages.firmware.display.signs import Signs
from wordkiln.stages.firmware.display.texts import (
    PROMPTS,
    capitals_in,
    display_texts,
    has_shape,
    named,
    text_error,
)
from wordkiln.words.language import Language

DISPLAY_GLYPHS = 8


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
        return all(map(has_shape, capitals_in(letter, self.language)))

    def why_left_out(self, word: str) -> str | None:
        """None if the display can show it on every screen."""
        if word.isascii() and word.isalpha() and self._shows_a_to_z_freely:
            return None
        capitals = capitals_in(word, self.language)
        for letter, capital in zip(letters_of(word), capitals, strict=True):
            if not has_shape(capital):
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
                letter: capitals_in(letter, self.language)[0]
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
        return bool(self._texts) and "ı" not in self.language.alphabet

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
