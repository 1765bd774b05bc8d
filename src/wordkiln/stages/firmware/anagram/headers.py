"""The game's tables as C."""

import textwrap
from collections.abc import Collection, Iterable, Sequence

from wordkiln.library.codecs.word_list import WordList
from wordkiln.stages.firmware.anagram.extra_answers import ExtraAnswers, pack_answers
from wordkiln.stages.firmware.anagram.families import Family
from wordkiln.stages.firmware.anagram.scramble_filter import ScrambleFilter, smallest_filter
from wordkiln.stages.firmware.errors import NoWordToSetError
from wordkiln.stages.firmware.game import Headers, Macros, c_header


def puzzle_headers(words: WordList, families: Collection[Family]) -> Headers:
    """With these, the chip can simply shuffle a word until the result is fit to show."""
    settable = [family for family in families if family.scramble_count]
    if screen := smallest_filter(settable):
        settable = [family for family in settable if not screen.stops_all_of(family)]
    if not settable:
        raise NoWordToSetError(
            "the game has no word to set, since no word has an anagram that is not itself a word "
            f"({words.words[0]!r}, for one). Add other words."
        )
    numbered = words.numbering
    puzzles = {word for family in settable for word in family.words}
    never_set = [number for number, word in enumerate(numbered) if word not in puzzles]
    extra = _extra_answers(numbered, settable)
    avoided = {**_table("NEVER_SET", never_set), **_filter_macros(screen)}
    return Headers(
        {
            "avoided.h": c_header("words never to set, and scrambles never to show", avoided),
            "accepted.h": c_header("answers that are right but never set", _answer_macros(extra)),
        },
        data_bytes=len(never_set) * words.index_bytes
        + (len(screen.data) if screen else 0)
        + (extra.size if extra else 0),
    )


def _extra_answers(numbered: Sequence[str], families: Iterable[Family]) -> ExtraAnswers | None:
    answers = {
        word: sorted(family.extra_answers)
        for family in families
        if family.extra_answers
        for word in family.words
    }
    return pack_answers(numbered, answers) if answers else None


def _filter_macros(screen: ScrambleFilter | None) -> Macros:
    if not screen:
        return {}
    return {
        "FILTER_MULTIPLIER": screen.multiplier,
        "FILTER_SLOT_BITS": screen.slot_bits,
        **_table("FILTER_BYTES", screen.data),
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
