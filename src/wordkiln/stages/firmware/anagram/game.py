"""The anagram game: which words it can play, what it must never show, and its tables as C."""

import textwrap
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from wordkiln.library.codecs.word_list import WordList
from wordkiln.stages.firmware.anagram.extra_answers import ExtraAnswers, pack_answers
from wordkiln.stages.firmware.anagram.families import Family, families, rude_texts
from wordkiln.stages.firmware.anagram.scramble_filter import SlotTable, smallest_filter
from wordkiln.stages.firmware.display.lettering import Lettering, Screen
from wordkiln.stages.firmware.game import Headers, Macros, NoWordToSetError, c_header
from wordkiln.words.blocklist import blocked_words
from wordkiln.words.filter import Filter
from wordkiln.words.language import NO_LANGUAGE, Language
from wordkiln.words.read.entry import Entry

TAKEN = "."
BARS = {f"bar_{width}": f"{'#' * width:.<5} " * 8 for width in range(1, 6)}
SCREENS = (
    Screen(pictures=2),  # the bar's full cells, and its tip
    *(Screen((verdict, "best")) for verdict in ("yes", "no", "late")),
    *(Screen((prompt, "best"), has_word=False) for prompt in ("press_red", "press_right")),
)


@dataclass(frozen=True)
class Anagram:
    """No scramble will be a word of `offensive`, or hold a rude word of the language.

    Words of `accepted` are right but never set.
    """

    name: ClassVar[str] = "anagram"
    rough_bytes: ClassVar[int] = 1_800
    lengths: ClassVar[range] = range(3, 17)

    offensive: Collection[str] = ()
    language: Language = NO_LANGUAGE
    accepted: Sequence[str] = ()

    def why_left_out(self, word: str) -> str | None:
        if " " in word:
            return "a scramble has no place for a space. Hangman takes phrases"
        return self._lettering.why_left_out(word)

    def library(self, words: WordList) -> WordList:
        return words

    def headers(self, words: WordList) -> Headers:
        signs = self._lettering.signs(words.words).headers()
        found = families(words.words, self.offensive, self.accepted)
        own = _puzzle_headers(words, found, rude_texts(found, self.language))
        return Headers({**signs.files, **own.files}, signs.data_bytes + own.data_bytes)

    @cached_property
    def _lettering(self) -> Lettering:
        return Lettering(self.language, SCREENS, BARS, reserved=TAKEN)


def never_to_show(rules: Filter, exclude: Iterable[list[Entry]] = ()) -> set[str]:
    """What a dictionary excludes, and its language's blocklist, even where that is turned off."""
    blocked = blocked_words(rules.language, rules.blocklist or True)
    return rules.spell_all(exclude) | set(map(rules.spell, blocked.words))


def _puzzle_headers(words: WordList, families: Iterable[Family], rude: Collection[str]) -> Headers:
    """With these, the chip can simply shuffle a word until the result is fit to show."""
    screen, settable = smallest_filter([each for each in families if each.scramble_count], rude)
    if not settable:
        raise NoWordToSetError(
            "the game has no word to set, since no word has an anagram that is not itself a word "
            f"or rude ({words.words[0]!r}, for one). Add other words."
        )
    numbered = words.numbering
    puzzles = {word for family in settable for word in family.words}
    never_set = [number for number, word in enumerate(numbered) if word not in puzzles]
    extra = _extra_answers(numbered, settable)
    avoided = {
        **_table("NEVER_SET", never_set),
        **_slot_macros("RUNS", screen.runs),
        **_slot_macros("WHOLES", screen.wholes),
    }
    return Headers(
        {
            "avoided.h": c_header("words never to set, and scrambles never to show", avoided),
            "accepted.h": c_header("answers that are right but never set", _answer_macros(extra)),
        },
        data_bytes=len(never_set) * words.index_bytes + screen.size + (extra.size if extra else 0),
    )


def _extra_answers(numbered: Sequence[str], families: Iterable[Family]) -> ExtraAnswers | None:
    answers = {
        word: sorted(family.extra_answers)
        for family in families
        if family.extra_answers
        for word in family.words
    }
    return pack_answers(numbered, answers) if answers else None


def _slot_macros(name: str, table: SlotTable | None) -> Macros:
    if not table:
        return {}
    return {
        f"{name}_MULTIPLIER": table.multiplier,
        **_table(f"{name}_BYTES", table.data),
    }


def _answer_macros(extra: ExtraAnswers | None) -> Macros:
    if not extra:
        return {}
    return {
        "EXTRA_SHORTEST": extra.lengths[0],
        "EXTRA_LONGEST": extra.lengths[-1],
        **{f"ODDS_{question}": odds for question, odds in extra.odds.items()},
        "EXTRA_BLOCK_BITS": extra.block_bits,
        **_table("EXTRA_BLOCK_STARTS", extra.block_starts),
        **_table("EXTRA_BYTES", extra.data),
    }


def _table(name: str, numbers: Sequence[int]) -> Macros:
    """The macro of an empty table is left undefined."""
    return {name: textwrap.wrap(", ".join(map(str, numbers)), width=92)} if numbers else {}
