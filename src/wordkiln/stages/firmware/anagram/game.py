"""Which dictionaries the game can play, and what it must never put on the display."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from wordkiln.library.codecs.word_list import WordList
from wordkiln.stages.firmware.anagram.families import families
from wordkiln.stages.firmware.anagram.headers import puzzle_headers
from wordkiln.stages.firmware.display.font import letters_of
from wordkiln.stages.firmware.display.lettering import Lettering, Screen
from wordkiln.stages.firmware.errors import UnplayableWordsError
from wordkiln.stages.firmware.game import Headers
from wordkiln.words.blocklist import blocked_words
from wordkiln.words.filter import Filter
from wordkiln.words.language import NO_LANGUAGE, Language
from wordkiln.words.read.entry import Entry

MIN_LENGTH = 3
MAX_LENGTH = 16
TAKEN = "."
BARS = {f"bar_{width}": f"{'#' * width:.<5} " * 8 for width in range(1, 6)}
SCREENS = (
    Screen(pictures=2),  # the bar's full cells, and its tip
    *(Screen((verdict, "best")) for verdict in ("yes", "no", "late")),
    *(Screen((prompt, "best"), has_word=False) for prompt in ("press_red", "press_right")),
)


@dataclass(frozen=True)
class Anagram:
    """No scramble will spell a word of `offensive`. Words of `accepted` are right but never set."""

    name: ClassVar[str] = "anagram"
    rough_bytes: ClassVar[int] = 1_800

    offensive: Collection[str] = ()
    language: Language = NO_LANGUAGE
    accepted: Sequence[str] = ()

    def check_words(self, words: Collection[str]) -> None:
        too_short = [word for word in words if len(letters_of(word)) < MIN_LENGTH]
        too_long = [word for word in words if len(letters_of(word)) > MAX_LENGTH]
        if too_short or too_long:
            raise UnplayableWordsError(MIN_LENGTH, MAX_LENGTH, too_short, too_long)

    def why_left_out(self, word: str) -> str | None:
        return self._lettering.why_left_out(word)

    def library(self, words: WordList) -> WordList:
        return words

    def headers(self, words: WordList) -> Headers:
        signs = self._lettering.signs(words.words).headers()
        own = puzzle_headers(words, families(words.words, self.offensive, self.accepted))
        return Headers({**signs.files, **own.files}, signs.data_bytes + own.data_bytes)

    @cached_property
    def _lettering(self) -> Lettering:
        return Lettering(self.language, SCREENS, BARS, reserved=TAKEN)


def never_to_show(rules: Filter, exclude: Iterable[list[Entry]] = ()) -> set[str]:
    """What a dictionary excludes, and its language's blocklist, even where that is turned off."""
    blocked = blocked_words(rules.language, rules.blocklist or True)
    return rules.spell_all(exclude) | set(map(rules.spell, blocked.words))
